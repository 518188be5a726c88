package wardsql.ui.editor.internal.pane;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.text.Span;

/** Finds and replaces plain text. */
final class FindBar {
    private final StyledText widget;
    private final Composite bar;
    private final Composite replacing;
    private final Text wanted;
    private final Text replacement;
    private final Button matchCase;
    private final Label count;
    private final Consumer<Optional<Pattern>> highlight;
    private Span lastMatch = new Span(0, 0);

    FindBar(Composite parent, Workbench workbench, StyledText widget, Consumer<Optional<Pattern>> highlight) {
        this.widget = widget;
        this.highlight = highlight;
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        bar = Layouts.box(parent, 1, Layouts.TIGHT, Layouts.TIGHT);
        Composite finding = Layouts.box(bar, 6, 0, Layouts.GAP);
        wanted = widgets.search(finding, "Find", text -> step(0));
        count = widgets.label(finding, "", Role.MUTED);
        matchCase = new Button(finding, SWT.CHECK);
        matchCase.setText("Match case");
        matchCase.addListener(SWT.Selection, event -> step(0));
        new ToolButton(finding, theme, Icon.UP, "", "Previous (Shift+Enter)", () -> step(-1));
        new ToolButton(finding, theme, Icon.DOWN, "", "Next (Enter)", () -> step(1));
        new ToolButton(finding, theme, Icon.CLOSE, "", "Close (Esc)", this::close);
        replacing = Layouts.box(bar, 4, 0, Layouts.GAP);
        replacement = widgets.field(replacing, "Replace with", SWT.NONE);
        widgets.button(replacing, "Replace", this::replace);
        widgets.button(replacing, "Replace all", this::replaceAll);
        bar.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                close();
            }
        });
        wanted.addListener(
                SWT.Traverse,
                event -> event.doit &=
                        !(event.detail == SWT.TRAVERSE_TAB_NEXT && replacing.getVisible() && replacement.setFocus()));
        for (Text field : List.of(wanted, replacement)) {
            field.addListener(SWT.KeyDown, event -> {
                if (event.keyCode == SWT.ESC) {
                    close();
                } else if (event.character == SWT.CR && field.equals(replacement)) {
                    replace();
                } else if (event.character == SWT.CR) {
                    step((event.stateMask & SWT.SHIFT) == 0 ? 1 : -1);
                }
            });
        }
    }

    void open(boolean withReplace) {
        String selected = widget.getSelectionText();
        if (!selected.isEmpty() && selected.lines().count() == 1) {
            wanted.setText(selected);
        }
        Layouts.show(replacing, withReplace);
        Layouts.show(bar, true);
        bar.requestLayout();
        highlight();
        wanted.selectAll();
        wanted.setFocus();
    }

    boolean isLastMatch(Span span) {
        return span.equals(lastMatch);
    }

    private void close() {
        Layouts.show(bar, false);
        highlight.accept(Optional.empty());
        widget.setFocus();
    }

    private void highlight() {
        highlight.accept(wanted.getCharCount() == 0 ? Optional.empty() : Optional.of(pattern()));
    }

    private Matcher matcher(String text) {
        return pattern().matcher(text);
    }

    private Pattern pattern() {
        int flags = matchCase.getSelection() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
        return Pattern.compile(wanted.getText(), Pattern.LITERAL | flags);
    }

    /** Goes to the match at or after the selection's start, or one further or back, around the ends. */
    private void step(int direction) {
        highlight();
        int[] starts = wanted.getCharCount() == 0
                ? new int[0]
                : matcher(widget.getText())
                        .results()
                        .mapToInt(MatchResult::start)
                        .toArray();
        int index = 0;
        if (starts.length > 0) {
            int found = Arrays.binarySearch(starts, widget.getSelection().x);
            index = Math.floorMod(found >= 0 ? found + direction : -found - 1 + Math.min(0, direction), starts.length);
            lastMatch = new Span(starts[index], starts[index] + wanted.getText().length());
            widget.setSelection(lastMatch.start(), lastMatch.end());
        }
        setCount(
                starts.length > 0 ? (index + 1) + " of " + starts.length : wanted.getCharCount() > 0 ? "No match" : "");
    }

    private void replace() {
        if (wanted.getCharCount() > 0 && matcher(widget.getSelectionText()).matches()) {
            int end = widget.getSelection().x + replacement.getText().length();
            widget.insert(replacement.getText());
            widget.setSelection(end);
        }
        step(0);
    }

    private void replaceAll() {
        String text = widget.getText();
        long matches = wanted.getCharCount() == 0 ? 0 : matcher(text).results().count();
        if (matches > 0) {
            int top = widget.getTopIndex();
            widget.replaceTextRange(
                    0, text.length(), matcher(text).replaceAll(Matcher.quoteReplacement(replacement.getText())));
            widget.setTopIndex(top);
        }
        setCount(matches + " replaced");
    }

    private void setCount(String text) {
        count.setText(text);
        count.requestLayout();
    }
}
