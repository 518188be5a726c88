package wardsql.ui.results.internal;

import java.util.function.IntPredicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import wardsql.data.Arrangement;
import wardsql.data.Range;
import wardsql.data.Sheet;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;

/** A canvas that shows a sheet, and paints only the cells in view. */
final class Grid extends Canvas {
    private static final String RULER = "0".repeat(100);

    final Sheet sheet;
    final GridGeometry geometry;
    private final Runnable moved;
    private int row;
    private int column;
    private int anchorRow;
    private int anchorColumn;

    /** What the header shows as the order. */
    Arrangement arrangement = Arrangement.NONE;

    /** The columns whose values refer to other rows. */
    IntPredicate linked = unused -> false;

    /** What is said when there are no rows. */
    String whyEmpty = "";

    /** Takes what to run when the selection has changed. */
    Grid(Composite parent, Theme theme, Sheet sheet, Runnable moved) {
        super(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        this.sheet = sheet;
        this.moved = moved;
        geometry = new GridGeometry(sheet);
        GridPainter painter = new GridPainter(this, theme);
        addListener(SWT.Paint, event -> painter.paint(event.gc));
        addListener(SWT.Resize, event -> scrollTo(geometry.top, geometry.left));
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        getVerticalBar()
                .addListener(SWT.Selection, event -> scrollTo(getVerticalBar().getSelection(), geometry.left));
        getHorizontalBar()
                .addListener(
                        SWT.Selection,
                        event -> scrollTo(geometry.top, getHorizontalBar().getSelection()));
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = hasCells()
                        ? "Results, row " + (row + 1) + ", "
                                + sheet.columns().get(column).name() + ": "
                                + sheet.get(row, column).preview(200)
                        : "Results"));
        theme.follow(this, () -> {
            setFont(theme.code());
            setBackground(theme.color(Role.SURFACE));
            GC gc = new GC(this);
            Point extent = gc.stringExtent(RULER);
            gc.dispose();
            geometry.setFont((double) extent.x / RULER.length(), extent.y);
            scrollTo(geometry.top, geometry.left);
        });
    }

    boolean hasCells() {
        return sheet.size() > 0 && geometry.columns() > 0;
    }

    int row() {
        return row;
    }

    int column() {
        return column;
    }

    Range selection() {
        return Range.between(row, column, anchorRow, anchorColumn);
    }

    /** How many whole rows fit. */
    int page() {
        return Math.max(1, (getClientArea().height - geometry.header()) / geometry.rowHeight());
    }

    /** Goes to the nearest cell and brings it into view. */
    void moveTo(int toRow, int toColumn, boolean extend) {
        select(extend ? anchorRow : toRow, extend ? anchorColumn : toColumn, toRow, toColumn);
        if (geometry.columns() > 0) {
            int beyond = Math.max(0, geometry.x(column + 1) - getClientArea().width);
            int shift = Math.min(beyond, geometry.x(column) - geometry.gutter());
            scrollTo(Math.min(row, Math.max(geometry.top, row - page() + 1)), geometry.left + shift);
        }
    }

    /** Selects the cells between an anchor and the current cell, without scrolling. */
    void select(int fromRow, int fromColumn, int toRow, int toColumn) {
        anchorRow = within(fromRow, sheet.size() - 1);
        row = within(toRow, sheet.size() - 1);
        anchorColumn = within(fromColumn, geometry.columns() - 1);
        column = within(toColumn, geometry.columns() - 1);
        redraw();
        moved.run();
    }

    void selectAll() {
        select(Integer.MAX_VALUE, Integer.MAX_VALUE, 0, 0);
    }

    /** Shows the sheet and the widths as they are now. */
    void sync() {
        select(anchorRow, anchorColumn, row, column);
        scrollTo(geometry.top, geometry.left);
    }

    void scrollTo(int top, int left) {
        int width = Math.max(1, getClientArea().width - geometry.gutter());
        int content = geometry.contentWidth() + Layouts.GAP;
        geometry.top = within(top, sheet.size() - page());
        geometry.left = within(left, content - width);
        getVerticalBar().setValues(geometry.top, 0, Math.max(1, sheet.size()), page(), 1, page());
        getHorizontalBar().setValues(geometry.left, 0, content, width, geometry.rowHeight(), width);
        getVerticalBar().setVisible(sheet.size() > page());
        getHorizontalBar().setVisible(content > width);
        redraw();
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }
}
