package wardsql.ui.workbench.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import wardsql.ui.Role;

/** The desktop's own colours, and the palette that they give when it asks for high contrast. */
record SystemColors(RGB surface, RGB panel, RGB text) {
    static SystemColors of(Display display) {
        return new SystemColors(
                display.getSystemColor(SWT.COLOR_LIST_BACKGROUND).getRGB(),
                display.getSystemColor(SWT.COLOR_WIDGET_BACKGROUND).getRGB(),
                display.getSystemColor(SWT.COLOR_LIST_FOREGROUND).getRGB());
    }

    static RGB mix(RGB from, RGB to, double share) {
        return new RGB(
                (int) Math.round(from.red + (to.red - from.red) * share),
                (int) Math.round(from.green + (to.green - from.green) * share),
                (int) Math.round(from.blue + (to.blue - from.blue) * share));
    }

    boolean isDark() {
        return surface.getHSB()[2] < text.getHSB()[2];
    }

    /** Colours that tell things apart, such as a chart's series or a pending change, keep their hue. */
    RGB inHighContrast(Role role) {
        int usual = role.rgb(isDark());
        RGB hue = new RGB(usual >> 16, (usual >> 8) & 0xff, usual & 0xff);
        return switch (role) {
            case SURFACE, STRIPE -> surface;
            case PANEL -> panel;
            case TEXT, MUTED -> text;
            case LINE -> mix(surface, text, 0.25);
            case SELECTION -> mix(surface, text, 0.16);
            case SUCCESS_SURFACE, WARNING_SURFACE, DANGER_SURFACE -> hue;
            default -> mix(hue, text, 0.4);
        };
    }
}
