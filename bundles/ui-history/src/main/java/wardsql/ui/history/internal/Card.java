package wardsql.ui.history.internal;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/**
 * What a row of a {@link CardList} shows: a line of SQL, with a heading above it and perhaps an outcome below.
 *
 * @param role the colour of the icon and the title
 * @param detail follows the title
 * @param time ends the heading
 */
record Card(
        Icon icon, Role role, String title, String detail, String time, String sql, String outcome, boolean failed) {
    private static final int ICON = 16;
    private static final int LONGEST = 160;

    static int height(GC gc, Theme theme, boolean withOutcome) {
        int text = gc.getFontMetrics().getHeight();
        gc.setFont(theme.code());
        return (withOutcome ? 2 * text : text) + gc.getFontMetrics().getHeight() + 2 * Layouts.GAP;
    }

    /** For screen readers and tooltips. */
    String inWords() {
        return Stream.of(title, detail, time, outcome)
                        .filter(part -> !part.isEmpty())
                        .map(part -> Widgets.oneLine(part, LONGEST))
                        .collect(joining(" · "))
                + "\n" + Widgets.oneLine(sql, 3 * LONGEST);
    }

    void paint(GC gc, Theme theme, Font font, Rectangle area) {
        int left = area.x + Layouts.GAP + ICON + Layouts.TIGHT;
        int right = area.x + area.width - Layouts.WIDE;
        int top = area.y + Layouts.GAP - 2;
        Color muted = theme.color(Role.MUTED);
        gc.setFont(font);
        int lineHeight = gc.getFontMetrics().getHeight();
        int iconDrop = (lineHeight - ICON) / 2;
        gc.drawImage(theme.icon(icon, role), area.x + Layouts.GAP, top + iconDrop);
        int timeLeft = right - gc.stringExtent(time).x;
        draw(gc, muted, time, timeLeft, top, right);
        int end = timeLeft - Layouts.GAP;
        int next = draw(gc, theme.color(role), title, left, top, detail.isEmpty() ? end : (left + 2 * end) / 3);
        draw(gc, muted, detail, next + Layouts.GAP, top, end);

        int outcomeTop = area.y + area.height - lineHeight - Layouts.GAP + 1;
        draw(gc, failed ? theme.color(Role.DANGER) : muted, outcome, left, outcomeTop, right);
        if (failed) {
            gc.drawImage(theme.icon(Icon.WARNING, Role.DANGER), area.x + Layouts.GAP, outcomeTop + iconDrop);
        }
        gc.setFont(theme.code());
        draw(gc, outcome.isEmpty() ? muted : theme.color(Role.TEXT), sql, left, top + lineHeight + 2, right);
    }

    /** Draws as much as fits, and returns where it ends. */
    private static int draw(GC gc, Color color, String text, int x, int y, int right) {
        String shown = Widgets.oneLine(text, LONGEST);
        int width = gc.stringExtent(shown).x;
        while (width > Math.max(0, right - x) && shown.length() > 1) {
            int fitting = Math.max(0, Math.min(shown.length() - 2, shown.length() * (right - x) / width));
            shown = shown.substring(
                            0, fitting > 0 && Character.isLowSurrogate(shown.charAt(fitting)) ? fitting - 1 : fitting)
                    + "…";
            width = gc.stringExtent(shown).x;
        }
        gc.setForeground(color);
        gc.drawString(shown, x, y, true);
        return x + width;
    }
}
