package ufuq;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ufuq.core.Draft;
import ufuq.core.Entries;
import ufuq.core.Method;
import ufuq.core.MethodChecks;
import ufuq.core.MethodTable;
import ufuq.core.MethodValues;
import ufuq.core.SettingChanges;
import ufuq.core.Settings;

/** Passes JSON's values to the core's settings by name, and reads them back. */
final class SettingsJson {

    private SettingsJson() {}

    static Method changedRecord(Method base, Map<?, ?> changes) {
        Draft draft = new Draft();
        giveAll(draft, changes);
        return RecordsSteps.finished(draft, SettingChanges.finishChanges(draft, base));
    }

    static Method customRecord(Map<?, ?> settings) {
        Draft draft = new Draft();
        giveAll(draft, settings);
        return RecordsSteps.finished(draft, Settings.finish(draft));
    }

    static Method recordOfFile(String text) {
        Map<Object, Object> settings = Json.members(Json.parse(text));
        String format = String.valueOf(settings.remove("format"));
        Draft draft = new Draft();
        int fault = Settings.openFile(draft, format, Json.number(settings.remove("version")));
        if (fault != 0) {
            throw new IllegalArgumentException(MethodChecks.faultMessage(fault));
        }
        giveAll(draft, settings);
        return RecordsSteps.finished(draft, Settings.finish(draft));
    }

    private static void giveAll(Draft draft, Map<?, ?> settings) {
        Linking.linkAll();
        for (Map.Entry<?, ?> setting : settings.entrySet()) {
            String name = String.valueOf(setting.getKey());
            String key = draft.version == 0 ? snakeCase(name) : name;
            if (key.equals("calendar")) {
                RecordsSteps.giveCalendar(draft, CalendarJson.calendarOf(setting.getValue()));
            } else {
                give(draft, key, "", setting.getValue());
            }
        }
    }

    private static void give(Draft draft, String key, String part, Object value) {
        if (value instanceof Map) {
            RecordsSteps.checkSetting(Settings.startObject(draft, key, part), key, part);
            for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
                // A part with no name would pass for the whole setting.
                String name = "".equals(each.getKey()) ? "\"\"" : String.valueOf(each.getKey());
                give(draft, key, name, each.getValue());
            }
        } else if (value instanceof List) {
            RecordsSteps.checkSetting(Settings.startList(draft, key, part), key, part);
            for (Object each : (List<?>) value) {
                RecordsSteps.checkSetting(set(draft, key, part, each), key, part);
            }
        } else if (value == null) {
            RecordsSteps.checkSetting(Settings.clearPart(draft, key, part), key, part);
        } else {
            RecordsSteps.checkSetting(set(draft, key, part, value), key, part);
        }
    }

    private static int set(Draft draft, String key, String part, Object value) {
        if (value instanceof Boolean) {
            return Settings.setFlag(draft, key, part, (Boolean) value);
        }
        if (value instanceof String) {
            return Settings.setText(draft, key, part, (String) value);
        }
        return Settings.setNumber(draft, key, part, Json.number(value));
    }

    static Map<String, Object> methodJson(Method record) {
        return valuesOf(record, false);
    }

    static Map<String, Object> settingsJson(Method record) {
        Map<String, Object> values = new LinkedHashMap<>();
        valuesOf(record, true).forEach((key, value) -> values.put(camelCase(key), value));
        return values;
    }

    private static Map<String, Object> valuesOf(Method record, boolean isWhole) {
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Object> parts = values;
        List<Double> items = new ArrayList<>();
        for (Entries entry = new Entries(isWhole); MethodValues.nextEntry(entry, record); ) {
            if (!values.containsKey(entry.key)) {
                parts = new LinkedHashMap<>();
                values.put(entry.key, entry.part.isEmpty() ? valueOf(entry) : parts);
            }
            if (entry.kind == MethodTable.NUMBERS) {
                items = parts.containsKey(entry.part) ? items : new ArrayList<>();
                items.add(entry.number);
            }
            parts.put(entry.part, entry.kind == MethodTable.NUMBERS ? items : valueOf(entry));
        }
        for (ufuq.core.HijriCalendar calendar : record.ownCalendar) {
            values.put("calendar", CalendarJson.calendarJson(calendar));
        }
        return values;
    }

    private static Object valueOf(Entries entry) {
        switch (entry.kind) {
            case MethodTable.TEXT:
                return entry.text;
            case MethodTable.FLAG:
                return entry.number != 0.0;
            case MethodTable.WHOLE_NUMBER:
                return (int) entry.number;
            case MethodTable.DATE:
                return Days.dateOf((int) entry.number).toString();
            default:
                return entry.number;
        }
    }

    private static String snakeCase(String name) {
        StringBuilder key = new StringBuilder();
        for (char each : name.toCharArray()) {
            key.append(each >= 'A' && each <= 'Z' ? "_" + Character.toLowerCase(each) : each);
        }
        return key.toString();
    }

    private static String camelCase(String key) {
        StringBuilder name = new StringBuilder(key);
        for (int at = name.indexOf("_"); at >= 0; at = name.indexOf("_")) {
            name.deleteCharAt(at).setCharAt(at, Character.toUpperCase(name.charAt(at)));
        }
        return name.toString();
    }
}
