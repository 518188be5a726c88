package wardsql.ui.results.internal;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import wardsql.api.rows.ValueKind;
import wardsql.data.Cell;
import wardsql.data.Range;
import wardsql.data.Sheet;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;

/** Paints a grid. Plain text is cut and placed by counting characters, since measuring and clipping are slow. */
final class GridPainter {
    private static final int PADDING = GridGeometry.PADDING;
    private static final int ICON = 16;

    private final Grid grid;
    private final Sheet sheet;
    private final GridGeometry geometry;
    private final Theme theme;

    GridPainter(Grid grid, Theme theme) {
        this.grid = grid;
        this.theme = theme;
        sheet = grid.sheet;
        geometry = grid.geometry;
    }

    void paint(GC gc) {
        Rectangle area = grid.getClientArea();
        fill(gc, Role.SURFACE, area);
        if (geometry.columns() > 0) {
            Range seen = new Range(
                    geometry.top,
                    geometry.columnAt(geometry.gutter()),
                    Math.min(sheet.size() - 1, geometry.rowAt(area.height - 1)),
                    geometry.columnAt(area.width));
            Range selection = grid.selection();
            for (int row = seen.top(); row <= seen.bottom(); row++) {
                if (row % 2 == 1) {
                    fill(gc, Role.STRIPE, new Rectangle(0, geometry.y(row), area.width, geometry.rowHeight()));
                }
                for (int column = seen.left(); column <= seen.right(); column++) {
                    paintCell(gc, row, column, selection.contains(row, column));
                }
            }
            paintHeader(gc, seen, area);
            paintCursor(gc, seen);
            paintGutter(gc, seen, selection);
            fill(gc, Role.LINE, new Rectangle(0, geometry.header() - 1, area.width, 1));
        }
        if (sheet.size() == 0) {
            gc.setFont(grid.getDisplay().getSystemFont());
            gc.setForeground(theme.color(Role.MUTED));
            Point extent = gc.stringExtent(grid.whyEmpty);
            gc.drawString(
                    grid.whyEmpty, (area.width - extent.x) / 2, (area.height + geometry.header() - extent.y) / 2, true);
        }
    }

    private void paintCell(GC gc, int row, int column, boolean selected) {
        Rectangle bounds = geometry.bounds(row, column);
        Sheet.Mark mark = sheet.mark(row, column);
        if (selected || mark != Sheet.Mark.NONE) {
            fill(gc, selected ? Role.SELECTION : surface(mark), bounds);
        }
        if (mark == Sheet.Mark.EDITED) {
            fill(gc, Role.WARNING, new Rectangle(bounds.x, bounds.y, 3, bounds.height));
        }
        Cell cell = sheet.get(row, column);
        String text = cell.preview(geometry.characters(column));
        boolean right = Cell.isNumber(cell.hasValue() ? cell.kind() : sheet.kind(column));
        if (!cell.hasValue()) {
            // A badge, so that it is not taken for the same word as a text.
            int width = geometry.textWidth(text.length());
            gc.setBackground(theme.color(Role.LINE));
            gc.setAlpha(130);
            gc.fillRectangle(
                    start(bounds, width, right) - 3, bounds.y + Layouts.TIGHT, width + 6, bounds.height - Layouts.GAP);
            gc.setAlpha(255);
        }
        gc.setForeground(
                theme.color(!cell.hasValue() ? Role.MUTED : grid.linked.test(column) ? Role.ACCENT : Role.TEXT));
        write(gc, text, bounds, right);
        if (mark == Sheet.Mark.DELETED) {
            fill(gc, Role.DANGER, new Rectangle(bounds.x, bounds.y + bounds.height / 2, bounds.width, 1));
        }
    }

    private static Role surface(Sheet.Mark mark) {
        return switch (mark) {
            case NONE -> Role.PANEL;
            case EDITED -> Role.WARNING_SURFACE;
            case ADDED -> Role.SUCCESS_SURFACE;
            case DELETED -> Role.DANGER_SURFACE;
        };
    }

    private void paintHeader(GC gc, Range seen, Rectangle area) {
        fill(gc, Role.PANEL, new Rectangle(0, 0, area.width, geometry.header()));
        for (int column = seen.left(); column <= seen.right(); column++) {
            Rectangle bounds = geometry.bounds(seen.top(), column);
            bounds.y = Layouts.TIGHT / 2;
            fill(gc, Role.LINE, new Rectangle(bounds.x + bounds.width - 1, 0, 1, geometry.y(seen.bottom() + 1)));
            boolean sorted = grid.arrangement.column() == column;
            boolean right = Cell.isNumber(sheet.kind(column));
            Cell name = Cell.of(ValueKind.TEXT, sheet.columns().get(column).name());
            gc.setForeground(theme.color(sorted ? Role.ACCENT : column == grid.column() ? Role.TEXT : Role.MUTED));
            write(gc, name.preview(geometry.characters(column) - (sorted ? 2 : 0)), bounds, right);
            if (sorted) {
                gc.drawImage(
                        theme.icon(grid.arrangement.descending() ? Icon.DOWN : Icon.UP, Role.ACCENT),
                        bounds.x + (right ? Layouts.TIGHT : bounds.width - ICON - Layouts.TIGHT),
                        (geometry.header() - ICON) / 2);
            }
        }
    }

    private void paintCursor(GC gc, Range seen) {
        if (seen.contains(grid.row(), grid.column()) && grid.isFocusControl()) {
            Rectangle bounds = geometry.bounds(grid.row(), grid.column());
            gc.setForeground(theme.color(Role.ACCENT));
            gc.drawRectangle(bounds.x, bounds.y, bounds.width - 1, bounds.height - 1);
        }
    }

    private void paintGutter(GC gc, Range seen, Range selection) {
        int width = geometry.gutter();
        fill(gc, Role.PANEL, new Rectangle(0, 0, width, geometry.y(seen.bottom() + 1)));
        for (int row = seen.top(); row <= seen.bottom(); row++) {
            Rectangle bounds = new Rectangle(0, geometry.y(row), width, geometry.rowHeight());
            Sheet.Mark mark = sheet.mark(row, 0);
            if (mark == Sheet.Mark.ADDED || mark == Sheet.Mark.DELETED) {
                fill(gc, surface(mark), bounds);
            }
            gc.setForeground(theme.color(selection.contains(row, selection.left()) ? Role.ACCENT : Role.MUTED));
            write(gc, mark == Sheet.Mark.ADDED ? "+" : String.valueOf(row + 1), bounds, true);
        }
        fill(gc, Role.LINE, new Rectangle(width - 1, 0, 1, geometry.y(seen.bottom() + 1)));
    }

    private void write(GC gc, String text, Rectangle bounds, boolean right) {
        if (isFixedWidth(text)) {
            gc.drawString(
                    text, start(bounds, geometry.textWidth(text.length()), right), bounds.y + Layouts.TIGHT, true);
        } else {
            Point extent = gc.stringExtent(text);
            gc.setClipping(bounds.x, bounds.y, bounds.width - PADDING / 2, bounds.height);
            gc.drawString(text, start(bounds, extent.x, right), bounds.y + (bounds.height - extent.y) / 2, true);
            gc.setClipping((Rectangle) null);
        }
    }

    private static boolean isFixedWidth(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xff && text.charAt(i) != '…') {
                return false;
            }
        }
        return true;
    }

    private static int start(Rectangle bounds, int width, boolean right) {
        return bounds.x + (right ? bounds.width - PADDING - width : PADDING);
    }

    private void fill(GC gc, Role role, Rectangle area) {
        gc.setBackground(theme.color(role));
        gc.fillRectangle(area);
    }
}
