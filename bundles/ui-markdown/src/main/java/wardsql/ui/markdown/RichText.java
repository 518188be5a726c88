package wardsql.ui.markdown;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.markdown.Rich.Style;

/** Styled text that can be selected and copied, and whose links open on a click. */
class RichText extends StyledText {
    private static final int LINE_SPACING = 3;
    private static final int INDENT = 18;

    final Theme theme;
    private final Font thin;
    private Rich shown = Rich.plain("");
    private List<Block.Indent> indents = List.of();

    RichText(Composite parent, Theme theme, int style) {
        super(parent, SWT.MULTI | SWT.READ_ONLY | style);
        this.theme = theme;
        thin = new Font(getDisplay(), getFont().getFontData()[0].getName(), 1, SWT.NORMAL);
        setCaret(null);
        setMargins(0, 0, 0, 0);
        setLineSpacing(LINE_SPACING);
        setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        Widgets.contextMenu(
                this,
                menu -> Widgets.menuItem(
                        menu,
                        "Copy",
                        () -> Widgets.copy(this, getSelectionCount() > 0 ? getSelectionText() : getText())));
        addListener(SWT.Dispose, event -> thin.dispose());
        addListener(SWT.Paint, event -> paintQuotes(event.gc));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getSelectionCount() == 0) {
                int offset = getOffsetAtPoint(new Point(event.x, event.y));
                shown.runs().stream()
                        .filter(run -> run.styles().contains(Style.LINK) && run.start() <= offset && offset < run.end())
                        .map(run -> shown.text().substring(run.start(), run.end()))
                        .filter(Blocks::isWebAddress)
                        .forEach(Program::launch);
            }
        });
    }

    final void show(Block.Prose prose) {
        indents = prose.indents();
        show(prose.rich());
        GC gc = new GC(this);
        for (int line = 0; line < Math.min(indents.size(), getLineCount()); line++) {
            Block.Indent indent = indents.get(line);
            int left = indent.depth() * INDENT + (indent.quoted() ? Layouts.WIDE : 0);
            if (left > 0) {
                int marker = indent.marker().isEmpty() ? 0 : gc.stringExtent(indent.marker()).x;
                setLineIndent(line, 1, Math.max(0, left - marker));
                setLineWrapIndent(line, 1, Math.max(left, marker));
            }
        }
        gc.dispose();
    }

    final void show(Rich rich) {
        shown = rich;
        Point selection = getSelection();
        setText(rich.text());
        setStyleRanges(rich.runs().stream().map(this::range).toArray(StyleRange[]::new));
        if (selection.x < selection.y && selection.y <= getCharCount()) {
            setSelection(selection);
        }
    }

    final StyleRange range(Rich.Run run) {
        StyleRange range = new StyleRange(run.start(), run.end() - run.start(), null, null);
        for (Style style : run.styles()) {
            switch (style) {
                case BOLD -> range.fontStyle |= SWT.BOLD;
                case ITALIC -> range.fontStyle |= SWT.ITALIC;
                case HEADING -> range.font = theme.heading();
                case SPACE -> range.font = thin;
                case MUTED -> range.foreground = theme.color(Role.MUTED);
                case CODE -> {
                    range.font = theme.code();
                    range.background = theme.color(Role.PANEL);
                }
                case LINK -> {
                    range.foreground = theme.color(Role.ACCENT);
                    range.underline = true;
                    range.underlineStyle = SWT.UNDERLINE_LINK;
                }
            }
        }
        return range;
    }

    private void paintQuotes(GC gc) {
        gc.setBackground(theme.color(Role.LINE));
        for (int line = 0; line < Math.min(indents.size(), getLineCount()); line++) {
            if (indents.get(line).quoted()) {
                gc.fillRectangle(0, getLinePixel(line), 3, getLinePixel(line + 1) - getLinePixel(line));
            }
        }
    }
}
