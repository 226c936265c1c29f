package ufuq;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Reads and writes JSON as maps and lists, since Java has nothing for it that Android has too. */
final class Json {

    private static final int MOST_DEPTH = 16;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    private static final String NUMBER = "-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?";

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        Json reader = new Json(text);
        reader.take("\ufeff"); // Windows editors begin a file with it
        Object value = reader.value(0);
        reader.skipSpace();
        reader.expect(reader.at == text.length());
        return value;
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

    private Object value(int depth) {
        if (depth > MOST_DEPTH) {
            throw new IllegalArgumentException("the JSON is nested too deeply");
        }
        if (take("{")) {
            Map<String, Object> entries = new LinkedHashMap<>();
            for (boolean more = !take("}"); more; more = hasMore("}")) {
                expect(take("\""));
                String key = string();
                expect(take(":"));
                entries.put(key, value(depth + 1));
            }
            return entries;
        }
        if (take("[")) {
            List<Object> items = new ArrayList<>();
            for (boolean more = !take("]"); more; more = hasMore("]")) {
                items.add(value(depth + 1));
            }
            return items;
        }
        return take("\"") ? string() : word();
    }

    private boolean hasMore(String closing) {
        boolean more = take(",");
        expect(more || take(closing));
        return more;
    }

    private Object word() {
        int start = at;
        while (at < text.length() && " \t\r\n,]}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        }
        expect(word.equals("null") || word.matches(NUMBER));
        return word.equals("null") ? null : Double.valueOf(word);
    }

    /** The rest of a string whose opening quote has been taken. */
    private String string() {
        StringBuilder string = new StringBuilder();
        for (char each = next(); each != '"'; each = next()) {
            string.append(each == '\\' ? escaped(next()) : each);
        }
        return string.toString();
    }

    private char escaped(char letter) {
        if (letter != 'u') {
            expect(ESCAPES.indexOf(letter) >= 0);
            return ESCAPED.charAt(ESCAPES.indexOf(letter));
        }
        String digits = new String(new char[] { next(), next(), next(), next() });
        expect(digits.matches("[0-9a-fA-F]{4}"));
        return (char) Integer.parseInt(digits, 16);
    }

    private char next() {
        expect(at < text.length() && text.charAt(at) >= ' ');
        return text.charAt(at++);
    }

    private boolean take(String mark) {
        skipSpace();
        boolean found = text.startsWith(mark, at);
        at += found ? mark.length() : 0;
        return found;
    }

    private void skipSpace() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }

    private void expect(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("this is not JSON: see character " + (at + 1));
        }
    }
}
