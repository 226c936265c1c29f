package ufuq;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import ufuq.core.Choice;
import ufuq.core.Draft;
import ufuq.core.Entry;
import ufuq.core.MethodChecks;
import ufuq.core.MethodTable;
import ufuq.core.MethodValues;

/** Passes JSON's values to the core's settings by name, and reads them back. */
final class Settings {

    private Settings() {}

    /** A key as the core and method files spell it: "asr_factor" for "asrFactor". */
    static String keyOf(Object name) {
        StringBuilder key = new StringBuilder();
        for (char each : String.valueOf(name).toCharArray()) {
            key.append(each >= 'A' && each <= 'Z' ? "_" + (char) (each - 'A' + 'a') : each);
        }
        return key.toString();
    }

    /** A value by its keys; one that is not an object has the empty key. */
    static Map<?, ?> parts(Object value) {
        return value instanceof Map ? (Map<?, ?>) value : Collections.singletonMap("", value);
    }

    static void give(Draft draft, String key, Object value) {
        if (value == null) {
            check(ufuq.core.Settings.setNull(draft, key), key, "");
        } else if (parts(value).isEmpty() || items(value).isEmpty()) {
            check(ufuq.core.Settings.setEmpty(draft, key), key, "");
        } else {
            parts(value).forEach((part, values) -> {
                for (Object item : items(values)) {
                    check(set(draft, key, String.valueOf(part), item), key, String.valueOf(part));
                }
            });
        }
    }

    /** Each setting that differs from its default. */
    static Map<String, Object> of(ufuq.core.Method record) {
        ufuq.core.Method defaults = new ufuq.core.Method();
        Map<String, Object> settings = new LinkedHashMap<>();
        for (int row = 0; row < MethodTable.SETTINGS.length; row++) {
            Map<String, Object> parts = new LinkedHashMap<>();
            Map<String, List<Double>> lists = new LinkedHashMap<>();
            for (int place = 0; place < MethodValues.entryCount(record, row); place++) {
                Entry entry = MethodValues.entryAt(record, defaults, row, place);
                if (entry.kind == MethodTable.NUMBERS) {
                    lists.computeIfAbsent(entry.part, part -> new ArrayList<>()).add(entry.number);
                } else if (entry.kind != MethodValues.NO_VALUE) {
                    parts.put(entry.part, valueOf(entry));
                }
            }
            parts.putAll(lists);
            if (!parts.isEmpty()) {
                settings.put(MethodTable.SETTINGS[row].key, parts.getOrDefault("", parts));
            }
        }
        return settings;
    }

    private static Collection<?> items(Object value) {
        return value instanceof List ? (List<?>) value : Collections.singleton(value);
    }

    private static int set(Draft draft, String key, String part, Object value) {
        if (value instanceof Boolean) {
            return ufuq.core.Settings.setFlag(draft, key, part, (Boolean) value);
        }
        if (value instanceof String) {
            return ufuq.core.Settings.setText(draft, key, part, (String) value);
        }
        double number = value instanceof Number ? ((Number) value).doubleValue() : Double.NaN;
        return ufuq.core.Settings.setNumber(draft, key, part, number);
    }

    private static void check(int fault, String key, String part) {
        if (fault == 0) {
            return;
        }
        StringJoiner choices = new StringJoiner(", ", ": ", "").setEmptyValue("");
        for (Choice choice : MethodTable.CHOICES) {
            if (choice.key.equals(key)) {
                choices.add(choice.word);
            }
        }
        String setting = part.isEmpty() ? key : key + "." + part;
        throw new IllegalArgumentException(
            setting + " " + MethodChecks.faultMessage(fault) + choices
        );
    }

    private static Object valueOf(Entry entry) {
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
}
