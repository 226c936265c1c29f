package ufuq;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import ufuq.core.BaseChecks;

/** A point on the Earth and its clock. */
public final class Place {

    /** In place of a zone's name: the zone that the device has when the place is made. */
    public static final String DEVICE = "device";

    /** Degrees north. */
    public final double latitude;
    /** Degrees east. */
    public final double longitude;
    /** Metres above sea level. If it is NaN, a method that needs a height looks one up. */
    public final double elevationM;
    final Zone zone;

    /** A place in a zone such as "Africa/Cairo", "UTC+05:45" or {@link #DEVICE}. */
    public Place(double latitude, double longitude, String tz) {
        this(latitude, longitude, tz, Double.NaN);
    }

    /** The same, with its height above sea level. */
    public Place(double latitude, double longitude, String tz, double elevationM) {
        this(Zone.named(tz), latitude, longitude, elevationM);
    }

    /** A place whose height is not given. */
    public Place(double latitude, double longitude, ZoneId tz) {
        this(latitude, longitude, tz, Double.NaN);
    }

    /** A place with its height above sea level. */
    public Place(double latitude, double longitude, ZoneId tz, double elevationM) {
        this(Zone.of(tz), latitude, longitude, elevationM);
    }

    private Place(Zone zone, double latitude, double longitude, double elevationM) {
        Days.check(BaseChecks.checkPlace(latitude, longitude, elevationM));
        zone.checkAt(latitude, longitude);
        this.latitude = latitude;
        this.longitude = longitude;
        this.elevationM = elevationM;
        this.zone = zone;
    }

    /** The place in the text of {@link #toJson}. */
    public static Place fromJson(String text) {
        return PlaceJson.placeOf(Json.parse(text));
    }

    /** Its coordinates, clock and height, to be stored. */
    public String toJson() {
        return Json.write(PlaceJson.placeJson(this));
    }

    /** Its zone. If the device lacks the zone, this is only the zone's standard offset. */
    public ZoneId getTz() {
        return zone.id;
    }

    /**
     * An instant on the place's clock. Where the device's rules for the zone are out of date, this
     * and every other time has the right offset in place of the zone.
     */
    public ZonedDateTime clockAt(Instant now) {
        Days.utcDay(now);
        return zone.clockAt(now);
    }

    private List<Object> fields() {
        return Arrays.asList(latitude, longitude, zone.name, zone.id.normalized(), elevationM);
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
        Object tz = zone.name.isEmpty() ? zone.id : zone.name;
        return "Place(" + latitude + ", " + longitude + ", " + tz + ")";
    }
}
