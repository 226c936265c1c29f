package ufuq;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ufuq.core.Congregation;
import ufuq.core.Congregations;
import ufuq.core.DayTimes;
import ufuq.core.ExtraTimes;
import ufuq.core.Events;
import ufuq.core.Layout;
import ufuq.core.MosqueColumns;
import ufuq.core.MosqueTimes;
import ufuq.core.PlaceHeight;
import ufuq.core.PrayerExtras;
import ufuq.core.Timeline;

/**
 * A day's times, on the place's clock. Each is worked out when it is read.
 *
 * <p>A time can fall on the day before or after the date. It is null only if the event does not
 * occur and you have set the method's rule for that to "none".
 */
public final class PrayerTimes {

    final int day;
    /** How far the clock is ahead of whole minutes of UTC. The core's times count this too. */
    final double oddS;
    final DayTimes seconds;
    private final Place place;
    private final LocalDate date;
    private final Method method;
    private final double elevationM;
    private final boolean ramadanIsha;
    private volatile ExtraTimes extras;
    private volatile Congregations held;

    PrayerTimes(Place place, int day, LocalDate date, Method method, double oddS) {
        this.place = place;
        this.day = day;
        this.date = date;
        this.method = method;
        this.oddS = oddS;
        ufuq.core.Method record = method.record;
        double latitude = place.latitude;
        double longitude = place.longitude;
        elevationM = PlaceHeight.heightUsedM(record, latitude, longitude, place.elevationM);
        ramadanIsha = record.ramadanIshaMinutes > 0.0 && method.isRamadanEvening(Days.dayOf(date));
        if (method.mosque == null) {
            seconds = ufuq.core.Prayer.prayerSeconds(
                record,
                latitude,
                longitude,
                day,
                elevationM,
                ramadanIsha,
                oddS,
                true
            );
        } else {
            method.mosque.checkPlace(place);
            seconds = MosqueTimes.mosqueSeconds(
                method.mosque.record,
                record,
                latitude,
                longitude,
                day,
                elevationM,
                ramadanIsha,
                oddS
            );
        }
    }

    /** Where the times are for. */
    public Place getPlace() {
        return place;
    }

    /** The date on the place's clock at Dhuhr. */
    public LocalDate getDate() {
        return date;
    }

    /** How the times were worked out. */
    public Method getMethod() {
        return method;
    }

    /** Dawn. */
    public ZonedDateTime getFajr() {
        return time(seconds.fajr);
    }

    /** The end of Fajr's time. */
    public ZonedDateTime getSunrise() {
        return time(seconds.sunrise);
    }

    /** At or after the Sun's transit. */
    public ZonedDateTime getDhuhr() {
        return time(seconds.dhuhr);
    }

    /** By the method's school. */
    public ZonedDateTime getAsr() {
        return time(seconds.asr);
    }

    /** Sunset, or the method's angle after it. */
    public ZonedDateTime getMaghrib() {
        return time(seconds.maghrib);
    }

    /** Nightfall. */
    public ZonedDateTime getIsha() {
        return time(seconds.isha);
    }

    /** When to stop eating. */
    public ZonedDateTime getImsak() {
        return time(imsakS());
    }

    /** The Sun is a spear's length up, and prayer is allowed again. */
    public ZonedDateTime getIshraq() {
        return time(extras().ishraq);
    }

    /** The start of the forenoon prayer. */
    public ZonedDateTime getDuha() {
        return time(extras().duha);
    }

    /** The Sun's setting, without Maghrib's angle or offsets. */
    public ZonedDateTime getSunset() {
        return time(extras().sunset);
    }

    /** The end of the coming night's first third. */
    public ZonedDateTime getFirstThird() {
        return time(extras().firstThird);
    }

    /** The middle of the coming night. */
    public ZonedDateTime getMidnight() {
        return time(extras().midnight);
    }

    /** The start of the coming night's last third. */
    public ZonedDateTime getLastThird() {
        return time(extras().lastThird);
    }

    /** The start and end of "sunrise", "noon" and "sunset", when voluntary prayer is disliked. */
    public Map<String, List<ZonedDateTime>> getDisliked() {
        Map<String, List<ZonedDateTime>> intervals = new LinkedHashMap<>();
        intervals.put("sunrise", Arrays.asList(getSunrise(), getIshraq()));
        intervals.put("noon", Arrays.asList(time(extras().zenith), getDhuhr()));
        intervals.put("sunset", Arrays.asList(time(extras().yellowing), getSunset()));
        return intervals;
    }

