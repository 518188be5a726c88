package wardsql.engine.postgresql.wire;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HexFormat;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Oid;

/** The value of {@code $n}, with the type that the same value would have as a literal. */
public record Parameter(int type, @Nullable String text) {
    public static Parameter of(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            return new Parameter(Oid.UNSPECIFIED, "\\x" + HexFormat.of().formatHex(bytes));
        }
        if (value instanceof BigDecimal number) {
            int bits = number.scale() == 0 ? number.unscaledValue().bitLength() : Long.SIZE;
            int type = bits < Integer.SIZE ? Oid.INT4 : bits < Long.SIZE ? Oid.INT8 : Oid.NUMERIC;
            return new Parameter(type, number.toString());
        }
        return new Parameter(
                value instanceof Boolean ? Oid.BOOL : Oid.UNSPECIFIED, value == null ? null : value.toString());
    }

    /** An array literal of the items' texts. */
    public static String array(Collection<?> items) {
        StringJoiner array = new StringJoiner(",", "{", "}");
        for (Object item : items) {
            array.add('"' + item.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"');
        }
        return array.toString();
    }
}
