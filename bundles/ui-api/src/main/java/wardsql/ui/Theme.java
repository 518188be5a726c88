package wardsql.ui;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Widget;

/** The window's colours, fonts and icons. It owns what it returns, which holds until it changes: ask again then. */
public interface Theme {
    boolean isDark();

    Color color(Role role);

    /** Takes {@code #rrggbb}, and lightens it in the dark theme. */
    Color color(String hex);

    /** For SQL and values. It follows the zoom. */
    Font code();

    Font bold();

    Font heading();

    Image icon(Icon icon, Color color);

    default Image icon(Icon icon, Role role) {
        return icon(icon, color(role));
    }

    /** Runs now, and whenever colours or fonts change, for as long as the widget lives. */
    void follow(Widget widget, Runnable apply);

    /** Keeps a control in two colours. */
    default <T extends Control> T paint(T control, Role background, Role foreground) {
        follow(control, () -> {
            control.setBackground(color(background));
            control.setForeground(color(foreground));
        });
        return control;
    }
}
