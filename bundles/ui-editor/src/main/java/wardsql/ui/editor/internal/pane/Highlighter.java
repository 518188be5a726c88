package wardsql.ui.editor.internal.pane;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.ui.Colouring;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.text.Mark;
import wardsql.ui.editor.internal.text.Span;
import wardsql.ui.editor.internal.text.Statements;

/** Colours and marks the lines that are drawn. Lexing and lint follow the text on another thread. */
final class Highlighter implements IDocumentListener {
    private static final int CHARACTERS_PER_MILLI_OF_WAIT = 4000;
    private static final int LINT_MILLIS = 700;

    private static final int MOST_LINTED = 20;
    private static final int LONGEST_LINTED = 20_000;
    private static final int LONGEST_COLOURED_LINE = 5000;
    private static final Span NOWHERE = new Span(0, 0);

    private final StyledText widget;
    private final IDocument document;
    private final Workbench workbench;
    private final Theme theme;
    private final Debounce<Colouring> lexing;
    private final Debounce<List<Mark>> linting;
    private Colouring colouring = new Colouring();
    private List<Mark> marks = List.of();
    private Span flashed = NOWHERE;
    private Span kept = NOWHERE;
    private Optional<Pattern> sought = Optional.empty();

    Highlighter(StyledText widget, IDocument document, Workbench workbench, Dialect dialect, boolean isSql) {
        this.widget = widget;
        this.document = document;
        this.workbench = workbench;
        theme = workbench.theme();
        lexing = new Debounce<>(
                workbench,
                widget,
                () -> {
                    String text = document.get();
                    return () -> Colouring.of(isSql ? text : "", dialect.rules());
                },
                fresh -> {
                    colouring = fresh;
                    restyle();
                },
                failure -> {});
        linting = new Debounce<>(
                workbench,
                widget,
                () -> {
                    String text = document.get();
                    Span visible = visible();
                    int caret = widget.getCaretOffset();
                    // The word that was typed last is no fault yet: the statement may just be unfinished.
                    return () -> (isSql ? lint(text, visible, dialect) : List.<Mark>of())
                            .stream()
                                    .filter(mark -> !mark.isError()
                                            || caret < mark.span().end()
                                            || !text.substring(mark.span().end(), caret)
                                                    .isBlank())
                                    .toList();
                },
                fresh -> {
                    setMarks(fresh);
                    tellMarkAt(widget.getCaretOffset());
                },
                failure -> {});
        document.addPrenotifiedDocumentListener(this);
        widget.addLineStyleListener(this::style);
        widget.addLineBackgroundListener(event -> {
            int lineEnd = event.lineOffset + event.lineText.length();
            if (Stream.of(flashed, kept).anyMatch(span -> event.lineOffset < span.end() && lineEnd >= span.start())) {
                event.lineBackground = theme.color(Role.SUCCESS_SURFACE);
            }
        });
        widget.addListener(SWT.MouseMove, event -> explain(event.y));
        widget.addCaretListener(event -> tellMarkAt(event.caretOffset));
        theme.follow(widget, this::restyle);
        lexing.after(0);
    }

    private static List<Mark> lint(String text, Span visible, Dialect dialect) {
        Set<LexicalRule> rules = dialect.rules();
        Span near = new Span(visible.start() - LONGEST_LINTED, visible.end() + LONGEST_LINTED);
        return Statements.in(text, Statements.betweenSemicolons(text, near, rules), rules).stream()
                .filter(span -> span.end() >= visible.start()
                        && span.start() <= visible.end()
                        && span.length() <= LONGEST_LINTED)
                .limit(MOST_LINTED)
                .flatMap(span -> Mark.lint(span.in(text), span.start(), rules, dialect.database()).stream())
                .toList();
    }

    List<Mark> marks() {
        return marks;
    }

    void refresh() {
        lexing.after(0);
        setMarks(List.of());
    }

    void show(Mark mark) {
        linting.cancel();
        setMarks(List.of(mark));
    }

    void showMatches(Optional<Pattern> pattern) {
        sought = pattern;
        restyle();
    }

