package ufuq;

import static java.util.Arrays.asList;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** What only a typed package has. Typed.kt gives the same words. */
public class Typed {

    static List<Object> typed(Place place, LocalDate date) {
        Method method = Preset.EGYPT.getMethod()
            .withAsr(Asr.HANAFI)
            .withOffsets(new Offsets().withIsha(5))
            .withRounding(Rounding.NEAREST)
            .withIqamah(new Iqamah().withIsha("10 min after"))
            .withCalendar(Ufuq.calendarForCountry("MAR"))
            .withIshaMinutes(90.0);
        PrayerTimes day = method.times(place, date);
        PrayerTimes again = PrayerTimes.fromJson(day.toJson());
        Instant fajr = day.getFajr().toInstant();
        Upcoming events = method.upcoming(place, fajr, EnumSet.of(Event.FAJR, Event.LAST_THIRD));
        return asList(
            method.toJson(),
            method.getAsr().getKey(),
            (int) method.getOffsets().isha,
            method.getIshaAngle(),
            method.getIqamah().isha,
            day.time(Event.ISHA_IQAMAH),
            day.time(Event.TARAWEEH),
            events.take(64).get(63).time,
            again.equals(day),
            again.hashCode() == day.hashCode(),
            events.take(1).equals(events.take(1)),
            method.equals(method.withAsr(Asr.STANDARD)),
            Methods.egypt().equals(Preset.EGYPT.getMethod()),
            Preset.EGYPT.title("ar"),
            offsetS(new Place(0, 0, Place.DEVICE), Instant.ofEpochSecond(1_800_000_000)),
            offsetS(new Place(-45.6, -72.1, "america/coyhaique"), fajr)
        );
    }

    static int offsetS(Place place, Instant now) {
        return place.clockAt(now).getOffset().getTotalSeconds();
    }

    /** For LonePresets: every event of a year, by a method that is made in one of two ways. */
    public static String year(String name, String camelName, boolean isLone) throws Exception {
        Method method = isLone
            ? (Method) Methods.class.getMethod(camelName).invoke(null)
            : Ufuq.getMethod(name);
        List<Object> found = new ArrayList<>();
        for (double[] at : new double[][] { { 3.1, 101.7 }, { 52, 5 }, { 69.6, 19 } }) {
            for (int days = 0; days <= 365; days += 19) {
                LocalDate date = LocalDate.of(2027, 1, 1).plusDays(days);
                PrayerTimes day = method.times(new Place(at[0], at[1], "UTC"), date);
                for (Event event : Event.values()) {
                    found.add(day.time(event));
                }
                found.add(asList(day.getEnds(), day.getHijri(), day.getEstimated()));
            }
        }
        return method.toJson() + found;
    }
}
