package wardsql.core.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import wardsql.api.rows.Column;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolResult;

/** A result that has been read, from which any page can be made. Never changes. */
public final class Pages {
    private static final int LONGEST_COLUMN_LIST = 120;

    private final PageLimits limits;
    private final List<String> firstNotes;
    private final int frameBytes;
    private final List<Column> columns;
    private final JsonBuffer header;
    private final JsonBuffer rows;
    private final int[] rowStarts;
    private final Map<Integer, BitSet> cutColumnsByRow;
    private final BitSet squeezedRows;
    private final boolean incomplete;

    /** One reply, and how many rows it holds. */
    public record Page(ToolResult reply, int rows) {}

    Pages(
            PageLimits limits,
            List<String> firstNotes,
            int frameBytes,
            List<Column> columns,
            JsonBuffer header,
            JsonBuffer rows,
            int[] rowStarts,
            Map<Integer, BitSet> cutColumnsByRow,
            BitSet squeezedRows,
            boolean incomplete) {
        this.limits = limits;
        this.firstNotes = firstNotes;
        this.frameBytes = frameBytes;
        this.columns = columns;
        this.header = header;
        this.rows = rows;
        this.rowStarts = rowStarts;
        this.cutColumnsByRow = cutColumnsByRow;
        this.squeezedRows = squeezedRows;
        this.incomplete = incomplete;
    }

    public int rowCount() {
        return rowStarts.length - 1;
    }

    /** About how much memory this holds. */
    long weight() {
        return 4096L
                + rows.array().length
                + header.array().length
                + 4L * rowStarts.length
                + 128L * cutColumnsByRow.size();
    }

    /** @param cursorAt makes the cursor for a later row; it is asked only if there is one */
    Page page(int first, IntFunction<String> cursorAt) {
        int room = limits.usualBytes() - header.size() - frameBytes;
        int last = Math.min(rowCount(), first + limits.rows());
        int end = Math.min(last, first + 1);
        while (end < last && rowStarts[end + 1] - rowStarts[first] <= room) {
            end++;
        }
        int length = Math.max(0, rowStarts[end] - rowStarts[first] - 1);
        JsonBuffer json = new JsonBuffer(length + header.size() + frameBytes).raw('{');
        if (end < rowCount()) {
            json.raw("\"cursor\":").string(cursorAt.apply(end)).raw(',');
        }
        List<String> notes = notes(first, end);
        if (!notes.isEmpty()) {
            json.raw("\"notes\":").strings(notes).raw(',');
        }
        json.raw(header.array(), 0, header.size())
                .raw(rows.array(), rowStarts[first], length)
                .raw("]}");
        return new Page(ToolResult.of(new Content.Text(json)), end - first);
    }

    private List<String> notes(int first, int end) {
        List<String> notes = new ArrayList<>(first == 0 ? firstNotes : List.of());
        if (end < rowCount()) {
            notes.add("Rows " + (first + 1) + "-" + end + " of " + (incomplete ? "more than " : "") + rowCount()
                    + (limits.rowsLowered() ? ", at most " + limits.rows() + " a page" : "")
                    + ". Fetch the cursor for more.");
        } else if (incomplete) {
            notes.add("Incomplete: reading stopped after " + rowCount() + " rows"
                    + (rowCount() == limits.mostRows() ? "" : " (16 MB)")
                    + ". Filter or aggregate, or go on from the last key.");
        }
        BitSet cut = new BitSet();
        for (int row = first; row < end && !cutColumnsByRow.isEmpty(); row++) {
            cut.or(cutColumnsByRow.getOrDefault(row, cut));
        }
        if (!cut.isEmpty()) {
            String names =
                    cut.stream().mapToObj(column -> columns.get(column).name()).collect(joining(", "));
            String where = names.getBytes(UTF_8).length <= LONGEST_COLUMN_LIST ? names : cut.cardinality() + " columns";
            notes.add("Values that end in … were cut, in " + where
                    + (squeezedRows.get(first, end).isEmpty()
                            ? ", at " + limits.valueLength() + " characters. Raise max_value_length for more."
                            : ", to fit the reply. Select fewer columns, or a substring."));
        }
        return notes;
    }
}
