package wardsql.api.rows;

import java.io.OutputStream;
import java.util.List;

/** The shape of a tool's page, with all the rows, one to a line. */
public final class JsonSink extends StreamingSink {
    public JsonSink(OutputStream out) {
        super(out);
    }

    @Override
    void header(List<Column> columns) {
        buffer.raw('{').openRows(columns);
    }

    @Override
    void startRow(boolean first) {
        (first ? buffer : buffer.raw(',')).raw('\n').raw('[');
    }

    @Override
    void value(ValueKind kind, byte[] utf8, int offset, int length) {
        buffer.cell(kind, utf8, offset, length);
    }

    @Override
    void nullValue() {
        buffer.nullCell();
    }

    @Override
    void finishRow() {
        buffer.raw(']');
    }

    @Override
    void footer() {
        buffer.raw("]}\n");
    }
}
