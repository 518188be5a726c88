package wardsql.launcher;

import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/** Loads the window's classes without a display, so that the build can put them in a class archive. */
final class WindowRehearsal {
    private static final Pattern WANTED = Pattern.compile(
            "(wardsql/(ui|data)/.*|org/eclipse/swt/((widgets|graphics|custom|layout|events|dnd|accessibility|internal(/(gtk3?|cairo|cocoa))?)/)?[^/]*"
                    + "|org/eclipse/(jface/text|text/undo|core/commands/operations)/[^/]*)\\.class");

    private WindowRehearsal() {}

    static boolean isWanted() {
        return "window".equals(System.getProperty("wardsql.rehearse"));
    }

    static void loadClasses(Bundle bundle) {
        Enumeration<URL> entries = bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null
                ? bundle.findEntries("/", "*.class", true)
                : null;
        for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
            String path = entry.getPath().substring(1);
            if (WANTED.matcher(path).matches()) {
                try {
                    // Only a class that is linked is archived. Reflection links it without running its initialiser.
                    var unused = bundle.loadClass(
                                    path.replaceFirst("\\.class$", "").replace('/', '.'))
                            .getDeclaredConstructors();
                } catch (ClassNotFoundException | LinkageError e) {
                    // It needs an optional library, so the window does not use it.
                }
            }
        }
    }
}
