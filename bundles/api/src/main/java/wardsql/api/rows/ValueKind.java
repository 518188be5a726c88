package wardsql.api.rows;

/** How the text of a cell is to be read. In some databases it differs from row to row. */
public enum ValueKind {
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
