package wardsql.contract;

import java.util.ArrayList;
import java.util.List;
import wardsql.api.rows.Column;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Keeps rows as the JSON that an agent would get, up to a number. */
final class KeptRows implements RowSink {
    final List<String> rows = new ArrayList<>();
    private final int most;
    private final JsonBuffer row = new JsonBuffer(64);
    List<Column> columns = List.of();

    KeptRows(int most) {
        this.most = most;
    }

    @Override
    public void columns(List<Column> newColumns) {
        columns = newColumns;
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        row.raw(',').cell(kind, utf8, offset, length);
    }

    @Override
    public void nullCell() {
        row.raw(',').nullCell();
    }

    @Override
    public boolean endRow() {
        rows.add(row.toString().substring(1));
        row.truncate(0);
        return rows.size() < most;
    }

    @Override
    public int wantedRows() {
        return most;
    }
}