    void keep(Span span) {
        kept = span.length() == 0 ? NOWHERE : span;
        widget.redraw();
    }

    void flash(Span span, int millis) {
        flashed = span;
        setMarks(marks.stream().filter(mark -> !mark.isError()).toList());
        widget.redraw();
        widget.getDisplay().timerExec(millis, () -> {
            flashed = flashed.equals(span) ? NOWHERE : flashed;
            if (!widget.isDisposed()) {
                widget.redraw();
            }
        });
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
        if (kept.length() > 0) {
            keep(NOWHERE);
        }
        colouring.edited(
                event.getOffset(),
                event.getLength(),
                event.getText() == null ? 0 : event.getText().length());
        marks = marks.stream()
                .filter(mark -> mark.span().end() < event.getOffset())
                .toList();
        lexing.after(document.getLength() / CHARACTERS_PER_MILLI_OF_WAIT);
        linting.after(LINT_MILLIS);
    }

    private void setMarks(List<Mark> fresh) {
        marks = fresh;
        restyle();
    }

    /** The widget keeps the layout of the lines that it shows until they are said to have changed. */
    private void restyle() {
        Span visible = visible();
        widget.redrawRange(visible.start(), visible.length(), true);
        widget.redraw();
    }

    private Span visible() {
        int last = Math.min(widget.getLineCount() - 1, widget.getLineIndex(widget.getClientArea().height) + 1);
        return new Span(
                widget.getOffsetAtLine(Math.max(0, Math.min(last, widget.getTopIndex() - 1))),
                widget.getOffsetAtLine(last) + widget.getLine(last).length());
    }

    private void style(LineStyleEvent event) {
        int from = event.lineOffset;
        int length = Math.min(LONGEST_COLOURED_LINE, event.lineText.length());
        @Nullable Role[] inks = new Role[length];
        @Nullable Role[] squiggles = new Role[length];
        colouring.paint(from, from + length, (start, end, role) -> Arrays.fill(inks, start - from, end - from, role));
        for (Mark mark : marks) {
            int start = Math.max(0, mark.span().start() - from);
            int end = Math.min(length, mark.span().end() - from);
            if (start < end) {
                Arrays.fill(squiggles, start, end, mark.isError() ? Role.DANGER : Role.WARNING);
            }
        }
        boolean[] found = new boolean[length];
        sought.ifPresent(pattern -> pattern.matcher(event.lineText)
                .region(0, length)
                .results()
                .forEach(match -> Arrays.fill(found, match.start(), match.end(), true)));
        List<StyleRange> styles = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= length; end++) {
            if (end == length
                    || inks[end] != inks[start]
                    || squiggles[end] != squiggles[start]
                    || found[end] != found[start]) {
                styles.add(range(from + start, end - start, inks[start], squiggles[start], found[start]));
                start = end;
            }
        }
        event.styles = styles.toArray(StyleRange[]::new);
    }

    private StyleRange range(int start, int length, @Nullable Role ink, @Nullable Role squiggle, boolean found) {
        StyleRange range = new StyleRange(
                start, length, ink == null ? null : theme.color(ink), found ? theme.color(Role.WARNING_SURFACE) : null);
        if (squiggle != null) {
            range.underline = true;
            range.underlineStyle = SWT.UNDERLINE_ERROR;
            range.underlineColor = theme.color(squiggle);
        }
        return range;
    }

    private Stream<Mark> marksOn(int line) {
        return marks.stream()
                .filter(mark -> widget.getLineAtOffset(Math.min(mark.span().start(), widget.getCharCount())) == line);
    }

    private void tellMarkAt(int caret) {
        marksOn(widget.getLineAtOffset(Math.min(caret, widget.getCharCount())))
                .findFirst()
                .ifPresent(mark -> workbench.tell(mark.message()));
    }

    /** Gives the marks of the line under the pointer as a tooltip. */
    private void explain(int y) {
        String tip = marksOn(widget.getLineIndex(y))
                .map(mark -> Widgets.plain(mark.message()))
                .collect(joining("\n"));
        if (!tip.equals(widget.getToolTipText())) {
            widget.setToolTipText(tip);
        }
    }
}
