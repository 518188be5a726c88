package wardsql.ui.explorer.internal;

import java.util.Collection;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Asks for a name, and stays open with the reason if it is refused. */
final class NameDialog {
    private final Workbench workbench;
    private final FormDialog dialog;
    private final Text name;

    NameDialog(Workbench workbench, String title, String initial, String explanation) {
        this.workbench = workbench;
        dialog = new FormDialog(workbench, title, 1);
        Widgets widgets = new Widgets(workbench.theme());
        Layouts.show(Layouts.wide(widgets.label(dialog.body(), explanation, Role.TEXT)), !explanation.isEmpty());
        name = widgets.field(Layouts.box(dialog.body(), 2, 0, Layouts.GAP), "Name", SWT.NONE);
        name.setText(initial);
        name.selectAll();
    }

    /** Lists names to pick from. */
    void offer(Collection<String> names) {
        if (names.isEmpty()) {
            return;
        }
        Table list = Widgets.named(
                Layouts.fill(new Widgets(workbench.theme()).table(dialog.body(), SWT.BORDER)), "Existing names");
        ((GridData) list.getLayoutData()).heightHint = 6 * list.getItemHeight();
        names.forEach(offered -> new TableItem(list, SWT.NONE).setText(offered));
        list.addListener(SWT.Selection, event -> name.setText(((TableItem) event.item).getText()));
    }

    /** @param use runs off the UI thread, and may fail */
    void open(String verb, Consumer<String> use, Consumer<String> done) {
        Errands errands = new Errands(workbench, dialog);
        dialog.cancelButton();
        dialog.defaultButton(verb, () -> {
            String given = name.getText().strip();
            errands.commit(() -> use.accept(given), () -> done.accept(given), dialog.notice()::failure);
        });
        name.setFocus();
        dialog.open(60, 0);
    }
}
