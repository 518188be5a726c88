package wardsql.ui.workbench.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import wardsql.ui.Preferences;

/** Opens the window where it last was, if a screen is still there. */
final class WindowBounds {
    private static final String BOUNDS = "workbench.bounds";
    private static final String MAXIMIZED = "workbench.maximized";

    private WindowBounds() {}

    static void keep(Shell shell, Preferences preferences) {
        Rectangle screen = shell.getDisplay().getPrimaryMonitor().getClientArea();
        int width = Math.min(1280, screen.width);
        int height = Math.min(820, screen.height);
        shell.setMinimumSize(Math.min(640, width), Math.min(420, height));
        shell.setBounds(parse(preferences.get(BOUNDS, ""))
                .filter(saved -> Stream.of(shell.getDisplay().getMonitors())
                        .anyMatch(monitor -> monitor.getClientArea().intersects(saved)))
                .orElse(new Rectangle(
                        screen.x + (screen.width - width) / 2,
                        screen.y + (screen.height - height) / 2,
                        width,
                        height)));
        shell.setMaximized(preferences.number(MAXIMIZED, 0) == 1);
        shell.addListener(SWT.Dispose, event -> {
            Rectangle now = shell.getBounds();
            preferences.put(MAXIMIZED, shell.getMaximized() ? "1" : "");
            if (!shell.getMaximized()) {
                preferences.put(BOUNDS, now.x + " " + now.y + " " + now.width + " " + now.height);
            }
        });
    }

    private static Optional<Rectangle> parse(String text) {
        if (!text.matches("(-?\\d{1,6} ){3}\\d{1,6}")) {
            return Optional.empty();
        }
        int[] parts = Stream.of(text.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        return Optional.of(new Rectangle(parts[0], parts[1], parts[2], parts[3]));
    }
}
