package ufuq;

import java.util.LinkedHashMap;
import java.util.Map;
import ufuq.core.CalendarDates;
import ufuq.core.Draft;
import ufuq.core.MethodChecks;
import ufuq.core.MethodJsonText;
import ufuq.core.PresetTextsModel;
import ufuq.core.SettingChanges;

/**
 * How an authority turns the Sun's path into clock times. Get one from {@link Ufuq#getMethod}. It
 * never changes.
 *
 * <p>Settings have the names of docs/reference/settings.md, as "asr_factor" or "asrFactor". Their
 * values are JSON's: numbers, texts, booleans, lists, maps, and null to drop one.
 */
public final class Method {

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
        return built(settings, new Draft(), null);
    }

    /** The method in the text of a saved file, of any version. */
    public static Method fromJson(String text) {
        check(MethodJsonText.checkJson(text).fault);
        return fromMap(Settings.parts(Json.parse(text)));
    }

    /** The same, from JSON that is already parsed. */
    public static Method fromMap(Map<?, ?> json) {
        Map<Object, Object> settings = new LinkedHashMap<>(json);
        Object format = settings.remove("format");
        Object version = settings.remove("version");
        double number = version instanceof Number ? ((Number) version).doubleValue() : 0.0;
        Draft draft = new Draft();
        String name = format instanceof String ? (String) format : "";
        check(ufuq.core.Settings.openFile(draft, name, number));
        return built(settings, draft, null);
    }

    /** A copy with some settings changed. */
    public Method replace(Map<String, ?> changes) {
        return built(changes, new Draft(), this);
    }

    /** What a method file holds, as maps and lists. */
    public Map<String, Object> toMap() {
        Map<String, Object> json = Settings.fileValues(record);
        if (calendar.toValue() instanceof Map) {
            json.put("calendar", calendar.toValue());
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

    private static Method built(Map<?, ?> settings, Draft draft, Method base) {
        HijriCalendar calendar = base == null ? null : base.calendar;
        for (Map.Entry<?, ?> setting : settings.entrySet()) {
            String name = String.valueOf(setting.getKey());
            String key = draft.version == 0 ? Settings.keyOf(name) : name;
            if (key.equals("calendar")) {
                calendar = HijriCalendar.fromValue(setting.getValue());
                Settings.give(draft, key, "", calendar.getName());
            } else {
                Settings.give(draft, key, "", setting.getValue());
            }
        }
        check(
            base == null
                ? ufuq.core.Settings.finish(draft)
                : SettingChanges.finishChanges(draft, base.record)
        );
        return new Method(draft.method, calendar, MosquePart.of(draft));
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
