package ufuq;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import ufuq.core.Choice;
import ufuq.core.Draft;
import ufuq.core.Entries;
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

    static void give(Draft draft, String key, String part, Object value) {
        check(set(draft, key, part, value), key, part);
        if (value instanceof Map) {
            parts(value).forEach((name, each) -> give(draft, key, String.valueOf(name), each));
        } else if (value instanceof List) {
            ((List<?>) value).forEach(item -> give(draft, key, part, item));
        }
    }

    /** What a method's file holds. */
    static Map<String, Object> fileValues(ufuq.core.Method record) {
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Object> parts = values;
        List<Double> items = new ArrayList<>();
        for (Entries entry = new Entries(false); MethodValues.nextEntry(entry, record); ) {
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
        return values;
    }

    private static int set(Draft draft, String key, String part, Object value) {
        if (value == null) {
            return ufuq.core.Settings.clearPart(draft, key, part);
        }
        if (value instanceof Map) {
            return ufuq.core.Settings.startObject(draft, key, part);
        }
        if (value instanceof List) {
            return ufuq.core.Settings.startList(draft, key, part);
        }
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
}
