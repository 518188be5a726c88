package wardsql.ui.chat.internal;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.chat.Chat;
import wardsql.api.policy.Visible;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.WrappingColumn;
import wardsql.ui.markdown.MarkdownView;

/** One entry of the transcript. */
final class EntryRow extends Composite {
    private static final int LONGEST_SUMMARY = 40;
    private static final int LONGEST_QUESTION = 10_000;

    private final Scroller scroller;
    private final Theme theme;
    private final Function<Composite, MarkdownView> markdown;
    private Chat.@Nullable Entry shown;
    private @Nullable MarkdownView answer;
    private boolean expanded;

    EntryRow(Scroller scroller, Theme theme, Function<Composite, MarkdownView> markdown) {
        super(scroller.content, SWT.NONE);
        this.scroller = scroller;
        this.theme = theme;
        this.markdown = markdown;
        setLayout(new WrappingColumn(0, Layouts.GAP));
    }

    /** Text that wraps and can be selected. */
    static StyledText text(Composite parent, Theme theme, String text, Role surface, Role ink) {
        StyledText control = theme.paint(new StyledText(parent, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY), surface, ink);
        control.setCaret(null);
        control.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        control.setText(text);
        return control;
    }

    /** Takes the name to put above an answer, or an empty one. */
    void show(Chat.Entry entry, String speaker) {
        if (entry.equals(shown)) {
            return;
        }
        shown = entry;
        if (answer != null && entry instanceof Chat.Entry.Answer more) {
            answer.setText(more.text());
            return;
        }
        answer = null;
        Stream.of(getChildren()).forEach(Control::dispose);
        if (entry instanceof Chat.Entry.Question question) {
            String text = question.text();
            text(
                    Card.column(this, theme, Role.SELECTION),
                    theme,
                    text.length() > LONGEST_QUESTION ? text.substring(0, LONGEST_QUESTION) + "…" : text,
                    Role.SELECTION,
                    Role.TEXT);
        } else if (entry instanceof Chat.Entry.Answer first) {
            if (!speaker.isEmpty()) {
                new Widgets(theme).label(this, speaker, Role.MUTED);
            }
            answer = markdown.apply(this);
            answer.setText(first.text());
        } else if (entry instanceof Chat.Entry.Call call) {
            showCall(call);
        } else if (entry instanceof Chat.Entry.Problem problem) {
            text(
                    Card.column(this, theme, Role.DANGER_SURFACE),
                    theme,
                    problem.message(),
                    Role.DANGER_SURFACE,
                    Role.DANGER);
        } else if (entry instanceof Chat.Entry.Note note) {
            new Widgets(theme).label(this, note.text(), Role.MUTED).setAlignment(SWT.CENTER);
        }
        getChildren()[0].requestLayout();
    }

    /** Shows or hides a call's SQL and result. */
    void toggle() {
        if (shown instanceof Chat.Entry.Call call) {
            boolean focused = getChildren()[0].isFocusControl();
            expanded = !expanded;
            scroller.keepInView(this);
            shown = null;
            show(call, "");
            if (focused) {
                getChildren()[0].setFocus();
            }
        }
    }

    private void showCall(Chat.Entry.Call call) {
        Optional<String> sql = CallDetails.sql(call.arguments());
        String others = CallDetails.others(call.arguments());
        boolean running = call.result().isEmpty();
        ToolButton header = new ToolButton(
                this,
                theme,
                running ? Icon.DOT : call.isError() ? Icon.WARNING : Icon.CHECK,
                Visible.line(Widgets.oneLine(
                                call.tool()
                                        + (running ? "… " : " ")
                                        + sql.or(() -> Optional.of(others))
                                                .filter(text -> !text.isEmpty())
                                                .map(text -> "· " + text)
                                                .orElse(""),
                                LONGEST_SUMMARY))
                        + (expanded ? "  ▾" : "  ▸"),
                (expanded ? "Hide" : "Show") + " this call's details",
                () -> getDisplay().asyncExec(() -> {
                    if (!isDisposed()) {
                        toggle();
                    }
                }));
        header.setRole(running ? Role.ACCENT : call.isError() ? Role.DANGER : Role.MUTED);
        if (expanded) {
            sql.ifPresent(text -> markdown.apply(this).setCode("sql", text));
            if (!others.isEmpty()) {
                text(this, theme, CallDetails.message(others, false), Role.SURFACE, Role.MUTED);
            }
            call.result().ifPresent(result -> showResult(result, call.isError()));
        }
    }

    private void showResult(String result, boolean isError) {
        CallDetails.rows(result)
                .ifPresentOrElse(
                        rows -> {
                            markdown.apply(this).setTable(rows.table());
                            int listed = rows.table().size() - 1;
                            new Widgets(theme)
                                    .label(
                                            this,
                                            (listed < rows.count() ? "The first " + listed + " of " : "")
                                                    + Widgets.count(rows.count(), "row"),
                                            Role.MUTED);
                        },
                        () -> {
                            Role surface = isError ? Role.DANGER_SURFACE : Role.PANEL;
                            text(
                                    Card.column(this, theme, surface),
                                    theme,
                                    CallDetails.message(result, isError),
                                    surface,
                                    isError ? Role.DANGER : Role.TEXT);
                        });
    }
}
