package wardsql.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** One value, as UTF-8 that it may share with its store. Immutable. */
public final class Cell {
    public static final Cell NULL = new Cell(ValueKind.TEXT, new byte[0], 0, 0);

    /** In a new row, a value that is left to the database. */
    public static final Cell DEFAULT = new Cell(ValueKind.TEXT, new byte[0], 0, 0);

    private static final Pattern WHOLE = Pattern.compile("-?(0|[1-9]\\d{0,999})");
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,999})(\\.\\d{1,999})?([eE][+-]?\\d{1,3})?");
    private static final Pattern HEX = Pattern.compile("\\\\x\\p{XDigit}*");

    final byte[] bytes;
    final int offset;
    final int length;
    private final ValueKind kind;

    Cell(ValueKind kind, byte[] bytes, int offset, int length) {
        this.kind = kind;
        this.bytes = bytes;
        this.offset = offset;
        this.length = length;
    }

    public static Cell of(ValueKind kind, String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        return new Cell(kind, utf8, 0, utf8.length);
    }

    /** What a user typed where values are of a kind. If it is not of that kind it is text, for the database to judge. */
    public static Cell typed(ValueKind usual, String text) {
        if (usual == ValueKind.BINARY && !(HEX.matcher(text).matches() && text.length() % 2 == 0)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Write a binary value as \\x, then two hexadecimal digits for each byte.");
        }
        return of(
                switch (usual) {
                    case BOOLEAN -> text.equals("true") || text.equals("false") ? usual : ValueKind.TEXT;
                    case INTEGER, FLOAT, DECIMAL ->
                        WHOLE.matcher(text).matches()
                                ? usual
                                : NUMBER.matcher(text).matches() ? ValueKind.DECIMAL : ValueKind.TEXT;
                    case BINARY, TEXT -> usual;
                },
                text);
    }

    public static boolean isNumber(ValueKind kind) {
        return kind == ValueKind.INTEGER || kind == ValueKind.FLOAT || kind == ValueKind.DECIMAL;
    }

    public ValueKind kind() {
        return kind;
    }

    /** Whether it is neither {@link #NULL} nor {@link #DEFAULT}. */
    public boolean hasValue() {
        return this != NULL && this != DEFAULT;
    }

    /** In bytes of UTF-8. */
    public int length() {
        return length;
    }

    /** Empty if it has no value. */
    public String text() {
        return new String(bytes, offset, length, UTF_8);
    }

    /** Its start on one line, in at most so many characters, the last of which is an ellipsis if there is more. */
    public String preview(int most) {
        if (!hasValue()) {
            return this == NULL ? "NULL" : "DEFAULT";
        }
        char[] start = new String(bytes, offset, Math.min(length, 4 * most + 4), UTF_8).toCharArray();
        int kept = start.length > most ? Math.max(0, most - 1) : start.length;
        if (kept > 0 && Character.isHighSurrogate(start[kept - 1])) {
            kept--;
        }
        for (int i = 0; i < kept; i++) {
            if (Character.isISOControl(start[i]) || start[i] == '\u2028' || start[i] == '\u2029') {
                start[i] = start[i] == '\n' ? '¶' : start[i] == '\t' ? ' ' : '·';
            }
        }
        return new String(start, 0, kept) + (kept < start.length ? "…" : "");
    }

    /** Empty unless it is a finite number. */
    public Optional<BigDecimal> number() {
        try {
            return isNumber(kind) ? Optional.of(new BigDecimal(text())) : Optional.empty();
        } catch (NumberFormatException notFinite) {
            return Optional.empty();
        }
    }

    /** NaN unless it is a number. */
    double approximate() {
        try {
            return isNumber(kind) ? Double.parseDouble(text()) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    boolean readsAs(Cell other) {
        if (!hasValue() || !other.hasValue()) {
            return this == other;
        }
        return Arrays.equals(bytes, offset, offset + length, other.bytes, other.offset, other.offset + other.length);
    }

    void writeTo(RowSink sink) {
        if (hasValue()) {
            sink.cell(kind, bytes, offset, length, 0);
        } else {
            sink.nullCell();
        }
    }
}
