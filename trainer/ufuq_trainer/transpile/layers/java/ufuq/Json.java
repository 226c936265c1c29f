package ufuq;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Reads and writes JSON as maps and lists, since Java has nothing for it that Android has too. */
final class Json {

    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    // Windows editors begin a file with the last.
    private static final String SPACES = " \t\r\n\ufeff";

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** The core checks the text, so the reader below meets no mistake. */
    static Object parse(String text) {
        RecordsSteps.checkJson(text);
        return new Json(text).value();
    }

    /** A copy of an object's members, or none for any other value. */
    static Map<Object, Object> members(Object value) {
        return value instanceof Map ? new LinkedHashMap<>((Map<?, ?>) value) : new LinkedHashMap<>();
    }

    /** NaN, which the core refuses, for what is no number. */
    static double number(Object value) {
        return value instanceof Number ? ((Number) value).doubleValue() : Double.NaN;
    }

    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner entries = new StringJoiner(", ", "{", "}");
            ((Map<?, ?>) value).forEach((key, each) ->
                entries.add(write(key) + ": " + write(each))
            );
            return entries.toString();
        }
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            ((List<?>) value).forEach(each -> items.add(write(each)));
            return items.toString();
        }
        if (!(value instanceof String)) {
            return String.valueOf(value);
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : ((String) value).toCharArray()) {
            if (each < ' ' || Character.isSurrogate(each)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) each));
            } else {
                quoted.append(each == '"' || each == '\\' ? "\\" : "").append(each);
            }
        }
        return quoted.append('"').toString();
    }

    private Object value() {
        if (take('{')) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (; !take('}'); take(',')) {
                Object key = value();
                take(':');
                entries.put(key, value());
            }
            return entries;
        }
        if (take('[')) {
            List<Object> items = new ArrayList<>();
            for (; !take(']'); take(',')) {
                items.add(value());
            }
            return items;
        }
        return take('"') ? string() : word();
    }

    private Object word() {
        int start = at;
        while (at < text.length() && (SPACES + ",]}").indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        }
        return word.equals("null") ? null : Double.valueOf(word);
    }

    /** The rest of a string whose opening quote has been taken. */
    private String string() {
        StringBuilder string = new StringBuilder();
        for (char each = text.charAt(at++); each != '"'; each = text.charAt(at++)) {
            string.append(each == '\\' ? escaped(text.charAt(at++)) : each);
        }
        return string.toString();
    }

    private char escaped(char letter) {
        if (letter != 'u') {
            return ESCAPED.charAt(ESCAPES.indexOf(letter));
        }
        at += 4;
        return (char) Integer.parseInt(text.substring(at - 4, at), 16);
    }

    private boolean take(char mark) {
        while (SPACES.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        boolean isFound = text.charAt(at) == mark;
        at += isFound ? 1 : 0;
        return isFound;
    }
}
