package wardsql.ui.results.internal;

import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import wardsql.api.rows.Column;
import wardsql.data.Range;
import wardsql.ui.Layouts;
import wardsql.ui.Widgets;

/** What the mouse does in a grid: select, resize, sort and scroll. */
final class GridMouse {
    private static final int SCROLL_MILLIS = 40;

    private final Grid grid;
    private final GridGeometry geometry;
    private final IntConsumer sort;
    private final Runnable keepDragging = this::drag;
    private Drag dragged = Drag.NOTHING;
    private int resized;
    private int anchorRow;
    private Point pointer = new Point(0, 0);

    private enum Drag {
        NOTHING,
        EDGE,
        CELLS,
        ROWS
    }

    /** Takes what a click on a header does, and what a double click on a cell does. */
    GridMouse(Grid grid, IntConsumer sort, Runnable open) {
        this.grid = grid;
        this.sort = sort;
        geometry = grid.geometry;
        grid.setDragDetect(false);
        grid.addListener(SWT.MouseDown, this::press);
        grid.addListener(SWT.MouseMove, this::move);
        grid.addListener(SWT.MouseUp, event -> dragged = Drag.NOTHING);
        grid.addListener(SWT.MouseDoubleClick, event -> {
            dragged = Drag.NOTHING;
            if (event.y < geometry.header() && geometry.edgeAt(event.x) >= 0) {
                geometry.fit(geometry.edgeAt(event.x));
                grid.sync();
            } else if (event.button == 1
                    && grid.hasCells()
                    && geometry.bounds(grid.row(), grid.column()).contains(event.x, event.y)) {
                open.run();
            }
        });
        grid.addListener(SWT.MouseVerticalWheel, event -> {
            event.doit = false;
            boolean sideways = (event.stateMask & SWT.SHIFT) != 0;
            grid.scrollTo(
                    geometry.top - (sideways ? 0 : event.count),
                    geometry.left - (sideways ? event.count * geometry.rowHeight() : 0));
        });
    }

    private void press(Event event) {
        grid.forceFocus();
        int row = geometry.rowAt(event.y);
        int column = geometry.columnAt(event.x);
        boolean extend = (event.stateMask & SWT.SHIFT) != 0;
        if (event.y < geometry.header()) {
            if (event.button == 1 && geometry.columns() > 0) {
                pressHeader(event, column);
            }
        } else if (row >= grid.sheet.size()) {
            dragged = Drag.NOTHING;
        } else if (event.button != 1) {
            if (!grid.selection().contains(row, column)) {
                grid.select(row, column, row, column);
            }
        } else if (event.x < geometry.gutter()) {
            dragged = Drag.ROWS;
            Range before = grid.selection();
            anchorRow = !extend ? row : grid.row() == before.top() ? before.bottom() : before.top();
            grid.select(anchorRow, Integer.MAX_VALUE, row, 0);
        } else {
            dragged = Drag.CELLS;
            grid.moveTo(row, column, extend);
        }
    }

    private void pressHeader(Event event, int column) {
        resized = geometry.edgeAt(event.x);
        if (resized >= 0) {
            dragged = Drag.EDGE;
        } else if (event.x < geometry.gutter()) {
            grid.selectAll();
        } else if ((event.stateMask & SWT.MOD1) != 0) {
            grid.select(Integer.MAX_VALUE, column, 0, column);
        } else if (event.x < geometry.x(column + 1)) {
            sort.accept(column);
        }
    }

    private void move(Event event) {
        pointer = new Point(event.x, event.y);
        if ((event.stateMask & SWT.BUTTON1) == 0) {
            dragged = Drag.NOTHING;
        }
        boolean inHeader = event.y < geometry.header()
                && event.x > geometry.gutter()
                && event.x < geometry.x(geometry.columns()) + Layouts.TIGHT;
        boolean onEdge = dragged == Drag.EDGE || (inHeader && geometry.edgeAt(event.x) >= 0);
        grid.setCursor(onEdge ? grid.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE) : null);
        Column column = inHeader && !onEdge && geometry.columns() > 0
                ? grid.sheet.columns().get(geometry.columnAt(event.x))
                : null;
        grid.setToolTipText(
                column == null ? null : Widgets.plain(Widgets.oneLine(column.name() + " · " + column.type(), 200)));
        drag();
    }

    /** Goes on by itself while the pointer is held outside, which scrolls. */
    private void drag() {
        if (grid.isDisposed() || dragged == Drag.NOTHING) {
            return;
        } else if (dragged == Drag.EDGE) {
            geometry.dragEdge(resized, pointer.x);
            grid.sync();
            return;
        }
        int row = geometry.rowAt(pointer.y);
        if (dragged == Drag.ROWS) {
            grid.select(anchorRow, Integer.MAX_VALUE, row, 0);
        }
        grid.moveTo(row, dragged == Drag.ROWS ? 0 : geometry.columnAt(pointer.x), true);
        boolean outside = pointer.y < geometry.header() || !grid.getClientArea().contains(pointer);
        grid.getDisplay().timerExec(outside ? SCROLL_MILLIS : -1, keepDragging);
    }
}
