package wardsql.ui.workbench.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Control;
import wardsql.ui.Action;
import wardsql.ui.View;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The tabs at the side. */
final class SideViews {
    private final Workbench workbench;
    private final Actions actions;
    private final SashForm sash;
    private final CTabFolder tabs;

    SideViews(SashForm sash, Workbench workbench, Actions actions) {
        this.workbench = workbench;
        this.actions = actions;
        this.sash = sash;
        tabs = new Widgets(workbench.theme()).tabs(sash);
        tabs.addListener(SWT.Selection, event -> choose((CTabItem) event.item));
    }

    /** Makes the tabs match the views that there are now. */
    void show(List<View> present) {
        List<View> views = present.stream()
                .filter(view -> Parts.describesItself(view, workbench))
                .sorted(Comparator.comparingInt(View::order).thenComparing(View::id))
                .toList();
        boolean lostFocus = false;
        for (CTabItem item : tabs.getItems()) {
            if (!views.contains((View) item.getData())) {
                lostFocus |= hasFocus(item);
                Optional.ofNullable(item.getControl()).ifPresent(Control::dispose);
                item.dispose();
            }
        }
        for (int i = 0; i < views.size(); i++) {
            if (i == tabs.getItemCount() || !tabs.getItem(i).getData().equals(views.get(i))) {
                CTabItem item = new CTabItem(tabs, SWT.NONE, i);
                item.setData(views.get(i));
                item.setText(Widgets.plain(views.get(i).title()));
            }
        }
        actions.put(
                this,
                views.stream()
                        .map(view -> Action.of(
                                        "view." + view.id(), Action.VIEW, 10, view.title(), () -> open(view.id()))
                                .withKeys(view.keys()))
                        .toList());
        if (!views.isEmpty()) {
            choose(tabs.getItem(lostFocus ? 0 : Math.max(0, tabs.getSelectionIndex())));
        }
        if (lostFocus) {
            // With the focus nowhere, no shortcut would work.
            sash.setFocus();
        }
    }

    private static boolean hasFocus(CTabItem item) {
        return Stream.iterate(item.getDisplay().getFocusControl(), Objects::nonNull, Control::getParent)
                .anyMatch(control -> control.equals(item.getControl()));
    }

    void open(String id) {
        for (CTabItem item : tabs.getItems()) {
            if (((View) item.getData()).id().equals(id)) {
                sash.setMaximizedControl(null);
                choose(item);
                item.getControl().setFocus();
            }
        }
    }

    Optional<View> active() {
        return Optional.ofNullable(tabs.getSelection())
                .filter(item -> tabs.getVisible() && sash.getMaximizedControl() == null)
                .map(item -> (View) item.getData());
    }

    void toggle() {
        sash.setMaximizedControl(sash.getMaximizedControl() == null ? sash.getChildren()[1] : null);
    }

    private void choose(CTabItem item) {
        if (item.getControl() == null) {
            item.setControl(Parts.host(tabs, workbench, (View) item.getData()));
        }
        tabs.setSelection(item);
    }
}
