package ufuq;

import static java.util.Arrays.asList;

import java.io.PrintStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Answers the questions of support/app_answers.py. It is in the package only to parse JSON. */
public class Driver {

    public static void main(String[] none) throws Exception {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        for (Scanner input = new Scanner(System.in, "UTF-8"); input.hasNextLine(); ) {
            try {
                out.println(words(answer(input.nextLine().split("\t", -1))));
            } catch (IllegalArgumentException error) {
                out.println("refused\t" + Json.write(error.getMessage()));
            }
        }
    }

    static String words(Object value) {
        if (value instanceof Map) {
            List<Object> entries = new ArrayList<>();
            new TreeMap<Object, Object>((Map<?, ?>) value).forEach((k, v) ->
                entries.add(all(k, v))
            );
            return words(entries);
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value)
                .stream()
                .filter(each -> each instanceof String || !words(each).isEmpty())
                .map(Driver::words)
                .collect(Collectors.joining("\t"));
        }
        if (value instanceof ZonedDateTime) {
            ZonedDateTime time = (ZonedDateTime) value;
            return String.valueOf(time.toEpochSecond() + time.getNano() / 1e9);
        }
        if (value instanceof Geometry) {
            Geometry v = (Geometry) value;
            return words(
                all(
                    v.moonAltitudeDeg,
                    v.moonAzimuthDeg,
                    v.sunAltitudeDeg,
                    v.sunAzimuthDeg,
                    v.arcvDeg,
                    v.arclDeg,
                    v.dazDeg,
                    v.widthArcmin,
                    v.illumination,
                    v.semidiameterArcmin,
                    v.geocentricAltitudeDeg,
                    v.geocentricArcvDeg,
                    v.geocentricArclDeg
                )
            );
        }
        if (value instanceof Verdict) {
            Verdict v = (Verdict) value;
            return words(all(v.visible, v.margin, v.unit, v.zone, v.reason));
        }
        if (value instanceof Fasting) {
            Fasting fast = (Fasting) value;
            return words(all(fast.ruling.getKey(), fast.reason.getKey()));
        }
        if (value instanceof CalendarDay) {
            CalendarDay cell = (CalendarDay) value;
            return words(all(cell.date, cell.hijri, cell.mainDay, cell.fasting));
        }
        if (value instanceof CountryZone) {
            return words(all(((CountryZone) value).country, ((CountryZone) value).zone));
        }
        return value == null ? "-" : value.toString();
    }

    static List<Object> all(Object... values) {
        return asList(values);
    }

    /** Python's "iqamah" is every congregation. */
    static Set<Event> events(String[] names) {
        Set<Event> events = EnumSet.noneOf(Event.class);
        for (String name : names) {
            events.addAll(
                name.equals("iqamah") ? EnumSet.range(Event.FAJR_IQAMAH, Event.TARAWEEH)
                    : EnumSet.of(Event.valueOf(name.toUpperCase(java.util.Locale.ROOT)))
            );
        }
        return names.length == 0 ? null : events;
    }

    static Object prayer(Prayer p, Instant now) {
        return all(p.name, p.time, p.day.getDate(), p.getEstimated(), p.getEnd(), p.isDue(now));
    }

    @SuppressWarnings("unchecked")
    static Method method(Place place, String source, String changes) {
        Method base;
        if (source.contains("{")) {
            base = Method.fromJson(source);
        } else if (source.startsWith("place:")) {
            base = Ufuq.methodForPlace(place, source.substring(6));
        } else if (source.equals("place")) {
            base = Ufuq.methodForPlace(place);
        } else {
            base = source.matches("[A-Z]+") ? Ufuq.methodForCountry(source) : Ufuq.getMethod(source);
        }
        return changes.isEmpty() ? base : base.replace((Map<String, ?>) Json.parse(changes));
    }

    static Object answer(String[] q) {
        String verb = q[0],
            when = q[7],
            source = q[8],
            changes = q[9];
        String[] more = java.util.Arrays.copyOfRange(q, 10, q.length);
        double latitude = Double.parseDouble(q[1]), longitude = Double.parseDouble(q[2]);
        double height = q[3].isEmpty() ? Double.NaN : Double.parseDouble(q[3]);
        boolean needsPlace = !verb.matches("stored|about") || source.startsWith("place");
        Place place = !needsPlace ? null : q[4].isEmpty()
            ? new Place(latitude, longitude, ZoneOffset.ofTotalSeconds(Integer.parseInt(q[6])), height)
            : new Place(latitude, longitude, q[4], height);
        if (verb.equals("upcoming")) {
            return method(place, source, changes)
                .upcoming(place, Instant.ofEpochSecond(Long.parseLong(when)), events(more))
                .stream()
                .limit(12)
                .map(p -> all(p.name, p.time, p.day.getDate(), p.isFriday()))
                .collect(Collectors.toList());
        }
        if (verb.equals("moment")) {
            Instant now = Instant.ofEpochSecond(Long.parseLong(when));
            Method chosen = method(place, source, changes);
            ZonedDateTime clock = place.clockAt(now);
            MoonPhase moon = Ufuq.moonPhase(now);
            Qibla qibla = Ufuq.qibla(place);
            return all(
                prayer(Ufuq.nextPrayer(place, now, chosen, more), now),
                prayer(Ufuq.currentPrayer(place, now, chosen), now),
                Ufuq.hijriAt(place, now, chosen),
                clock.toLocalDate(),
                clock.getOffset().getTotalSeconds(),
                moon.name,
                moon.illumination,
                moon.angleDeg,
                moon.ageDays,
                qibla.bearing,
                qibla.distanceKm
            );
        }
        LocalDate date = LocalDate.parse(when);
        switch (verb) {
            case "day":
                PrayerTimes t = Ufuq.prayerTimes(place, date, method(place, source, changes));
                return all(
                    t.getFajr(),
                    t.getSunrise(),
                    t.getDhuhr(),
                    t.getAsr(),
                    t.getMaghrib(),
                    t.getIsha(),
                    t.getImsak(),
                    t.getIshraq(),
                    t.getDuha(),
                    t.getSunset(),
                    t.getFirstThird(),
                    t.getMidnight(),
                    t.getLastThird(),
                    t.getDisliked().get("sunrise"),
                    t.getDisliked().get("noon"),
                    t.getDisliked().get("sunset"),
                    t.getFajrInterval(),
                    t.getIshaInterval(),
                    asList("asr", "dhuhr", "fajr", "isha", "maghrib")
                        .stream()
                        .map(name -> all(name, t.getEnds().get(name)))
                        .collect(Collectors.toList()),
                    t.getEstimated(),
                    t.isRamadanIsha(),
                    t.getElevationM(),
                    t.getHijri(),
                    t.getIqamah(),
                    t.getJumuah(),
                    t.getTaraweeh()
                );
            case "stored":
                return method(place, source, changes).toJson();
            case "stored_place":
                return Place.fromJson(source).toJson();
            case "typed":
                return Typed.typed(place, date);
            case "about":
                Method about = method(place, source, changes);
                List<String> keys = EnumSet.allOf(Setting.class)
                    .stream()
                    .filter(about::applies)
                    .map(Setting::getKey)
                    .sorted()
                    .collect(Collectors.toList());
                return all(about.getName(), about.titleIn(more[0]), about.getBasis().getKey(), keys);
            case "grid":
                HijriCalendar named = Ufuq.getCalendar(source);
                HijriDate day = Ufuq.toHijri(date, named);
                Weekday start = Weekday.values()[Integer.parseInt(changes)];
                List<?> grid = Ufuq.monthGrid(day.year, day.month, named, start, more.length > 2);
                return all(
                    Ufuq.addDays(day, Integer.parseInt(more[0]), named),
                    Ufuq.addMonths(day, Integer.parseInt(more[1]), named),
                    Ufuq.weekday(day, named).ordinal(),
                    Ufuq.fasting(date, named),
                    grid.size(),
                    grid
                );
            case "position":
                PlaceLocation found = Ufuq.locate(latitude, longitude, source);
                return all(
                    all(found.country, found.zone, found.others),
                    Ufuq.countryOfZone(source),
                    Ufuq.magneticDeclination(latitude, longitude, date),
                    Ufuq.compassQibla(place, date)
                );
            case "calendar":
                HijriCalendar calendar = HijriCalendar.fromJson(source).shifted(
                    Integer.parseInt(changes)
                );
                HijriDate first = Ufuq.toHijri(date, calendar);
                int year = first.year,
                    month = first.month;
                calendar =
                    more.length > 0 ? calendar.withAnnouncement(year, month, date) : calendar;
                HijriDate hijri = Ufuq.toHijri(date, HijriCalendar.fromJson(calendar.toJson()));
                MonthForecast forecast = Ufuq.monthForecast(year, month, calendar);
                return all(
                    calendar.getBasis(),
                    calendar.getFollows(),
                    calendar.isPredicted(),
                    hijri,
                    Ufuq.toGregorian(hijri.year, hijri.month, hijri.day, calendar),
                    calendar.firstDay(year, month),
                    calendar.monthLength(year, month),
                    forecast.firstDay,
                    forecast.probability,
                    forecast.predicted,
                    forecast.candidates
                );
            case "main_days":
                return Ufuq.mainDays(date.getYear(), Ufuq.getCalendar(source))
                    .stream()
                    .map(d -> all(Ufuq.mainDayName(d.name, changes), d.date, d.hijri, d.days))
                    .collect(Collectors.toList());
            case "names":
                return all(
                    Ufuq.prayerName(source, changes),
                    Ufuq.hijriMonthName(date.getMonthValue(), changes)
                );
            default:
                CrescentEvening c = verb.equals("crescent")
                    ? Ufuq.crescent(place, date)
                    : Ufuq.nextCrescent(place, date);
                c = c.inWeather(source, changes.isEmpty() ? null : changes);
                Viewing v = c.getViewing();
                return all(
                    c.getDate(),
                    c.getProbability(),
                    c.getProbabilityWithOptics(),
                    c.getReason(),
                    c.getSunset(),
                    c.getMoonset(),
                    c.getBestTime(),
                    c.getConjunction(),
                    c.getAgeHours(),
                    c.getLagMinutes(),
                    c.getYallopQ(),
                    c.getOdehV(),
                    c.getAtSunset(),
                    c.getAtBestTime(),
                    v == null
                        ? null
                        : all(
                              v.start,
                              v.end,
                              v.altitudeDeg,
                              v.azimuthDeg,
                              v.fromSunsetDeg,
                              v.hornsDeg
                          ),
                    c.getCriteria()
                );
        }
    }
}
