package wardsql.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/**
 * Kept rows as they are shown: arranged, with pending changes on top and new rows at the end. Rows are counted as shown.
 * It belongs to one thread; give others a {@link #snapshot}.
 */
public final class Sheet {
    /** The most rows that may have changes pending. */
    public static final int MOST_CHANGES = 10_000;

    final RowStore store;

    /** By the row's number in the store, then by column. */
    final SortedMap<Integer, SortedMap<Integer, Cell>> edited = new TreeMap<>();

    final SortedSet<Integer> deleted = new TreeSet<>();
    final List<SortedMap<Integer, Cell>> added = new ArrayList<>();
    private int @Nullable [] order;
    private int stored;

    /** What is pending for a cell. */
    public enum Mark {
        NONE,
        EDITED,
        ADDED,
        DELETED
    }

    public Sheet(RowStore store) {
        this.store = store;
        catchUp();
    }

    /** Takes in the rows that have come meanwhile, unless it is arranged. */
    public void catchUp() {
        stored = order == null ? store.size() : order.length;
    }

    /** Takes what {@link Arrangement#apply} gave, or null for all rows as they came. */
    public void arrange(int @Nullable [] rows) {
        order = rows;
        catchUp();
    }

    public Sheet snapshot() {
        Sheet copy = new Sheet(store);
        copy.order = order;
        copy.stored = stored;
        edited.forEach((row, cells) -> copy.edited.put(row, new TreeMap<>(cells)));
        copy.deleted.addAll(deleted);
        added.forEach(cells -> copy.added.add(new TreeMap<>(cells)));
        return copy;
    }

    public List<Column> columns() {
        return store.columns();
    }

    public ValueKind kind(int column) {
        return store.kind(column);
    }

    public int size() {
        return stored + added.size();
    }

    /** Without the new rows. */
    public int storedSize() {
        return stored;
    }

    private int inStore(int row) {
        return order == null ? row : order[row];
    }

    public Cell get(int row, int column) {
        if (row >= stored) {
            return added.get(row - stored).getOrDefault(column, Cell.DEFAULT);
        }
        Cell edit = edit(row, column);
        return edit == null ? store.get(inStore(row), column) : edit;
    }

    private @Nullable Cell edit(int row, int column) {
        Map<Integer, Cell> cells = edited.isEmpty() ? null : edited.get(inStore(row));
        return cells == null ? null : cells.get(column);
    }

    public Mark mark(int row, int column) {
        if (row >= stored) {
            return Mark.ADDED;
        }
        return deleted.contains(inStore(row)) ? Mark.DELETED : edit(row, column) == null ? Mark.NONE : Mark.EDITED;
    }

    /** A value that the row had anyway is no change. */
    public void set(int row, int column, Cell value) {
        if (row >= stored) {
            added.get(row - stored).put(column, value);
            return;
        }
        int id = inStore(row);
        SortedMap<Integer, Cell> cells = edited.computeIfAbsent(id, unused -> new TreeMap<>());
        cells.put(column, value);
        if (store.get(id, column).readsAs(value)) {
            cells.remove(column);
        }
        if (cells.isEmpty()) {
            edited.remove(id);
        }
    }

    public void addRow() {
        checkRoom(1);
        added.add(new TreeMap<>());
    }

    /** Marks rows to be deleted. New ones just go. */
    public void delete(Range range) {
        checkRoom(range.rows());
        range.rowNumbers().filter(row -> row < stored).forEach(row -> deleted.add(inStore(row)));
        dropAdded(range);
    }

    /** Takes back all that is pending for some rows. */
    public void revert(Range range) {
        range.rowNumbers().filter(row -> row < stored).map(this::inStore).forEach(id -> {
            deleted.remove(id);
            edited.remove(id);
        });
        dropAdded(range);
    }

    private void dropAdded(Range range) {
        added.subList(Math.max(0, range.top() - stored), Math.max(0, range.bottom() + 1 - stored))
                .clear();
    }

    /** Fails unless so many more rows may be changed. */
    public void checkRoom(int rows) {
        if (rows > MOST_CHANGES - changes()) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "At most 10,000 rows can have changes pending. Apply these first, or write a statement.");
        }
    }

    public void discard() {
        edited.clear();
        deleted.clear();
        added.clear();
    }

    /** How many rows have changes pending. */
    public int changes() {
        return added.size()
                + deleted.size()
                + (int) edited.keySet().stream()
                        .filter(id -> !deleted.contains(id))
                        .count();
    }

    /** Gives the rows in their order as the database gave them, without pending changes. */
    public void replay(RowSink sink) {
        List<Column> columns = columns();
        sink.columns(columns);
        boolean wanted = true;
        for (int row = 0; row < stored && wanted; row++) {
            for (int column = 0; column < columns.size(); column++) {
                store.get(inStore(row), column).writeTo(sink);
            }
            wanted = sink.endRow();
        }
    }
}
