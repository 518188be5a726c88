package wardsql.jdbc;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Binds parameters for a database that does not tell their types: each gets the type that it would have as a literal. */
public final class LooseBinding {
    private LooseBinding() {}

    /** A whole number that fits is bound as a {@code long}. */
    public static void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        boolean whole = value instanceof BigDecimal number
                && number.scale() == 0
                && number.unscaledValue().bitLength() < Long.SIZE;
        statement.setObject(
                index, whole && value instanceof BigDecimal number ? Long.valueOf(number.longValue()) : value);
    }
}
