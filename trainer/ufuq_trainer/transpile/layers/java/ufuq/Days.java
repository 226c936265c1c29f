package ufuq;

import java.time.Instant;
import java.time.LocalDate;
import ufuq.core.BaseChecks;

/** The core counts days from 2000-01-01, and seconds from 00:00 UTC of a day. */
final class Days {

    private static final int DAY_S = 86400;
    private static final long EPOCH_DAY = 10957;
    // Beyond every calendar, and far within the core's integers.
    private static final long FURTHEST_DAY = 100_000_000;

    private Days() {}

    /** Throws if one of the core's checks of places and dates found a fault. */
    static void check(int fault) {
        if (fault != 0) {
            throw new IllegalArgumentException(BaseChecks.checkMessage(fault));
        }
    }

    static int dayOf(LocalDate date) {
        return bounded(date.toEpochDay() - EPOCH_DAY);
    }

    /** The day in UTC, which must be a supported one. */
    static int utcDay(Instant now) {
        int day = bounded(Math.floorDiv(now.getEpochSecond(), (long) DAY_S) - EPOCH_DAY);
        check(BaseChecks.checkDay(day));
        return day;
    }

    static double utcSeconds(Instant now) {
        return Math.floorMod(now.getEpochSecond(), (long) DAY_S) + now.getNano() / 1e9;
    }

    static LocalDate dateOf(int day) {
        return LocalDate.ofEpochDay(day + EPOCH_DAY);
    }

    /** To the millisecond. */
    static Instant instant(int day, double seconds) {
        return Instant.ofEpochMilli((day + EPOCH_DAY) * DAY_S * 1000 + Math.round(seconds * 1e3));
    }

    static Double numberOrNull(double number) {
        return Double.isFinite(number) ? number : null;
    }

    static String textOrNull(String text) {
        return text.isEmpty() ? null : text;
    }

    static String textFrom(String text, int at) {
        return text.substring(Math.min(at, text.length()), Math.min(at + 60, text.length()));
    }

    /** A count of days that the core can add to without overflow. */
    private static int bounded(long days) {
        return (int) Math.max(-FURTHEST_DAY, Math.min(days, FURTHEST_DAY));
    }
}
