package ufuq;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import ufuq.core.Civil;
import ufuq.core.Congregation;
import ufuq.core.Congregations;
import ufuq.core.DayTimes;
import ufuq.core.Mosque;
import ufuq.core.MosqueChanges;
import ufuq.core.MosqueColumns;
import ufuq.core.MosqueDay;
import ufuq.core.MosqueRecord;

/** A mosque's part of a method: its congregations and its own table. */
final class MosquePart {

    private static final int LONGEST_QUOTE = 60;

    final Mosque record = new Mosque();
    /** For each setting, its texts by their keys. One that is not an object has the empty key. */
    private final Map<String, Map<String, String>> texts;

    private MosquePart(Map<String, Map<String, String>> texts) {
        this.texts = texts;
        texts.forEach((key, parts) -> parts.forEach((part, text) -> set(key, part, text)));
    }

    /** The mosque of a new method: the given settings, and what they leave of the base's. */
    static MosquePart of(Map<String, Object> given, ufuq.core.Method changed, Method base) {
        Map<String, Map<String, String>> texts = new LinkedHashMap<>();
        given.forEach((key, value) -> texts.put(key, textsOf(key, value)));
        if (base != null && base.mosque != null) {
            Map<String, Map<String, String>> before = base.mosque.texts;
            int columns = MosqueChanges.changedColumns(base.record, changed);
            for (String key : given.keySet()) {
                Map<String, String> old = before.getOrDefault(key, Collections.emptyMap());
                columns |=
                    contradicted(key, old, texts.get(key)) | contradicted(key, texts.get(key), old);
            }
            int dropped = columns;
            before.forEach((key, parts) -> {
                Map<String, String> kept = new LinkedHashMap<>(parts);
                kept.keySet().removeIf(part -> !MosqueChanges.isKept(dropped, key, part));
                texts.putIfAbsent(key, kept);
            });
        }
        texts.values().removeIf(Map::isEmpty);
        return texts.isEmpty() ? null : new MosquePart(texts);
    }

    void addTo(Map<String, Object> json) {
        texts.forEach((key, parts) ->
            json.put(key, parts.containsKey("") ? parts.get("") : new LinkedHashMap<>(parts))
        );
    }

    void checkPlace(Place place) {
        int fault = MosqueRecord.checkMosquePlace(record, place.latitude, place.longitude);
        if (fault != 0) {
            throw new IllegalArgumentException(MosqueColumns.MOSQUE_FAULTS[fault]);
        }
    }

    Congregations congregations(PrayerTimes times) {
        Place place = times.getPlace();
        Method method = times.getMethod();
        int civilDay = Days.dayOf(times.getDate());
        int offsetS = times.getDhuhr().getOffset().getTotalSeconds();
        int winterOffsetS = offsetS;
        if (Congregation.needsSummerTime(record)) {
            int year = times.getDate().getYear();
            winterOffsetS = Math.min(
                place.zone.offsetS(Civil.dayOfDate(year, 1, 1), -offsetS),
                place.zone.offsetS(Civil.dayOfDate(year, 7, 1), -offsetS)
            );
        }
        boolean followsRamadan = Congregation.needsRamadan(record);
        MosqueDay today = new MosqueDay(
            times.day,
            civilDay,
            offsetS,
            winterOffsetS,
            followsRamadan && method.isRamadanEvening(civilDay - 1),
            followsRamadan ? method.isRamadanEvening(civilDay) : times.isRamadanIsha()
        );
        DayTimes six = times.seconds;
        double oddS = times.oddS;
        DayTimes fromUtc = new DayTimes(
            six.fajr - oddS,
            six.sunrise - oddS,
            six.dhuhr - oddS,
            six.asr - oddS,
            six.maghrib - oddS,
            six.isha - oddS,
            six.rules
        );
        Congregations held = new Congregations(
            place.latitude,
            place.longitude,
            times.getElevationM()
        );
        Congregation.findCongregations(held, record, method.record, today, fromUtc);
        return held;
    }

    private static Map<String, String> textsOf(String key, Object value) {
        Map<String, String> texts = new LinkedHashMap<>();
        Settings.parts(value).forEach((part, text) -> {
            if (text != null && !(text instanceof String)) {
                throw new IllegalArgumentException(key + " must be a text, or map names to texts");
            }
            if (text != null && !((String) text).trim().isEmpty()) {
                texts.put(String.valueOf(part), (String) text);
            }
        });
        return texts;
    }

    /** The columns that would hide those of a setting's texts that the others lack. */
    private static int contradicted(
        String key,
        Map<String, String> texts,
        Map<String, String> others
    ) {
        int columns = 0;
        for (String part : texts.keySet()) {
            if (!texts.get(part).equals(others.get(part))) {
                columns |= MosqueChanges.contradictedColumns(key, part);
            }
        }
        return columns;
    }

    private void set(String key, String part, String text) {
        int fault = MosqueRecord.setMosque(record, key, part, text);
        if (fault != 0) {
            String rest = record.faultAt < text.length() ? text.substring(record.faultAt) : text;
            throw new IllegalArgumentException(
                (part.isEmpty() ? key : key + "." + part) +
                    " at \"" +
                    rest.substring(0, Math.min(rest.length(), LONGEST_QUOTE)).trim() +
                    "\": " +
                    MosqueColumns.MOSQUE_FAULTS[fault]
            );
        }
    }
}
