package wardsql.engine.postgresql.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Keeps the results of the engine's own queries in memory, in order. */
public final class Results implements Receiver, RowSink {
    private final List<List<Row>> results = new ArrayList<>();
    private final List<ServerMessage> notices = new ArrayList<>();
    private String tag = "";
    private List<Row> rows = new ArrayList<>();
    private List<String> cells = new ArrayList<>();

    /** One row, in which NULL is the empty text. */
    public record Row(List<String> cells) {
        public String text(int column) {
            return cells.get(column);
        }

        public long oid(int column) {
            return Long.parseLong(text(column));
        }

        public boolean isTrue(int column) {
            return text(column).equals("true");
        }

        public Optional<String> optional(int column) {
            return Optional.of(text(column)).filter(text -> !text.isEmpty());
        }
    }

    /** The rows of the n-th statement among those that return rows. */
    public List<Row> rows(int result) {
        return results.get(result);
    }

    public List<Row> lastRows() {
        return rows;
    }

    public String lastTag() {
        return tag;
    }

    @Override
    public void completed(String newTag) {
        tag = newTag;
    }

    public List<ServerMessage> notices() {
        return notices;
    }

    @Override
    public RowSink result(List<Field> fields) {
        rows = new ArrayList<>();
        results.add(rows);
        return this;
    }

    @Override
    public void notice(ServerMessage notice) {
        notices.add(notice);
    }

    @Override
    public void columns(List<Column> columns) {}

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        cells.add(new String(utf8, offset, length, UTF_8));
    }

    @Override
    public void nullCell() {
        cells.add("");
    }

    @Override
    public boolean endRow() {
        rows.add(new Row(cells));
        cells = new ArrayList<>();
        return true;
    }
}
