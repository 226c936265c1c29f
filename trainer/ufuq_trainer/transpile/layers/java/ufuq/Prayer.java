package ufuq;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import ufuq.core.Events;
import ufuq.core.Layout;
import ufuq.core.MosqueColumns;
import ufuq.core.Timeline;

/** One prayer on one day, or another event that was asked for. */
public final class Prayer {

    private static final List<String> OTHER_EVENTS = Arrays.asList("sunrise", "imsak", "iqamah");

    /** A prayer's, or one such as "sunrise", "imsak", "isha_iqamah", "jumuah_2" or "taraweeh". */
    public final String name;
    /** When it starts. */
    public final ZonedDateTime time;
    /** The day that it belongs to. */
    public final PrayerTimes day;

    private Prayer(PrayerTimes day, int column, double seconds) {
        name = MosqueColumns.COLUMN_NAMES[column];
        time = day.time(seconds);
        this.day = day;
    }

    static Prayer next(Place place, Instant now, Method method, List<String> include) {
        if (!OTHER_EVENTS.containsAll(include)) {
            throw new IllegalArgumentException(
                "include lists any of " + OTHER_EVENTS + ", not " + include
            );
        }
        for (int day = firstDay(place, now, Timeline.FORWARD); ; day++) {
            PrayerTimes times = place.timesOfSolarDay(day, method);
            // The columns that follow the six times.
            double[] others = new double[Events.COLUMNS - Layout.TIMES];
            others[0] = include.contains("imsak") ? times.imsakS() : Double.NaN;
            for (int at = 1; at < others.length; at++) {
                others[at] = include.contains("iqamah")
                    ? times.heldS(Layout.TIMES + at)
                    : Double.NaN;
            }
            int event = Timeline.eventAfter(
                times.seconds,
                countedS(times, now),
                include.contains("sunrise"),
                others
            );
            if (event >= Layout.TIMES) {
                return new Prayer(times, event, others[event - Layout.TIMES]);
            }
            if (event != Events.NO_EVENT) {
                return new Prayer(times, event, Timeline.timeOf(times.seconds, event));
            }
        }
    }

    static Prayer current(Place place, Instant now, Method method) {
        for (int day = firstDay(place, now, Timeline.BACKWARD); ; day--) {
            PrayerTimes times = place.timesOfSolarDay(day, method);
            int event = Timeline.prayerBefore(times.seconds, countedS(times, now));
            if (event != Events.NO_EVENT) {
                return new Prayer(times, event, Timeline.timeOf(times.seconds, event));
            }
        }
    }

    /** In the far north, yesterday's Maghrib may yet be to come. */
    static PrayerTimes dayOfNextMaghrib(Place place, Instant now, Method method) {
        for (int day = firstDay(place, now, Timeline.FORWARD); ; day++) {
            PrayerTimes times = place.timesOfSolarDay(day, method);
            if (Double.isNaN(times.seconds.maghrib)) {
                throw new IllegalArgumentException(
                    "no Maghrib here: the method needs a polar rule"
                );
            }
            if (times.seconds.maghrib > countedS(times, now)) {
                return times;
            }
        }
    }

    /** The rule that supplied the time, or null. */
    public String getEstimated() {
        return day.getEstimated().get(name.startsWith("jumuah") ? "jumuah" : name);
    }

    /** When its time runs out; null for an event that is not a prayer. */
    public ZonedDateTime getEnd() {
        return day.getEnds().get(name);
    }

    /** Whether a moment is from its start until its end. */
    public boolean isDue(Instant now) {
        ZonedDateTime end = getEnd();
        return end != null && !now.isBefore(time.toInstant()) && now.isBefore(end.toInstant());
    }

    @Override
    public String toString() {
        return name + " at " + time;
    }

    private static int firstDay(Place place, Instant now, int direction) {
        return Timeline.firstDayToSearch(
            place.longitude,
            Days.dayOf(now),
            Days.secondsOf(now),
            direction
        );
    }

    private static double countedS(PrayerTimes times, Instant now) {
        return Days.secondsOf(now) + Days.DAY_S * (Days.dayOf(now) - times.day) + times.oddS;
    }
}
