package wardsql.api.rows;

/**
 * A column of a result. Names need not be unique.
 *
 * @param type the database's own name for the type
 */
public record Column(String name, String type, Kind kind) {
    /** How the text of a cell is to be read. */
    public enum Kind {
        /** {@code true} or {@code false}. */
        BOOLEAN,
        /** Decimal digits, with an optional minus sign. */
        INTEGER,
        /** A JSON number, {@code NaN}, {@code Infinity} or {@code -Infinity}. */
        FLOAT,
        /** An exact number, with its scale. */
        DECIMAL,
        /** {@code \x}, then two hexadecimal digits for each byte. */
        BINARY,
        /** Anything else, as the database prints it; dates and times are ISO. */
        TEXT
    }

    public static Column text(String name) {
        return new Column(name, "text", Kind.TEXT);
    }
}
