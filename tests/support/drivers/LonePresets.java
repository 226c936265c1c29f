import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Prints whether each preset, in a program that has linked nothing else, gives what it gives by
 * name. The arguments are the class that has `year`, and then each preset's two names.
 */
public class LonePresets {

    public static void main(String[] words) throws Exception {
        String[] paths = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] urls = new URL[paths.length];
        for (int at = 0; at < urls.length; at++) {
            urls[at] = new File(paths[at]).toURI().toURL();
        }
        Method byName = year(Class.forName(words[0]));
        for (int at = 1; at < words.length; at += 2) {
            try (URLClassLoader fresh = new URLClassLoader(urls, null)) {
                Method alone = year(fresh.loadClass(words[0]));
                Object lone = alone.invoke(null, words[at], words[at + 1], true);
                System.out.println(lone.equals(byName.invoke(null, words[at], words[at + 1], false)));
            }
        }
    }

    static Method year(Class<?> owner) throws Exception {
        return owner.getMethod("year", String.class, String.class, boolean.class);
    }
}
