package wardsql.api.rows;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes a whole result as it is read. Nothing is written for a statement that fails before its first rows. */
public abstract class StreamingSink implements RowSink {
    private static final int FLUSH_AT = 64 * 1024;

    final JsonBuffer buffer = new JsonBuffer(2 * FLUSH_AT);

    private final OutputStream out;

    private int column;
    private long rows;
    private boolean readerGone;

    StreamingSink(OutputStream out) {
        this.out = out;
    }

    abstract void header(List<Column> columns);

    abstract void startRow(boolean first);

    abstract void value(ValueKind kind, byte[] utf8, int offset, int length);

    abstract void nullValue();

    abstract void finishRow();

    abstract void footer();

    @Override
    public void columns(List<Column> columns) {
        header(columns);
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        nextColumn();
        value(kind, utf8, offset, length);
    }

    @Override
    public void nullCell() {
        nextColumn();
        nullValue();
    }

    private void nextColumn() {
        if (column == 0) {
            startRow(rows == 0);
        } else {
            buffer.raw(',');
        }
        column++;
    }

    @Override
    public boolean endRow() {
        if (column == 0) {
            startRow(rows == 0);
        }
        finishRow();
        column = 0;
        rows++;
        if (buffer.size() >= FLUSH_AT) {
            flush();
        }
        return !readerGone;
    }

    /** Ends the output, and returns whether all of it could be written. */
    public boolean finish() {
        footer();
        flush();
        return !readerGone;
    }

    private void flush() {
        try {
            out.write(buffer.array(), 0, buffer.size());
            out.flush();
        } catch (IOException e) {
            readerGone = true;
        }
        buffer.truncate(0);
    }
}
