package wardsql.ui.workbench.internal;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Appearance;
import wardsql.ui.Icon;
import wardsql.ui.Preferences;
import wardsql.ui.Role;
import wardsql.ui.Theme;

/** The theme and fonts that the preferences name. */
final class WindowTheme implements Theme {
    static final int SMALLEST_FONT = 6;
    static final int LARGEST_FONT = 40;

    private static final String MODE = Appearance.THEME;
    private static final String FONT = Appearance.FONT;
    private static final String FONT_SIZE = Appearance.FONT_SIZE;

    /** Where light or dark comes from. */
    enum Mode {
        SYSTEM,
        LIGHT,
        DARK;

        String title() {
            return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        }
    }

    private record Drawing(Icon icon, Color color) {}

    private final Display display;
    private final Preferences preferences;
    private final SystemColors system;
    private final boolean systemIsDark;
    private final boolean highContrast;
    private final Map<Role, Color> colors = new EnumMap<>(Role.class);
    private final Map<Drawing, Image> icons = new HashMap<>();
    private final Map<FontData, Font> fonts = new HashMap<>();
    private final Listeners<Theme> followers = new Listeners<>();
    private final FontData systemFont;
    private boolean dark;
    private Font code;

    WindowTheme(Display display, Preferences preferences) {
        this.display = display;
        this.preferences = preferences;
        system = SystemColors.of(display);
        // SWT goes by the name of the desktop's theme, and overlooks one that GTK_THEME names.
        systemIsDark = Display.isSystemDarkTheme() || system.isDark();
        highContrast = display.getHighContrast()
                || String.valueOf(System.getenv("GTK_THEME")).contains("HighContrast");
        dark = systemIsDark;
        systemFont = display.getSystemFont().getFontData()[0];
        code = font(fontName(), fontSize(), SWT.NORMAL);
        chooseColors();
        display.disposeExec(() -> {
            icons.values().forEach(Image::dispose);
            fonts.values().forEach(Font::dispose);
        });
    }

    Mode mode() {
        return Stream.of(Mode.values())
                .filter(mode -> mode.name().equalsIgnoreCase(preferences.get(MODE, "")))
                .findFirst()
                .orElse(Mode.SYSTEM);
    }

    void setMode(Mode mode) {
        preferences.put(MODE, mode.name().toLowerCase(Locale.ROOT));
        chooseColors();
        followers.tell(this);
    }

    String fontName() {
        return preferences.get(
                FONT,
                switch (SWT.getPlatform()) {
                    case "cocoa" -> "Menlo";
                    case "win32" -> "Consolas";
                    default -> "Monospace";
                });
    }

    int fontSize() {
        return Math.max(SMALLEST_FONT, Math.min(LARGEST_FONT, preferences.number(FONT_SIZE, usualFontSize())));
    }

    int usualFontSize() {
        return systemFont.getHeight();
    }

    void setFont(String name, int size) {
        preferences.put(FONT, name);
        preferences.put(FONT_SIZE, String.valueOf(size));
        code = font(fontName(), fontSize(), SWT.NORMAL);
        followers.tell(this);
    }

    /** Follows preferences that were changed from outside. */
    void refresh() {
        chooseColors();
        code = font(fontName(), fontSize(), SWT.NORMAL);
        followers.tell(this);
    }

    Image applicationIcon() {
        return IconPainter.application(display);
    }

    private void chooseColors() {
        boolean wasDark = dark;
        dark = (highContrast || mode() == Mode.SYSTEM) ? systemIsDark : mode() == Mode.DARK;
        if (dark != wasDark) {
            darkenNativeParts();
        }
        for (Role role : Role.values()) {
            colors.put(role, highContrast ? new Color(system.inHighContrast(role)) : rgb(role.rgb(dark)));
        }
    }

    /** SWT has this call on each platform, but only in that platform's internal class. */
    private void darkenNativeParts() {
        try {
            Class.forName("org.eclipse.swt.internal." + SWT.getPlatform() + ".OS", true, SWT.class.getClassLoader())
                    .getMethod("setTheme", boolean.class)
                    .invoke(null, dark);
        } catch (ReflectiveOperationException e) {
            throw Failure.unexpected(e);
        }
    }

    private static Color rgb(int rgb) {
        return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
    }

    private Font font(String name, int size, int style) {
        return fonts.computeIfAbsent(new FontData(name, size, style), data -> new Font(display, data));
    }

    @Override
    public boolean isDark() {
        return dark;
    }

    @Override
    public Color color(Role role) {
        return requireNonNull(colors.get(role));
    }

    @Override
    public Color color(String hex) {
        Color color = rgb(Integer.decode(hex));
        float[] hsb = color.getRGB().getHSB();
        return dark ? new Color(new RGB(hsb[0], hsb[1] * 0.65f, 0.95f)) : color;
    }

    @Override
    public Font code() {
        return code;
    }

    @Override
    public Font bold() {
        return font(systemFont.getName(), systemFont.getHeight(), SWT.BOLD);
    }

    @Override
    public Font heading() {
        return font(systemFont.getName(), systemFont.getHeight() * 3 / 2, SWT.BOLD);
    }

    @Override
    public Image icon(Icon icon, Color color) {
        return icons.computeIfAbsent(new Drawing(icon, color), unused -> IconPainter.paint(display, icon, color));
    }

    @Override
    public void follow(Widget widget, Runnable apply) {
        Registration following = followers.add(unused -> {
            if (!widget.isDisposed()) {
                apply.run();
            }
        });
        widget.addListener(SWT.Dispose, event -> following.close());
        apply.run();
    }
}
