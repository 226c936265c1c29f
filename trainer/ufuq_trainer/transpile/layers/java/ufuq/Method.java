package ufuq;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import ufuq.core.CalendarDates;
import ufuq.core.Draft;
import ufuq.core.MethodChecks;
import ufuq.core.MosqueRecord;
import ufuq.core.PresetTextsModel;
import ufuq.core.SettingChanges;

/**
 * How an authority turns the Sun's path into clock times. Get one from {@link Ufuq#getMethod}. It
 * never changes.
 *
 * <p>Settings have the names of docs/reference/methods.md, as "asr_factor" or "asrFactor". Their
 * values are JSON's: numbers, texts, booleans, lists, maps, and null to drop one.
 */
public final class Method {

    private static final String FILE_FORMAT = "ufuq-method";

    final ufuq.core.Method record;
    final MosquePart mosque;
    private final HijriCalendar calendar;

    private Method(ufuq.core.Method record, HijriCalendar calendar, MosquePart mosque) {
        this.record = record;
        this.calendar = calendar == null ? HijriCalendar.named(record.calendar) : calendar;
        this.mosque = mosque;
    }

    static Method ofPreset(ufuq.core.Method record) {
        PresetTextsModel.describePreset(record);
        return new Method(record, null, null);
    }

    /** A method from one's own settings. */
    public static Method custom(Map<String, ?> settings) {
        return built(settings, ufuq.core.Settings.FILE_VERSION, null);
    }

    /** The method in the text of a saved file, of any version. */
    public static Method fromJson(String text) {
        return fromMap(Settings.parts(Json.parse(text)));
    }

    /** The same, from JSON that is already parsed. */
    public static Method fromMap(Map<?, ?> json) {
        Map<Object, Object> settings = new LinkedHashMap<>(json);
        if (!FILE_FORMAT.equals(settings.remove("format"))) {
            throw new IllegalArgumentException("this lacks \"format\": \"" + FILE_FORMAT + "\"");
        }
        Object version = settings.remove("version");
        double number = version instanceof Number ? ((Number) version).doubleValue() : 0.0;
        return built(settings, number == (int) number ? (int) number : 0, null);
    }

    /** A copy with some settings changed. */
    public Method replace(Map<String, ?> changes) {
        return built(changes, ufuq.core.Settings.FILE_VERSION, this);
    }

    /** What a method file holds, as maps and lists. */
    public Map<String, Object> toMap() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FILE_FORMAT);
        json.put("version", ufuq.core.Settings.FILE_VERSION);
        json.putAll(Settings.of(record));
        if (calendar.toValue() instanceof Map) {
            json.put("calendar", calendar.toValue());
        }
        if (mosque != null) {
            mosque.addTo(json);
        }
        return json;
    }

    /** The text of a method file. */
    public String toJson() {
        return Json.write(toMap());
    }

    /** The preset's name, or "custom" once a setting that defines it is changed. */
    public String getName() {
        return record.name;
    }

    /** The authority's name in full; empty if there is none. */
    public String getTitle() {
        return record.title;
    }

    /** The calendar of its Hijri dates and of its Ramadan. */
    public HijriCalendar getCalendar() {
        return calendar;
    }

    boolean isRamadanEvening(int day) {
        return CalendarDates.isRamadanEvening(calendar.record, day);
    }

    private static Method built(Map<?, ?> settings, int version, Method base) {
        Draft draft = new Draft();
        Map<String, Object> ofMosque = new LinkedHashMap<>();
        HijriCalendar calendar = base == null ? null : base.calendar;
        check(ufuq.core.Settings.startFile(draft, version));
        for (Map.Entry<?, ?> setting : settings.entrySet()) {
            String key = Settings.keyOf(setting.getKey());
            if (Arrays.asList(MosqueRecord.MOSQUE_SETTINGS).contains(key)) {
                ofMosque.put(key, setting.getValue());
            } else if (key.equals("calendar")) {
                calendar = HijriCalendar.fromValue(setting.getValue());
                Settings.give(draft, key, calendar.getName());
            } else {
                Settings.give(draft, key, setting.getValue());
            }
        }
        check(
            base == null
                ? ufuq.core.Settings.finish(draft)
                : SettingChanges.finishChanges(draft, base.record)
        );
        return new Method(draft.method, calendar, MosquePart.of(ofMosque, draft.method, base));
    }

    private static void check(int fault) {
        if (fault != 0) {
            throw new IllegalArgumentException(MethodChecks.faultMessage(fault));
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Method && toMap().equals(((Method) other).toMap());
    }

    @Override
    public int hashCode() {
        return toMap().hashCode();
    }

    @Override
    public String toString() {
        return "Method(" + record.name + ")";
    }
}