    /** The earliest and latest plausible dawn, for a learned method; otherwise null. */
    public List<ZonedDateTime> getFajrInterval() {
        return interval(extras().fajrEarly, extras().fajrLate);
    }

    /** The earliest and latest plausible dusk, for a learned method; otherwise null. */
    public List<ZonedDateTime> getIshaInterval() {
        return interval(extras().ishaEarly, extras().ishaLate);
    }

    /** When each prayer's time runs out, by its name. */
    public Map<String, ZonedDateTime> getEnds() {
        DayTimes tomorrow = new PrayerTimes(place, day + 1, date.plusDays(1), method, oddS).seconds;
        Map<String, ZonedDateTime> ends = new LinkedHashMap<>();
        for (int prayer = 0; prayer < Layout.TIMES; prayer++) {
            if (prayer != Layout.SUNRISE) {
                ends.put(Layout.TIME_NAMES[prayer], time(Timeline.endS(seconds, prayer, tomorrow)));
            }
        }
        return ends;
    }

    /** The date in the daytime, by the method's calendar. */
    public HijriDate getHijri() {
        return HijriDate.of(date, method.getCalendar());
    }

    /** The congregation's time for each prayer that has one in the method, by the prayer's name. */
    public Map<String, ZonedDateTime> getIqamah() {
        Map<String, ZonedDateTime> iqamah = new LinkedHashMap<>();
        for (int column = Events.FAJR_IQAMAH; column < Events.JUMUAH; column++) {
            if (!Double.isNaN(heldS(column))) {
                iqamah.put(Layout.TIME_NAMES[MosqueColumns.PRAYER_OF[column]], time(heldS(column)));
            }
        }
        return iqamah;
    }

    /** The method's Friday congregations; empty on other days. */
    public List<ZonedDateTime> getJumuah() {
        List<ZonedDateTime> jumuah = new ArrayList<>();
        for (int column = Events.JUMUAH; column < Events.TARAWEEH; column++) {
            if (!Double.isNaN(heldS(column))) {
                jumuah.add(time(heldS(column)));
            }
        }
        return jumuah;
    }

    /** The method's Taraweeh, on a night of Ramadan; otherwise null. */
    public ZonedDateTime getTaraweeh() {
        return time(heldS(Events.TARAWEEH));
    }

    /** Each time that a rule supplied, with the rule's name. */
    public Map<String, String> getEstimated() {
        Map<String, String> estimated = new LinkedHashMap<>();
        int columns = method.mosque == null ? Layout.TIMES : Events.COLUMNS;
        for (int column = 0; column < columns; column++) {
            int rule =
                column < Layout.TIMES
                    ? Layout.ruleOf(seconds.rules, column)
                    : Congregation.columnRule(held(), column);
            if (rule != Layout.NONE) {
                estimated.put(MosqueColumns.COLUMN_NAMES[column], Layout.RULE_NAMES[rule]);
            }
        }
        return estimated;
    }

    /** Whether Isha includes the method's extra minutes for the nights of Ramadan. */
    public boolean isRamadanIsha() {
        return ramadanIsha;
    }

    /** The height that was used. */
    public double getElevationM() {
        return elevationM;
    }

    ZonedDateTime time(double countedS) {
        return place.zone.time(day, countedS - oddS);
    }

    double imsakS() {
        if (method.mosque == null) {
            return extras().imsak;
        }
        return MosqueTimes.mosqueImsakS(
            method.mosque.record,
            method.record,
            place.latitude,
            place.longitude,
            day,
            extras().imsak,
            seconds.fajr,
            oddS
        );
    }

    /** A congregation, counted as the six times are; NaN if it is not held. */
    double heldS(int column) {
        return method.mosque == null ? Double.NaN : held().seconds[column] + oddS;
    }

    private Congregations held() {
        if (held == null) {
            held = method.mosque.congregations(this);
        }
        return held;
    }

    private ExtraTimes extras() {
        if (extras == null) {
            extras = PrayerExtras.extraSeconds(
                method.record,
                place.latitude,
                place.longitude,
                day,
                elevationM,
                oddS
            );
        }
        return extras;
    }

    private List<ZonedDateTime> interval(double earlyS, double lateS) {
        return Double.isNaN(earlyS + lateS) ? null : Arrays.asList(time(earlyS), time(lateS));
    }
}
