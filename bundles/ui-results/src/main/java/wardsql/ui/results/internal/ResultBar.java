package wardsql.ui.results.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The bar under a result: its filter, its state in words, and buttons for the commonest actions. */
final class ResultBar {
    private static final int COLUMNS = 9;

    private final Workbench workbench;
    private final Composite bar;
    private final Text filter;
    private final CLabel status;
    private final ToolButton discard;
    private final ToolButton apply;
    private final ToolButton add;
    private final ToolButton delete;
    private final ToolButton chart;

    ResultBar(ResultView view) {
        workbench = view.workbench;
        Theme theme = workbench.theme();
        bar = theme.paint(Layouts.box(view, COLUMNS, Layouts.TIGHT, Layouts.TIGHT), Role.PANEL, Role.TEXT);
        bar.setBackgroundMode(SWT.INHERIT_DEFAULT);
        filter = new Widgets(theme).search(bar, "Filter rows", view.arranger::filter);
        filter.setLayoutData(new GridData(Layouts.characters(filter, 22), SWT.DEFAULT));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.CR || event.keyCode == SWT.ARROW_DOWN) {
                event.doit = false;
                view.setFocus();
            }
        });
        status = theme.paint(new CLabel(bar, SWT.NONE), Role.PANEL, Role.MUTED);
        ((GridData) Layouts.wide(status).getLayoutData()).widthHint = 0;
        discard = button(Icon.UNDO, "Discard", "discard");
        apply = button(Icon.CHECK, "Apply", "apply");
        apply.setRole(Role.ACCENT);
        apply.setPressed(true);
        add = button(Icon.ADD, "", "addRow");
        delete = button(Icon.REMOVE, "", "deleteRows");
        Layouts.show(button(Icon.REFRESH, "", "refresh"), view.result.source.isPlainQuery());
        chart = button(Icon.CHART, "Chart", "chart");
        button(Icon.EXPORT, "Export", "export");
    }

    private ToolButton button(Icon icon, String text, String action) {
        String id = ResultActions.PREFIX + action;
        return new ToolButton(bar, workbench.theme(), icon, text, workbench.describe(id), () -> workbench.run(id));
    }

    void show(String state, boolean editable, int changes) {
        status.setText(Widgets.plain(Widgets.oneLine(state, 300)));
        apply.setText("Apply " + Widgets.count(changes, "change") + "…");
        Layouts.show(discard, changes > 0);
        Layouts.show(apply, changes > 0);
        Layouts.show(add, editable);
        Layouts.show(delete, editable);
    }

    void setCharting(boolean on) {
        chart.setPressed(on);
    }

    void setFilter(String text) {
        filter.setText(text);
    }

    void focusFilter() {
        filter.setFocus();
        filter.selectAll();
    }
}
