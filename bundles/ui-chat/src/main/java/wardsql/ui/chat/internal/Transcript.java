package wardsql.ui.chat.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.chat.Chat;
import wardsql.api.engine.LexicalRule;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.markdown.CodeButton;
import wardsql.ui.markdown.MarkdownView;

/** A conversation's latest entries. Earlier ones get controls only on request, so its length costs nothing. */
final class Transcript {
    private static final int PAGE = 20;

    final Scroller control;
    private final Notice cut;

    private final Theme theme;
    private final List<CodeButton> buttons;
    private final UnaryOperator<String> titleOfBackend;
    private final List<EntryRow> rows = new ArrayList<>();
    private final List<MarkdownView> views = new ArrayList<>();
    private Set<LexicalRule> rules = Set.of();
    private List<Chat.Entry> entries = List.of();
    private int first;
    private @Nullable Control earlier;

    Transcript(Composite parent, Theme theme, List<CodeButton> buttons, UnaryOperator<String> titleOfBackend) {
        this.theme = theme;
        this.buttons = buttons;
        this.titleOfBackend = titleOfBackend;
        control = Layouts.fill(new Scroller(parent, theme, this::dropOldestRow));
        cut = new Notice(parent, theme);
    }

    void setRules(Set<LexicalRule> newRules) {
        rules = newRules;
        views.forEach(view -> view.setRules(newRules));
    }

    void clear() {
        cut.clear();
        rows.forEach(Control::dispose);
        rows.clear();
        entries = List.of();
        first = 0;
        offerEarlier();
        control.follow();
    }

    void show(List<Chat.Entry> fresh) {
        if (fresh.size() < entries.size() || fresh.size() - entries.size() > PAGE) {
            clear();
        }
        if (rows.isEmpty()) {
            first = Math.max(0, fresh.size() - PAGE);
        }
        entries = fresh;
        while (first + rows.size() < fresh.size()) {
            rows.add(newRow());
            // Not while the user is reading further up.
            while (control.isFollowing() && rows.size() > PAGE) {
                dropOldestRow();
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).show(fresh.get(first + i), speaker(first + i));
        }
        offerEarlier();
    }

    /** Shows or hides the details of the last call. */
    void toggleLastCall() {
        for (int i = rows.size() - 1; i >= 0; i--) {
            if (entries.get(first + i) instanceof Chat.Entry.Call) {
                rows.get(i).toggle();
                return;
            }
        }
    }

    boolean hasEarlier() {
        return first > 0;
    }

    void showEarlier() {
        control.holdPlace();
        for (int added = 0; added < PAGE && first > 0; added++) {
            EntryRow row = newRow();
            row.moveAbove(rows.get(0));
            rows.add(0, row);
            first--;
        }
        show(entries);
    }

    private void dropOldestRow() {
        if (rows.size() <= 1) {
            cut.warning("This answer is too long to show whole. Ask for the rest in parts.");
        } else {
            cut.clear();
            rows.remove(0).dispose();
            first++;
            offerEarlier();
            control.content.requestLayout();
        }
    }

    private EntryRow newRow() {
        return new EntryRow(control, theme, parent -> {
            MarkdownView view = new MarkdownView(parent, theme, buttons);
            view.setRules(rules);
            views.add(view);
            view.addListener(SWT.Dispose, event -> views.remove(view));
            return view;
        });
    }

    /** An answer is named where another backend has taken over. */
    private String speaker(int index) {
        if (entries.get(index) instanceof Chat.Entry.Answer answer) {
            for (int i = index - 1; i >= 0; i--) {
                if (entries.get(i) instanceof Chat.Entry.Answer before) {
                    return before.backend().equals(answer.backend()) ? "" : titleOfBackend.apply(answer.backend());
                }
            }
        }
        return "";
    }

    private void offerEarlier() {
        if (first > 0 && earlier == null) {
            ToolButton button = new ToolButton(
                    control.content,
                    theme,
                    Icon.UP,
                    "Show earlier messages",
                    "Show earlier messages",
                    this::showEarlier);
            button.setRole(Role.MUTED);
            button.moveAbove(null);
            button.requestLayout();
            earlier = button;
        } else if (first == 0 && earlier != null) {
            earlier.dispose();
            earlier = null;
        }
    }
}
