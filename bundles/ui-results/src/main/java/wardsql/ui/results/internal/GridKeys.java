package wardsql.ui.results.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import wardsql.data.CopyFormat;

/** The keys that belong to the grid while it has the focus. */
final class GridKeys {
    private GridKeys() {}

    static void install(ResultView view) {
        view.grid.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        view.grid.addListener(
                SWT.KeyDown,
                event -> event.doit = !move(view.grid, event) && !view.attempt(() -> command(view, event)));
    }

    private static boolean move(Grid grid, Event event) {
        boolean far = (event.stateMask & SWT.MOD1) != 0;
        int row = grid.row();
        int column = grid.column();
        int last = Integer.MAX_VALUE;
        if ((event.stateMask & SWT.ALT) != 0) {
            return false;
        }
        switch (event.keyCode) {
            case SWT.ARROW_UP -> row = far ? 0 : row - 1;
            case SWT.ARROW_DOWN -> row = far ? last : row + 1;
            case SWT.ARROW_LEFT -> column = far ? 0 : column - 1;
            case SWT.ARROW_RIGHT -> column = far ? last : column + 1;
            case SWT.PAGE_UP, SWT.PAGE_DOWN -> {
                int distance = event.keyCode == SWT.PAGE_UP ? -grid.page() : grid.page();
                row += distance;
                grid.scrollTo(grid.geometry.top + distance, grid.geometry.left);
            }
            case SWT.HOME, SWT.END -> {
                column = event.keyCode == SWT.HOME ? 0 : last;
                row = far ? column : row;
            }
            default -> {
                return false;
            }
        }
        grid.moveTo(row, column, (event.stateMask & SWT.SHIFT) != 0);
        return true;
    }

    private static boolean command(ResultView view, Event event) {
        Grid grid = view.grid;
        int modifiers = event.stateMask & SWT.MODIFIER_MASK;
        int key = modifiers | event.keyCode;
        if (key == SWT.INSERT) {
            view.editing.addRow();
        } else if (!grid.hasCells()) {
            return false;
        } else if (key == (SWT.MOD1 | 'c')) {
            view.copy(CopyFormat.TSV);
        } else if (key == (SWT.MOD1 | 'a')) {
            grid.selectAll();
        } else if (key == (SWT.SHIFT | ' ')) {
            grid.select(
                    grid.selection().bottom(),
                    Integer.MAX_VALUE,
                    grid.selection().top(),
                    0);
        } else if (key == (SWT.ALT | SWT.ARROW_LEFT) || key == (SWT.ALT | SWT.ARROW_RIGHT)) {
            view.widen(event.keyCode == SWT.ARROW_LEFT ? -1 : 1);
        } else if (key == ' ') {
            view.editing.view();
        } else if (key == SWT.CR || key == SWT.KEYPAD_CR || key == SWT.F2) {
            view.editing.open();
        } else if (key == SWT.DEL) {
            view.editing.deleteRows();
        } else if (key == SWT.ESC) {
            grid.moveTo(grid.row(), grid.column(), false);
        } else if ((modifiers & ~SWT.SHIFT) == 0 && !Character.isISOControl(event.character)) {
            view.editing.type(event.character);
        } else {
            return false;
        }
        return true;
    }
}
