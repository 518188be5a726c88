package wardsql.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Counts rows, and may keep them as texts. NULL is the empty text. */
final class TextSink implements RowSink {
    final List<List<String>> rows = new ArrayList<>();
    long count;
    private final boolean keeps;
    private final List<String> cells = new ArrayList<>();

    TextSink(boolean keeps) {
        this.keeps = keeps;
    }

    @Override
    public void columns(List<Column> columns) {}

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        cells.add(keeps ? new String(utf8, offset, length, UTF_8) : "");
    }

    @Override
    public void nullCell() {
        cells.add("");
    }

    @Override
    public boolean endRow() {
        if (keeps) {
            rows.add(List.copyOf(cells));
        }
        cells.clear();
        count++;
        return true;
    }
}
