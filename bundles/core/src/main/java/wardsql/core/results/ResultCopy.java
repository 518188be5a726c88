package wardsql.core.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Keeps a result as JSON rows while it is read, up to the limits on a result, with long values cut. */
public final class ResultCopy implements RowSink {

    static final int MOST_BYTES = 16_000_000;

    /** Room in a page for its cursor, its notes and its brackets. */
    private static final int FRAME_BYTES = 700;

    private static final String CUT_MARK = "…";

    private final PageLimits limits;
    private final List<String> notes;
    private final int frameBytes;
    private final JsonBuffer header = new JsonBuffer(256);

    /** Each row is followed by a comma. */
    private final JsonBuffer rows = new JsonBuffer(1024);

    private final Map<Integer, BitSet> cutColumnsByRow = new HashMap<>();
    private final BitSet squeezedRows = new BitSet();
    private List<Column> columns = List.of();

    private int[] rowStarts = new int[16];
    private int rowCount;
    private int column;
    private long bytesRead;
    private boolean full;
    private boolean incomplete;

    /** @param notes those that the first page has besides its own */
    public ResultCopy(PageLimits limits, List<String> notes) {
        this.limits = limits;
        this.notes = new ArrayList<>(notes);
        frameBytes = FRAME_BYTES
                + (notes.isEmpty() ? 0 : new JsonBuffer(256).strings(notes).size());
        header.openRows(columns);
    }

    /** Adds one that is short enough for the room that every page keeps. */
    public void note(String note) {
        notes.add(note);
    }

    @Override
    public void columns(List<Column> newColumns) {
        columns = newColumns;

        header.truncate(0);
        header.openRows(columns);
        if (header.size() + frameBytes > limits.mostBytes()) {
            throw tooWide();
        }
    }

    @Override
    public int wantedRows() {
        return limits.mostRows() + 1;
    }

    @Override
    public int wantedBytes() {
        return 4 * (Math.max(limits.valueLength(), PageLimits.DEFAULT_VALUE_LENGTH) + 1);
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        rows.raw(column == 0 ? '[' : ',');
        bytesRead += length + skipped;
        int kept = length <= limits.valueLength() ? length : keptLength(kind, utf8, offset, length);
        if (kept == length) {
            rows.cell(kind, utf8, offset, length);
        } else {
            rows.string(new String(utf8, offset, kept, UTF_8) + CUT_MARK);
            cutColumnsByRow.computeIfAbsent(rowCount, row -> new BitSet()).set(column);
        }
        column++;
    }

    /** A small {@code max_value_length} is for texts: half a number would be a wrong one. */
    private int keptLength(ValueKind kind, byte[] utf8, int offset, int length) {
        boolean text = kind == ValueKind.TEXT || kind == ValueKind.BINARY;
        int characters = text ? limits.valueLength() : Math.max(limits.valueLength(), PageLimits.DEFAULT_VALUE_LENGTH);
        for (int i = 0; i < length; i++) {
            boolean startsCharacter = (utf8[offset + i] & 0xc0) != 0x80;
            if (startsCharacter && characters-- == 0) {
                return i;
            }
        }
        return length;
    }

    @Override
    public void nullCell() {
        rows.raw(column++ == 0 ? '[' : ',').nullCell();
    }

    /** One row beyond the limits is read, to tell a result that just fits from one that does not. */
    @Override
    public boolean endRow() {
        int start = rowStarts[rowCount];
        if (full) {
            rows.truncate(start);
            incomplete = true;
            return false;
        }
        (column == 0 ? rows.raw('[') : rows).raw(']');
        int room = limits.mostBytes() - header.size() - frameBytes;
        if (rows.size() - start > room) {
            squeezeRow(start, room);
        }
        rows.raw(',');
        column = 0;
        if (++rowCount == rowStarts.length) {
            rowStarts = Arrays.copyOf(rowStarts, rowCount * 4);
        }
        rowStarts[rowCount] = rows.size();
        full = rowCount == limits.mostRows() || Math.max(bytesRead, rows.size()) >= MOST_BYTES;
        return true;
    }

    /** Cuts the longest values of the last row further, until it fits in a page of its own. */
    private void squeezeRow(int start, int room) {
        JsonArray cells = JsonParser.parseString(new String(rows.array(), start, rows.size() - start, UTF_8))
                .getAsJsonArray();
        BitSet cut = cutColumnsByRow.computeIfAbsent(rowCount, row -> new BitSet());
        squeezedRows.set(rowCount);
        for (int characters = room - 16; rows.size() - start > room; characters = characters * 3 / 4) {
            if (characters < 1) {
                throw tooWide();
            }
            rows.truncate(start);
            for (int i = 0; i < cells.size(); i++) {
                rows.raw(i == 0 ? '[' : ',');
                if (!(cells.get(i) instanceof JsonPrimitive value && value.isString())) {
                    rows.raw(cells.get(i).toString());
                } else if (value.getAsString()
                                .codePointCount(0, value.getAsString().length())
                        <= characters) {
                    rows.string(value.getAsString());
                } else {
                    rows.string(
                            value.getAsString().substring(0, value.getAsString().offsetByCodePoints(0, characters))
                                    + CUT_MARK);
                    cut.set(i);
                }
            }
            rows.raw(']');
        }
    }

    private Failure tooWide() {
        return new Failure(
                ErrorCode.LIMIT_REACHED,
                "Not one row of these " + columns.size() + " columns fits in a reply. Select fewer columns.");
    }

    /** The result as it stands, once reading has ended. */
    public Pages pages() {
        return new Pages(
                limits,
                notes,
                frameBytes,
                columns,
                header,
                rows,
                Arrays.copyOf(rowStarts, rowCount + 1),
                cutColumnsByRow,
                squeezedRows,
                incomplete);
    }
}
