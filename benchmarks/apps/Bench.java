import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import ufuq.HijriCalendar;
import ufuq.Method;
import ufuq.Place;
import ufuq.PrayerTimes;
import ufuq.Ufuq;

public class Bench {

    static final int BATCH = 500;
    static final int PASSES = 25;
    // Results are stored, so that the compiler must make them.
    static final Object[] KEPT = new Object[7];

    static final class Input {

        Place fixed, named;
        LocalDate date, evening;
        Instant now;

        Input(String line) {
            String[] words = line.split(" ");
            double latitude = Double.parseDouble(words[0]),
                longitude = Double.parseDouble(words[1]);
            fixed = new Place(
                latitude,
                longitude,
                ZoneOffset.ofTotalSeconds(60 * Integer.parseInt(words[2]))
            );
            named = new Place(latitude, longitude, words[3]);
            date = LocalDate.parse(words[4]);
            evening = LocalDate.parse(words[5]);
            now = date.atTime(15, 0).toInstant(ZoneOffset.UTC);
        }
    }

    static Object six(PrayerTimes times) {
        KEPT[1] = times.getFajr();
        KEPT[2] = times.getSunrise();
        KEPT[3] = times.getDhuhr();
        KEPT[4] = times.getAsr();
        KEPT[5] = times.getMaghrib();
        return times.getIsha();
    }

    public static void main(String[] none) throws Exception {
        long start = System.nanoTime();
        Method mwl = Ufuq.getMethod("mwl");
        six(
            Ufuq.prayerTimes(
                new Place(30.04, 31.24, ZoneOffset.ofHours(2)),
                LocalDate.of(2027, 2, 8),
                mwl
            )
        );
        double firstUs = (System.nanoTime() - start) / 1e3;
        System.out.println("Loading and a first day\t" + firstUs);

        Input[] inputs = Files.readAllLines(Paths.get("inputs.txt"))
            .stream()
            .map(Input::new)
            .toArray(Input[]::new);
        HijriCalendar calendar = Ufuq.getCalendar("umm_al_qura");
        Map<String, Function<Input, Object>> jobs = new LinkedHashMap<>();
        jobs.put("A day, fixed offset", each -> six(Ufuq.prayerTimes(each.fixed, each.date, mwl)));
        jobs.put("A day, named zone", each -> six(Ufuq.prayerTimes(each.named, each.date, mwl)));
        jobs.put("The next prayer", each -> Ufuq.nextPrayer(each.named, each.now, mwl));
        jobs.put("The next five prayers", each -> mwl.upcoming(each.named, each.now).take(5));
        jobs.put("A country and zone", each -> Ufuq.locate(each.named.latitude, each.named.longitude));
        jobs.put("A Hijri date", each -> Ufuq.toHijri(each.date, calendar));
        jobs.put("A crescent's probability", each ->
            Ufuq.crescent(each.fixed, each.evening).getProbability()
        );
        jobs.forEach((name, job) -> {
            long best = Long.MAX_VALUE;
            for (int first = 0; first < PASSES * inputs.length; first += BATCH) {
                long before = System.nanoTime();
                for (int at = first; at < first + BATCH; at++) {
                    KEPT[0] = job.apply(inputs[at % inputs.length]);
                }
                best = Math.min(best, System.nanoTime() - before);
            }
            System.out.println(name + "\t" + best / 1e3 / BATCH);
        });
    }
}
