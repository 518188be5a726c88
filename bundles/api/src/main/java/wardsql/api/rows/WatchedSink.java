package wardsql.api.rows;

import java.util.List;
import wardsql.api.Cancellation;

/** Tells of each row on its way to a sink, and wants no more once the work is stopped. */
public record WatchedSink(RowSink sink, Runnable onRow, Cancellation stop) implements RowSink {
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
        onRow.run();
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
