package wardsql.ui.workbench.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Action;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** A search field over a table of actions, whose choice the arrow keys move from the field. */
final class ActionTable {
    static final String HINT = "Find an action";

    final Text search;
    final Table table;

    private final Theme theme;
    private final Actions actions;
    private final List<Action> offered;
    private final Predicate<Action> usable;

    ActionTable(
            Composite parent,
            Theme theme,
            Actions actions,
            String hint,
            List<Action> offered,
            Predicate<Action> usable) {
        this.theme = theme;
        this.actions = actions;
        this.usable = usable;
        this.offered = offered;
        Widgets widgets = new Widgets(theme);
        search = widgets.search(parent, hint, text -> fill());
        table = Widgets.named(
                Layouts.fill(
                        widgets.table(parent, SWT.SINGLE | SWT.V_SCROLL | SWT.NO_SCROLL, "Action", "Menu", "Shortcut")),
                "Actions");
        table.addListener(SWT.Resize, event -> {
            int width = table.getClientArea().width;
            table.getColumn(0).setWidth(width * 55 / 100);
            table.getColumn(1).setWidth(width * 16 / 100);
            table.getColumn(2).setWidth(width * 25 / 100);
        });
        search.addListener(SWT.KeyDown, event -> {
            int step = event.keyCode == SWT.ARROW_DOWN ? 1 : event.keyCode == SWT.ARROW_UP ? -1 : 0;
            if (step != 0 && table.getItemCount() > 0) {
                table.setSelection(Math.floorMod(table.getSelectionIndex() + step, table.getItemCount()));
                event.doit = false;
            }
        });
        fill();
    }

    private void fill() {
        table.removeAll();
        List<Action> found = new ArrayList<>(ActionSearch.matching(offered, search.getText()));
        found.sort(Comparator.comparing(action -> !usable.test(action)));
        for (Action action : found) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setData(action);
            item.setText(new String[] {action.title(), action.menu()});
            item.setForeground(theme.color(Role.MUTED));
            item.setForeground(0, theme.color(usable.test(action) ? Role.TEXT : Role.MUTED));
        }
        showShortcuts();
        table.setSelection(0);
    }

    void showShortcuts() {
        for (TableItem item : table.getItems()) {
            item.setText(2, actions.shortcut((Action) item.getData()).shown());
        }
    }

    Optional<Action> chosen() {
        return Stream.of(table.getSelection())
                .map(item -> (Action) item.getData())
                .findFirst();
    }
}
