package wardsql.core.gate;

import java.util.List;
import wardsql.api.Cancellation;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Counts the rows on their way to a sink, and wants no more once the work is stopped. */
record WatchedSink(RowSink sink, Trail trail, Cancellation stop) implements RowSink {
    @Override
    public void columns(List<Column> columns) {
        sink.columns(columns);
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        sink.cell(kind, utf8, offset, length, skipped);
    }

    @Override
    public void nullCell() {
        sink.nullCell();
    }

    @Override
    public boolean endRow() {
        trail.setRows(trail.rows() + 1);
        return sink.endRow() && !stop.isCancelled();
    }

    @Override
    public int wantedRows() {
        return sink.wantedRows();
    }

    @Override
    public int wantedBytes() {
        return sink.wantedBytes();
    }
}
