package wardsql.engine.duckdb;

import java.math.BigDecimal;
import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;
import wardsql.api.rows.ValueKind;
import wardsql.jdbc.CellReader;

/** Reads values as DuckDB prints them, where the driver's own text is Java's. */
final class DuckdbValues {
    private static final Pattern WHOLE = Pattern.compile("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|BIGNUM");
    /** The driver gives infinity as the date that its marker happens to stand for. */
    private static final Map<String, String> INFINITIES = Map.of(
            "+5881580-07-11", "infinity",
            "-5877641-06-24", "-infinity",
            "+294247-01-10 04:00:54.775807", "infinity",
            "-290308-12-21 19:59:05.224193", "-infinity",
            "2262-04-11 23:47:16.854775807", "infinity",
            "1677-09-21 00:12:43.145224193", "-infinity");

    private DuckdbValues() {}

    static CellReader reader(String type) {
        if (type.endsWith("]") || type.startsWith("STRUCT")) {
            return CellReader.printed(ValueKind.TEXT);
        } else if (WHOLE.matcher(type).matches()) {
            return CellReader.printed(ValueKind.INTEGER);
        }
        return switch (type.replaceFirst("(?s)[(_].*", "")) {
            case "BOOLEAN" -> CellReader.of(Types.BOOLEAN);
            case "FLOAT", "DOUBLE" -> CellReader.printed(ValueKind.FLOAT);
            case "DECIMAL" -> CellReader.of(Types.DECIMAL);
            case "BLOB", "GEOMETRY" -> CellReader.of(Types.VARBINARY);
            case "TIMESTAMP" -> (row, column, sink) -> sink.cell(timestamp(row, column, ""));
            case "TIMESTAMP WITH TIME ZONE" -> (row, column, sink) -> sink.cell(timestamp(row, column, "+00"));
            case "DATE", "TIME", "TIME WITH TIME ZONE", "MAP", "UNION", "VARIANT" ->
                (row, column, sink) -> sink.cell(other(row, column, type));
            default -> CellReader.printed(ValueKind.TEXT);
        };
    }

    private static @Nullable String timestamp(ResultSet row, int column, String zone) throws SQLException {
        try {
            LocalDateTime value = row.getObject(column, LocalDateTime.class);
            String text = value == null
                    ? null
                    : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(value).replace('T', ' ');
            return text == null ? null : INFINITIES.getOrDefault(text, text + zone);
        } catch (DateTimeException e) {
            throw new SQLException("The driver cannot read a value in column " + column + ". Cast it to VARCHAR.", e);
        }
    }

    private static @Nullable String other(ResultSet row, int column, String type) throws SQLException {
        try {
            Object value = row.getObject(column);
            return value == null ? null : value instanceof String text ? text : printed(value);
        } catch (DateTimeException e) {
            if (type.equals("TIME")) {
                return "24:00:00"; // The one time that Java lacks.
            }
            throw new SQLException("The driver cannot read a value in column " + column + ". Cast it to VARCHAR.", e);
        }
    }

    private static String printed(@Nullable Object value) throws SQLException {
        if (value instanceof DuckDBStruct struct) {
            return members(struct.getMap(), ": ");
        } else if (value instanceof Map<?, ?> map) {
            return members(map, "=");
        } else if (value instanceof java.sql.Array array) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (Object item : (Object[]) array.getArray()) {
                items.add(printed(item));
            }
            return items.toString();
        } else if (value instanceof Blob blob) {
            return "'\\x" + HexFormat.of().formatHex(blob.getBytes(1, (int) blob.length())) + "'";
        } else if (value instanceof String text) {
            return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
        } else if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        } else if (value instanceof OffsetTime time) {
            return DateTimeFormatter.ISO_OFFSET_TIME.format(time);
        }
        return value == null
                ? "NULL"
                : value instanceof BigDecimal number
                        ? number.toPlainString()
                        : INFINITIES.getOrDefault(value.toString(), value.toString());
    }

    private static String members(Map<?, ?> members, String separator) throws SQLException {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<?, ?> member : members.entrySet()) {
            text.add(printed(member.getKey()) + separator + printed(member.getValue()));
        }
        return text.toString();
    }
}
