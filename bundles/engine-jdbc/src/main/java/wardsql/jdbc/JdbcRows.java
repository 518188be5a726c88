package wardsql.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;

/** Copies a result set into a row sink, with every value exact. */
final class JdbcRows {
    private static final Set<Integer> WHOLE_TYPES = Set.of(Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT);

    private final ResultSet rows;
    private final RowSink sink;

    /** Dates pass through a calendar in JDBC. One without daylight saving gives back the fields as stored. */
    private final Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.ROOT);

    private JdbcRows(ResultSet rows, RowSink sink) {
        this.rows = rows;
        this.sink = sink;
    }

    static void copy(ResultSet rows, RowSink sink) throws SQLException {
        ResultSetMetaData metadata = rows.getMetaData();
        int[] types = new int[metadata.getColumnCount()];
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            types[i] = metadata.getColumnType(i + 1);
            columns.add(new Column(
                    metadata.getColumnLabel(i + 1),
                    metadata.getColumnTypeName(i + 1).toLowerCase(Locale.ROOT),
                    kind(types[i])));
        }
        sink.columns(columns);
        JdbcRows reader = new JdbcRows(rows, sink);
        for (boolean wanted = true; wanted && rows.next(); wanted = sink.endRow()) {
            for (int i = 0; i < types.length; i++) {
                reader.cell(i + 1, types[i]);
            }
        }
    }

    /** A driver silently drops the digits that a parameter's type has no room for, and so compares with another number. */
    static void checkFits(BigDecimal number, ParameterMetaData parameters, int index) throws SQLException {
        if (WHOLE_TYPES.contains(parameters.getParameterType(index))
                && number.stripTrailingZeros().scale() > 0) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Parameter " + index
                            + " stands for a whole number, but has a fraction. Write it as CAST(? AS DOUBLE PRECISION).");
        }
    }

    private static Column.Kind kind(int type) {
        return switch (type) {
            case Types.BOOLEAN -> Column.Kind.BOOLEAN;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Column.Kind.FLOAT;
            case Types.DECIMAL, Types.NUMERIC -> Column.Kind.DECIMAL;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Column.Kind.BINARY;
            default -> WHOLE_TYPES.contains(type) ? Column.Kind.INTEGER : Column.Kind.TEXT;
        };
    }

    private void cell(int column, int type) throws SQLException {
        switch (type) {
            case Types.DECIMAL, Types.NUMERIC ->
                sink.cell(Optional.ofNullable(rows.getBigDecimal(column))
                        .map(BigDecimal::toPlainString)
                        .orElse(null));
            case Types.DATE -> temporal(rows.getDate(column, calendar), "%tF");
            case Types.TIME -> temporal(rows.getTime(column, calendar), "%tT");
            case Types.TIMESTAMP -> {
                Timestamp time = rows.getTimestamp(column, calendar);
                int nanos = time == null ? 0 : time.getNanos();
                temporal(
                        time,
                        "%1$tF %1$tT"
                                + BigDecimal.valueOf(nanos, 9)
                                        .stripTrailingZeros()
                                        .toPlainString()
                                        .substring(1));
            }
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY ->
                sink.cell(Optional.ofNullable(rows.getBytes(column))
                        .map(JdbcRows::hex)
                        .orElse(null));
            case Types.BLOB -> {
                var blob = rows.getBlob(column);
                if (blob == null) {
                    sink.nullCell();
                } else {
                    int kept = (int) Math.min(blob.length(), sink.wantedBytes());
                    large(hex(kept == 0 ? new byte[0] : blob.getBytes(1, kept)), 2 * (blob.length() - kept));
                    blob.free();
                }
            }
            case Types.CLOB -> {
                var clob = rows.getClob(column);
                if (clob == null) {
                    sink.nullCell();
                } else {
                    int kept = (int) Math.min(clob.length(), sink.wantedBytes());
                    large(clob.getSubString(1, kept), clob.length() - kept);
                    clob.free();
                }
            }
            default -> sink.cell(rows.getString(column));
        }
    }

    @SuppressWarnings("JavaUtilDate") // JDBC's date types extend it.
    private void temporal(java.util.@Nullable Date value, String format) {
        if (value == null) {
            sink.nullCell();
        } else {
            calendar.setTime(value);
            sink.cell(String.format(Locale.ROOT, format, calendar));
        }
    }

    private void large(String start, long skipped) {
        byte[] utf8 = start.getBytes(UTF_8);
        sink.cell(utf8, 0, utf8.length, skipped);
    }

    private static String hex(byte[] bytes) {
        return "\\x" + HexFormat.of().formatHex(bytes);
    }
}
