package wardsql.ui.results.internal;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import wardsql.data.Cell;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** The text field that lies over a cell while it is edited. */
final class CellField {
    private final Grid grid;
    private final Theme theme;
    private @Nullable Runnable finish;

    CellField(Grid grid, Theme theme) {
        this.grid = grid;
        this.theme = theme;
    }

    /**
     * Opens it on the current cell.
     *
     * @param typed what replaces the cell's text, or empty
     * @param changed takes the text, unless it was left alone
     */
    void open(String typed, Consumer<String> changed) {
        commit();
        grid.moveTo(grid.row(), grid.column(), false);
        int row = grid.row();
        int column = grid.column();
        Cell cell = grid.sheet.get(row, column);
        Text text = theme.paint(new Text(grid, SWT.SINGLE), Role.SURFACE, Role.TEXT);
        Widgets.named(text, grid.sheet.columns().get(column).name());
        text.setFont(theme.code());
        text.setMessage(cell.hasValue() ? "" : cell.preview(0));
        text.setText(typed.isEmpty() ? cell.text() : typed);
        boolean[] touched = {!typed.isEmpty()};
        text.addListener(SWT.Modify, event -> touched[0] = true);
        Listener follow = event -> place(text, row, column, event.gc);
        grid.addListener(SWT.Paint, follow);
        finish = () -> {
            String value = text.getText();
            boolean focused = text.isFocusControl();
            grid.removeListener(SWT.Paint, follow);
            if (focused) {
                grid.forceFocus();
            }
            text.setVisible(false);
            // The toolkit is still in the field's own event.
            grid.getDisplay().asyncExec(text::dispose);
            if (touched[0]) {
                changed.accept(value);
            }
            grid.redraw();
        };
        text.addListener(SWT.FocusOut, event -> commit());
        text.addListener(SWT.Traverse, event -> {
            boolean tab = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
            if (tab || event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE) {
                touched[0] &= event.detail != SWT.TRAVERSE_ESCAPE;
                commit();
                grid.moveTo(row, column + (!tab ? 0 : event.detail == SWT.TRAVERSE_TAB_NEXT ? 1 : -1), false);
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
            }
        });
        text.setBounds(bounds(row, column));
        text.setFocus();
        text.setSelection(typed.length(), text.getCharCount());
    }

    private void place(Text text, int row, int column, GC gc) {
        Rectangle bounds = bounds(row, column);
        if (row < grid.geometry.top || row > grid.geometry.top + grid.page()) {
            grid.getDisplay().asyncExec(this::commit);
        } else if (!text.getLocation().equals(new Point(bounds.x, bounds.y))) {
            text.setBounds(bounds);
        }
        gc.setForeground(theme.color(Role.ACCENT));
        gc.drawRectangle(bounds.x - 1, bounds.y - 1, bounds.width + 1, bounds.height + 1);
    }

    private Rectangle bounds(int row, int column) {
        Rectangle cell = grid.geometry.bounds(row, column);
        return new Rectangle(
                cell.x + 1, cell.y + 1, Math.max(cell.width - 2, grid.geometry.textWidth(16)), cell.height - 2);
    }

    boolean isOpen() {
        return finish != null;
    }

    /** Closes it, if it is open, and keeps what was typed. */
    void commit() {
        Runnable open = finish;
        finish = null;
        if (open != null && !grid.isDisposed()) {
            open.run();
        }
    }
}
