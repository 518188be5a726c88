package wardsql.ui.results.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.ValueKind;
import wardsql.data.Cell;
import wardsql.data.ValueText;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Shows one value in full, as text, indented JSON or a dump of bytes. Its plain text may be open to editing. */
final class ValueDialog {
    /** A longer line is too slow to lay out. */
    private static final int LONGEST_LINE = 20_000;

    private ValueDialog() {}

    /** Takes where an edited text goes, if the value may be changed. */
    static void open(ResultView view, Column column, Cell cell, Optional<Consumer<String>> setter) {
        int row = view.grid.row();
        boolean wasSteady = view.isSteady();
        view.workbench.background(view, () -> ValueText.of(cell), forms -> {
            // The setter is for a place in the grid, which another row may have taken meanwhile.
            boolean stillThere = wasSteady && view.isSteady() && view.grid.hasCells() && view.grid.row() == row;
            show(view.workbench, column, cell, forms, setter.filter(unused -> stillThere));
        });
    }

    private static void show(
            Workbench workbench, Column column, Cell cell, List<ValueText> forms, Optional<Consumer<String>> setter) {
        Widgets widgets = new Widgets(workbench.theme());
        FormDialog dialog = new FormDialog(workbench, "Value of " + Widgets.oneLine(column.name(), 60), 1);
        Layouts.wide(widgets.label(
                dialog.body(),
                Widgets.oneLine(column.type(), 80) + "  ·  " + forms.get(0).summary(),
                Role.MUTED));
        CTabFolder tabs = Layouts.fill(widgets.tabs(dialog.body()));
        dialog.button("Copy", () -> Widgets.copy(tabs, cell.text()));
        dialog.cancelButton().setText("Close");
        for (ValueText form : forms) {
            String broken = ValueText.breakLines(form.text(), LONGEST_LINE);
            StyledText text = Widgets.named(widgets.code(tabs, ""), form.form());
            boolean plain = form.form().equals("Text");
            text.setWordWrap(plain);
            text.setText(broken);
            CTabItem tab = new CTabItem(tabs, SWT.NONE);
            tab.setText(form.form());
            tab.setControl(text);
            if (plain
                    && cell.kind() != ValueKind.BINARY
                    && cell.length() <= ValueText.LONGEST
                    && broken.equals(form.text())) {
                setter.ifPresent(set -> allowEditing(dialog, text, set));
            }
        }
        tabs.setSelection(0);
        tabs.getSelection().getControl().setFocus();
        dialog.open(110, 26);
    }

    private static void allowEditing(FormDialog dialog, StyledText text, Consumer<String> set) {
        text.setEditable(true);
        Button keep = dialog.button("Set value", () -> {
            try {
                set.accept(text.getText());
                dialog.close();
            } catch (Failure e) {
                dialog.notice().failure(e);
            }
        });
        keep.setEnabled(false);
        text.addListener(SWT.Modify, event -> keep.setEnabled(true));
    }
}
