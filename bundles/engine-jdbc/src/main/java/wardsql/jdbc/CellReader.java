package wardsql.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Gives a sink one column's value in the current row, exactly. */
@FunctionalInterface
public interface CellReader {
    void read(ResultSet row, int column, RowSink sink) throws SQLException;

    /** For a column whose {@code getString} is the database's own text. */
    static CellReader printed(ValueKind kind) {
        return (row, column, sink) -> sink.cell(kind, row.getString(column));
    }

    /** For a column of one of {@link Types}, by what JDBC 4.2 promises of it. */
    static CellReader of(int type) {
        return switch (type) {
            case Types.BOOLEAN ->
                (row, column, sink) -> {
                    boolean value = row.getBoolean(column);
                    sink.cell(ValueKind.BOOLEAN, row.wasNull() ? null : Boolean.toString(value));
                };
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> exact(ValueKind.INTEGER);
            case Types.DECIMAL, Types.NUMERIC -> exact(ValueKind.DECIMAL);
            case Types.REAL, Types.FLOAT, Types.DOUBLE ->
                (row, column, sink) -> {
                    Object value = row.getObject(column);
                    sink.cell(
                            value instanceof BigDecimal ? ValueKind.DECIMAL : ValueKind.FLOAT,
                            value == null ? null : value.toString());
                };
            case Types.DATE -> temporal(LocalDate.class, DateTimeFormatter.ISO_LOCAL_DATE);
            case Types.TIME -> temporal(LocalTime.class, DateTimeFormatter.ISO_LOCAL_TIME);
            case Types.TIMESTAMP -> temporal(LocalDateTime.class, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY ->
                (row, column, sink) -> binary(row.getBytes(column), 0, sink);
            case Types.BLOB ->
                (row, column, sink) -> {
                    Blob blob = row.getBlob(column);
                    if (blob == null) {
                        sink.nullCell();
                    } else {
                        int kept = (int) Math.min(blob.length(), sink.wantedBytes());
                        binary(kept == 0 ? new byte[0] : blob.getBytes(1, kept), blob.length() - kept, sink);
                        blob.free();
                    }
                };
            case Types.CLOB ->
                (row, column, sink) -> {
                    Clob clob = row.getClob(column);
                    if (clob == null) {
                        sink.nullCell();
                    } else {
                        int kept = (int) Math.min(clob.length(), sink.wantedBytes());
                        byte[] utf8 = clob.getSubString(1, kept).getBytes(UTF_8);
                        sink.cell(ValueKind.TEXT, utf8, 0, utf8.length, clob.length() - kept);
                        clob.free();
                    }
                };
            default -> printed(ValueKind.TEXT);
        };
    }

    private static CellReader temporal(Class<? extends Temporal> type, DateTimeFormatter format) {
        return (row, column, sink) -> {
            Temporal value = row.getObject(column, type);
            sink.cell(value == null ? null : format.format(value).replace('T', ' '));
        };
    }

    private static CellReader exact(ValueKind kind) {
        return (row, column, sink) -> {
            BigDecimal value = row.getBigDecimal(column);
            sink.cell(kind, value == null ? null : value.toPlainString());
        };
    }

    /** Gives a sink a binary value, of which {@code skipped} further bytes were not read. */
    static void binary(byte @Nullable [] bytes, long skipped, RowSink sink) {
        if (bytes == null) {
            sink.nullCell();
        } else {
            int kept = Math.min(bytes.length, sink.wantedBytes());
            byte[] hex = ("\\x" + HexFormat.of().formatHex(bytes, 0, kept)).getBytes(UTF_8);
            sink.cell(ValueKind.BINARY, hex, 0, hex.length, 2 * (skipped + bytes.length - kept));
        }
    }
}
