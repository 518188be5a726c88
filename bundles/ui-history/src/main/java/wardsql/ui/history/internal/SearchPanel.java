package wardsql.ui.history.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.api.Failure;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;

/** The frame of both views: a search field, a bar, and a list or else the reason why there is none. */
final class SearchPanel<T> extends Composite {
    final Text search;
    final Composite bar;
    final Notice notice;
    final CardList<T> list;
    private final Composite blank;
    private final Label reason;
    private final Label footer;

    SearchPanel(Composite parent, Theme theme, String name, Function<T, Card> cards, Function<T, Object> identity) {
        super(parent, SWT.NONE);
        Widgets widgets = new Widgets(theme);
        setLayout(Layouts.grid(1, 0, 0));
        setBackgroundMode(SWT.INHERIT_DEFAULT);
        theme.paint(this, Role.PANEL, Role.TEXT);
        Composite top = Layouts.box(this, 1, Layouts.GAP, Layouts.TIGHT);
        search = widgets.search(top, "Search " + name, text -> {});
        bar = Layouts.box(top, 0, 0, 0);
        widgets.separator(this);
        notice = new Notice(this, theme);
        list = Layouts.fill(new CardList<>(this, theme, name, cards, identity));
        blank = theme.paint(Layouts.fill(Layouts.box(this, 1, Layouts.MARGIN, 0)), Role.SURFACE, Role.TEXT);
        reason = theme.paint(Layouts.wide(new Label(blank, SWT.WRAP | SWT.CENTER)), Role.SURFACE, Role.MUTED);
        widgets.separator(this);
        footer = Layouts.wide(widgets.label(Layouts.box(this, 1, Layouts.GAP, 0), "", Role.MUTED));
        search.addListener(SWT.DefaultSelection, event -> {
            if (event.detail != SWT.ICON_CANCEL) {
                list.enter();
            }
        });
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                event.doit = false;
                list.enter();
            }
        });
        list.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                search.setFocus();
            }
        });
        show(List.of(), "Loading…");
    }

    ToolButton button(Theme theme, Icon icon, String text, String tooltip, Runnable run) {
        ((GridLayout) bar.getLayout()).numColumns++;
        return new ToolButton(bar, theme, icon, text, tooltip, run);
    }

    void show(List<T> items, String ifEmpty) {
        list.show(items);
        setText(reason, ifEmpty);
        Layouts.show(list, !items.isEmpty());
        Layouts.show(blank, items.isEmpty());
    }

    void showFailure(Failure failure) {
        show(List.of(), "");
        setFooter("");
        notice.failure(failure);
    }

    void setFooter(String text) {
        setText(footer, text);
    }

    /** The selection, if the user can see it. */
    Optional<T> selection() {
        return isDisposed() || !isVisible() ? Optional.empty() : list.selection();
    }

    private static void setText(Label label, String text) {
        if (!label.getText().equals(Widgets.plain(text))) {
            label.setText(Widgets.plain(text));
            label.requestLayout();
        }
    }
}
