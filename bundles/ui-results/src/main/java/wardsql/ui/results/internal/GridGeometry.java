package wardsql.ui.results.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;
import wardsql.data.Sheet;
import wardsql.ui.Layouts;

/** Where the rows and columns of a grid are, in points. The header and the row numbers do not scroll. */
final class GridGeometry {
    static final int PADDING = Layouts.GAP;
    private static final int SAMPLED_ROWS = 200;
    private static final int SAMPLED_CELLS = 4000;
    private static final int SORT_MARK = 3;
    private static final int NARROWEST = 3;
    private static final int WIDEST = 2000;

    private final Sheet sheet;

    /** In characters, so that they follow the zoom. */
    private int[] widths = new int[0];

    private int[] edges = {0};
    private double character = 8;
    private int textHeight = 16;

    /** The first row in view. */
    int top;

    /** How far it is scrolled sideways. */
    int left;

    GridGeometry(Sheet sheet) {
        this.sheet = sheet;
    }

    void setFont(double characterWidth, int height) {
        character = characterWidth;
        textHeight = height;
        placeEdges();
    }

    int columns() {
        return widths.length;
    }

    /** Makes each column as wide as the values near the top of the view, within reason. */
    void fitAll() {
        widths = new int[sheet.columns().size()];
        Arrays.setAll(widths, column -> fitting(column, 42));
        placeEdges();
    }

    void fit(int column) {
        setCharacters(column, fitting(column, 160));
    }

    private int fitting(int column, int most) {
        int end = Math.min(sheet.size(), top + Math.min(SAMPLED_ROWS, 1 + SAMPLED_CELLS / widths.length));
        int values = IntStream.range(top, end)
                .map(row -> cells(sheet.get(row, column).preview(most)))
                .max()
                .orElse(0);
        return Math.min(
                most,
                Math.max(
                        Math.max(values + 1, "DEFAULT".length()),
                        cells(sheet.columns().get(column).name()) + SORT_MARK));
    }

    /** East Asian letters and emoji take the room of two. */
    private static int cells(String text) {
        return text.codePoints().map(letter -> letter < 0x2e80 ? 1 : 2).sum();
    }

    int characters(int column) {
        return widths[column];
    }

    void setCharacters(int column, int count) {
        widths[column] = Math.max(NARROWEST, Math.min(WIDEST, count));
        placeEdges();
    }

    void dragEdge(int column, int to) {
        setCharacters(column, (int) Math.round((to - x(column) - 2 * PADDING) / character));
    }

    private void placeEdges() {
        edges = new int[widths.length + 1];
        for (int column = 0; column < widths.length; column++) {
            edges[column + 1] = edges[column] + textWidth(widths[column]) + 2 * PADDING;
        }
    }

    int textWidth(int characters) {
        return (int) Math.ceil(characters * character);
    }

    int rowHeight() {
        return textHeight + Layouts.GAP;
    }

    int header() {
        return rowHeight() + Layouts.TIGHT;
    }

    int gutter() {
        return textWidth(Math.max(2, String.valueOf(sheet.size()).length())) + 2 * PADDING;
    }

    int contentWidth() {
        return edges[widths.length];
    }

    int x(int column) {
        return gutter() + edges[column] - left;
    }

    int y(int row) {
        return header() + (row - top) * rowHeight();
    }

    Rectangle bounds(int row, int column) {
        return new Rectangle(x(column), y(row), edges[column + 1] - edges[column], rowHeight());
    }

    /** The nearest one. */
    int columnAt(int x) {
        int found = Arrays.binarySearch(edges, x - gutter() + left);
        return Math.max(0, Math.min(widths.length - 1, found >= 0 ? found : -found - 2));
    }

    /** It may lie beyond either end. */
    int rowAt(int y) {
        return top + Math.floorDiv(y - header(), rowHeight());
    }

    /** The column whose right edge is under the pointer, or -1. */
    int edgeAt(int x) {
        int column = columnAt(x - Layouts.GAP);
        return widths.length > 0 && x > gutter() && Math.abs(x(column + 1) - x) <= Layouts.TIGHT ? column : -1;
    }
}
