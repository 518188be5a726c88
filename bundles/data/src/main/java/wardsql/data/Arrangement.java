package wardsql.data;

import java.util.Locale;
import java.util.stream.IntStream;
import wardsql.api.Cancellation;

/**
 * A filter and a sort order for kept rows.
 *
 * @param filter a text that some cell of a row must contain, in any letter case; or empty
 * @param column the one to sort by, or -1
 */
public record Arrangement(String filter, int column, boolean descending) {
    public static final Arrangement NONE = new Arrangement("", -1, false);

    public Arrangement filtered(String text) {
        return new Arrangement(text, column, descending);
    }

    /** Goes from ascending to descending to the database's own order. */
    public Arrangement toggled(int by) {
        return by == column && descending
                ? new Arrangement(filter, -1, false)
                : new Arrangement(filter, by, by == column);
    }

    /** The rows that pass, in order. It takes time. */
    public int[] apply(RowStore rows, Cancellation cancellation) {
        String wanted = filter.toLowerCase(Locale.ROOT);
        boolean ascii = wanted.chars().allMatch(letter -> letter < 0x80);
        int columns = rows.columns().size();
        int[] passed = IntStream.range(0, rows.size())
                .filter(row -> {
                    cancellation.check();
                    boolean found = wanted.isEmpty();
                    for (int at = 0; at < columns && !found; at++) {
                        Cell cell = rows.get(row, at);
                        found = ascii
                                ? containsAscii(cell, wanted)
                                : cell.text().toLowerCase(Locale.ROOT).contains(wanted);
                    }
                    return found;
                })
                .toArray();
        return column < 0 || column >= columns
                ? passed
                : new RowSorter(rows, column, descending, cancellation).sort(passed);
    }

    private static boolean containsAscii(Cell cell, String wanted) {
        for (int start = 0; start + wanted.length() <= cell.length; start++) {
            int same = 0;
            while (same < wanted.length() && RowSorter.folded(cell, start + same) == wanted.charAt(same)) {
                same++;
            }
            if (same == wanted.length()) {
                return true;
            }
        }
        return false;
    }
}
