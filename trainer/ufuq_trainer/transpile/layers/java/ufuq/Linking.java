package ufuq;

import java.util.function.BiPredicate;
import ufuq.core.Linked;

/** Keeps an app that takes its methods from {@link Methods} free of what they do not need. */
final class Linking {

    /** Null while every method is a preset as it came, which its name tells from the others. */
    private static volatile BiPredicate<Method, Method> byFile;

    private Linking() {}

    static void linkAll() {
        if (byFile != null) {
            return;
        }
        Linked.linkAll();
        // The first lambda of a program would take longer than its first day.
        byFile = new BiPredicate<Method, Method>() {
            @Override
            public boolean test(Method first, Method second) {
                return first.toJson().equals(second.toJson());
            }
        };
    }

    /** For two methods of one name. */
    static boolean haveSameSettings(Method first, Method second) {
        return first == second || byFile == null || byFile.test(first, second);
    }

    static Method lonePreset(ufuq.core.Method record, String title, String source, String checked) {
        record.title = title;
        record.source = source;
        record.checked = checked;
        return new Method(record.name, title, record);
    }
}
