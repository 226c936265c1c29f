package ufuq;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import ufuq.core.BaseChecks;

/** The stored form of a place, and of a day there. A fixed clock is its minutes east of UTC. */
final class PlaceJson {

    private PlaceJson() {}

    static Map<String, Object> placeJson(Place place) {
        Zone zone = place.zone;
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("latitude", place.latitude);
        json.put("longitude", place.longitude);
        json.put("tz", zone.name.isEmpty() ? (Object) (zone.offsetS(0, 0.0) / 60.0) : zone.name);
        if (!Double.isNaN(place.elevationM)) {
            json.put("elevationM", place.elevationM);
        }
        return json;
    }

    static Place placeOf(Object value) {
        Map<Object, Object> json = Json.members(value);
        double latitude = Json.number(json.get("latitude"));
        double longitude = Json.number(json.get("longitude"));
        Object height = json.get("elevationM");
        Days.check(height == null || height instanceof Number ? 0 : BaseChecks.BAD_ELEVATION);
        double elevationM = Json.number(height);
        Object tz = json.get("tz");
        if (tz instanceof String) {
            return new Place(latitude, longitude, (String) tz, elevationM);
        }
        double offsetS = 60.0 * Json.number(tz);
        Days.check(BaseChecks.checkUtcOffset(offsetS));
        ZoneOffset offset = ZoneOffset.ofTotalSeconds((int) Math.round(offsetS));
        return new Place(latitude, longitude, offset, elevationM);
    }

    static String timesText(PrayerTimes times) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("place", placeJson(times.place));
        json.put("date", times.date.toString());
        json.put("method", times.method.toMap());
        return Json.write(json);
    }

    static PrayerTimes timesOfText(String text) {
        Map<Object, Object> json = Json.members(Json.parse(text));
        Method method = Method.fromJson(Json.write(json.get("method")));
        return method.times(placeOf(json.get("place")), dateOf(json.get("date")));
    }

    static LocalDate dateOf(Object value) {
        try {
            return LocalDate.parse(String.valueOf(value));
        } catch (DateTimeException error) {
            throw new IllegalArgumentException("a date is like 2027-02-08, not " + value, error);
        }
    }
}
