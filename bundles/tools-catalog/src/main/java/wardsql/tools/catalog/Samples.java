package wardsql.tools.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;
import wardsql.api.tool.GatedDatabase;

/** Takes a few rows of a table, each as one text of SQL values. */
final class Samples implements RowSink {
    private static final int LONGEST_VALUE = 100;

    private final List<String> rows = new ArrayList<>();
    private StringJoiner row = new StringJoiner(", ");
    private boolean cut;

    /** @param mayRead whether the level allows rows at all. If not, the refusal is the whole reply */
    static Reply add(Reply reply, Map<String, String> queries, GatedDatabase database, boolean mayRead) {
        List<List<String>> rows = new ArrayList<>(reply.rows());
        boolean cut = false;
        for (Map.Entry<String, String> query : queries.entrySet()) {
            Samples samples = new Samples();
            try {
                database.read(query.getValue(), List.of(), samples);
                samples.rows.forEach(row -> rows.add(List.of(query.getKey(), "sample", row)));
                if (samples.rows.isEmpty()) {
                    rows.add(List.of(query.getKey(), "no sample", "It has no rows."));
                }
                cut |= samples.cut;
            } catch (Failure e) {
                if (!mayRead || (e.code() != ErrorCode.NOT_ALLOWED && e.code() != ErrorCode.SQL_ERROR)) {
                    throw e;
                }
                rows.add(List.of(query.getKey(), "no sample", e.getMessage()));
            }
        }
        return new Reply(
                reply.columns(),
                rows,
                cut ? List.of("Sample values that end in … were cut. Use query for all of one.") : List.of());
    }

    @Override
    public int wantedBytes() {
        return 4 * (LONGEST_VALUE + 1);
    }

    @Override
    public void columns(List<Column> columns) {}

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        String text = new String(utf8, offset, length, UTF_8);
        if (text.codePointCount(0, text.length()) > LONGEST_VALUE) {
            text = text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
            cut = true;
        }
        row.add(kind == ValueKind.TEXT ? "'" + text.replace("'", "''") + "'" : text);
    }

    @Override
    public void nullCell() {
        row.add("NULL");
    }

    @Override
    public boolean endRow() {
        rows.add(row.toString());
        row = new StringJoiner(", ");
        return true;
    }
}
