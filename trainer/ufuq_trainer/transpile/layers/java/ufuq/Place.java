package ufuq;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import ufuq.core.BaseChecks;
import ufuq.core.SolarDayFunctions;

/** A point on the Earth and its clock. */
public final class Place {

    // No clock changes by so much, except to cross the date line.
    private static final double FAR_FROM_MIDNIGHT_S = 7 * 3600.0;

    /** Degrees north. */
    public final double latitude;
    /** Degrees east. */
    public final double longitude;
    /** Metres above sea level. If it is NaN, a method that needs a height looks one up. */
    public final double elevationM;
    final Zone zone;

    /** A place in a zone such as "Africa/Cairo" or "UTC+05:45". */
    public Place(double latitude, double longitude, String tz) {
        this(latitude, longitude, Zone.named(tz));
    }

    /** A place whose height is not given. */
    public Place(double latitude, double longitude, ZoneId tz) {
        this(latitude, longitude, tz, Double.NaN);
    }

    /** A place with its height above sea level. */
    public Place(double latitude, double longitude, ZoneId tz, double elevationM) {
        Days.check(BaseChecks.checkPlace(latitude, longitude, elevationM));
        this.latitude = latitude;
        this.longitude = longitude;
        this.elevationM = elevationM;
        zone = new Zone(tz);
    }

    /** The zone that was given. */
    public ZoneId getTz() {
        return zone.id;
    }

    /**
     * An instant on the place's clock. Where the device's rules for the zone are out of date, this
     * and every other time has the right offset in place of the zone.
     */
    public ZonedDateTime clockAt(Instant now) {
        Days.dayOf(now);
        return zone.clockAt(now);
    }

    PrayerTimes timesOn(LocalDate date, Method method) {
        int civilDay = Days.dayOf(date);
        Days.check(BaseChecks.checkDay(civilDay));
        int offsetS = noonOffsetS(civilDay);
        double fromNoonS = SolarDayFunctions.meanNoonS(longitude) + offsetS - Days.DAY_S / 2.0;
        if (Math.abs(fromNoonS) < FAR_FROM_MIDNIGHT_S) {
            return new PrayerTimes(this, civilDay, date, method, oddS(offsetS));
        }
        return timesOfSolarDay(solarDay(date), method);
    }

    PrayerTimes timesOfSolarDay(int day, Method method) {
        return new PrayerTimes(this, day, civilDate(day), method, oddS(noonOffsetS(day)));
    }

    int solarDay(LocalDate date) {
        int civilDay = Days.dayOf(date);
        Days.check(BaseChecks.checkDay(civilDay));
        int day = SolarDayFunctions.solarDay(
            longitude,
            civilDay,
            noonOffsetS(civilDay - 1),
            noonOffsetS(civilDay),
            noonOffsetS(civilDay + 1)
        );
        Days.check(day == SolarDayFunctions.SKIPPED ? BaseChecks.SKIPPED_DATE : 0);
        return day;
    }

    LocalDate civilDate(int solarDay) {
        return Days.dateOf(
            SolarDayFunctions.civilDayOf(longitude, solarDay, noonOffsetS(solarDay))
        );
    }

    private int noonOffsetS(int day) {
        return zone.offsetS(day, SolarDayFunctions.meanNoonS(longitude));
    }

    /** Local mean time is not a whole number of minutes from UTC, and times round on its clock. */
    private static int oddS(int offsetS) {
        return Math.floorMod(offsetS, 60);
    }

    private List<Object> fields() {
        return Arrays.asList(latitude, longitude, zone.id, elevationM);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Place && fields().equals(((Place) other).fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    @Override
    public String toString() {
        return "Place(" + latitude + ", " + longitude + ", " + zone.id + ")";
    }
}
