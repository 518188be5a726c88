package wardsql.ui.editor.internal.pane;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.editor.internal.text.Mark;

/** Line numbers in the text's left margin, in the colour of a mark where a line has one. */
final class Gutter {
    private static final int LEAST_DIGITS = 2;

    private final StyledText widget;
    private final Theme theme;
    private final Supplier<List<Mark>> marks;
    private int digits;

    private Gutter(StyledText widget, Theme theme, Supplier<List<Mark>> marks) {
        this.widget = widget;
        this.theme = theme;
        this.marks = marks;
    }

    static void attach(StyledText widget, Theme theme, Supplier<List<Mark>> marks) {
        Gutter gutter = new Gutter(widget, theme, marks);
        theme.follow(widget, gutter::resize);
        widget.addPaintListener(event -> gutter.paint(event.gc));
        widget.addModifyListener(event -> {
            if (gutter.digits != gutter.neededDigits()) {
                gutter.resize();
            }
        });
        widget.addCaretListener(event -> gutter.redraw());
        widget.addModifyListener(event -> gutter.redraw());
    }

    private int neededDigits() {
        return Math.max(LEAST_DIGITS, String.valueOf(widget.getLineCount()).length());
    }

    private void resize() {
        digits = neededDigits();
        widget.setMargins(
                Layouts.characters(widget, digits) + Layouts.GAP + Layouts.MARGIN, Layouts.GAP, Layouts.GAP, 0);
    }

    private void redraw() {
        widget.redraw(0, 0, widget.getLeftMargin(), widget.getClientArea().height, false);
    }

    private void paint(GC gc) {
        Map<Integer, Role> roles = new HashMap<>();
        roles.put(widget.getLineAtOffset(widget.getCaretOffset()), Role.TEXT);
        for (Mark mark : marks.get()) {
            roles.put(
                    widget.getLineAtOffset(Math.min(mark.span().start(), widget.getCharCount())),
                    mark.isError() ? Role.DANGER : Role.WARNING);
        }
        gc.setFont(theme.code());
        int last = widget.getLineIndex(widget.getClientArea().height);
        for (int line = widget.getLineIndex(0); line <= last; line++) {
            String number = String.valueOf(line + 1);
            gc.setForeground(theme.color(roles.getOrDefault(line, Role.MUTED)));
            gc.drawString(
                    number,
                    widget.getLeftMargin() - Layouts.MARGIN - gc.stringExtent(number).x,
                    widget.getLinePixel(line),
                    true);
        }
    }
}
