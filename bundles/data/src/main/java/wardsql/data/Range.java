package wardsql.data;

import java.util.stream.IntStream;

/** A rectangle of cells, with all four of its edges. */
public record Range(int top, int left, int bottom, int right) {
    public static Range between(int row, int column, int otherRow, int otherColumn) {
        return new Range(
                Math.min(row, otherRow),
                Math.min(column, otherColumn),
                Math.max(row, otherRow),
                Math.max(column, otherColumn));
    }

    public int rows() {
        return bottom - top + 1;
    }

    public long cells() {
        return (long) rows() * (right - left + 1);
    }

    public IntStream rowNumbers() {
        return IntStream.rangeClosed(top, bottom);
    }

    public IntStream columnNumbers() {
        return IntStream.rangeClosed(left, right);
    }

    public boolean contains(int row, int column) {
        return row >= top && row <= bottom && column >= left && column <= right;
    }
}
