package wardsql.ui.explorer.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.TreeItem;
import wardsql.ui.Workbench;

/** The keys that mean something only in the tree, and so are not the actions' window-wide shortcuts. */
record TreeKeys(Workbench workbench, ExplorerPane pane, RowTree items, Text filter) {

    boolean handled(Event event) {
        boolean inFolder = items.selected()
                .map(RowTree::row)
                .filter(row -> row.kind() == Row.Kind.FOLDER)
                .isPresent();
        boolean onConnection =
                items.selected().map(RowTree::row).flatMap(Row::connection).isPresent();
        int key = event.keyCode | (event.stateMask & SWT.MODIFIER_MASK);
        if (key == SWT.ARROW_RIGHT || key == SWT.ARROW_LEFT) {
            items.selected().ifPresent(item -> step(item, key == SWT.ARROW_RIGHT));
        } else if (key == SWT.F5) {
            workbench.run(ObjectActions.REFRESH);
        } else if (key == (SWT.MOD1 | 'c') && !inFolder) {
            workbench.run(ObjectActions.COPY_NAME);
        } else if (key == SWT.F2 && (inFolder || onConnection)) {
            workbench.run(inFolder ? FolderActions.RENAME : ConnectionActions.EDIT);
        } else if (key == SWT.DEL && (inFolder || onConnection)) {
            workbench.run(inFolder ? FolderActions.REMOVE : ConnectionActions.REMOVE);
        } else if (key == SWT.ESC) {
            filter.setText("");
        } else if (Character.isLetterOrDigit(event.character) && (event.stateMask & (SWT.MOD1 | SWT.ALT)) == 0) {
            filter.setFocus();
            filter.setText(String.valueOf(event.character));
            filter.setSelection(1);
        } else {
            return false;
        }
        return true;
    }

    private void step(TreeItem item, boolean inward) {
        if (item.getItemCount() > 0 && item.getExpanded() != inward) {
            pane.setOpen(item, inward);
        } else if (inward && item.getItemCount() > 0) {
            pane.select(item.getItem(0));
        } else if (!inward && item.getParentItem() != null) {
            pane.select(item.getParentItem());
        }
    }
}
