package wardsql.api.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;

/** CSV with a header. NULL is an empty field, and an empty text a pair of quotes. */
public final class CsvSink extends StreamingSink {
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-]\\d+(\\.\\d+)?");

    private final boolean exact;
    private long markedAsText;

    /** @param exact whether to leave as it is a text that a spreadsheet would run as a formula */
    public CsvSink(OutputStream out, boolean exact) {
        super(out);
        this.exact = exact;
    }

    /** Whether a spreadsheet would run this text as a formula. */
    public static boolean isFormula(byte[] utf8, int offset, int length) {
        return length > 1
                && FORMULA_STARTS.indexOf(utf8[offset]) >= 0
                && !SIGNED_NUMBER
                        .matcher(new String(utf8, offset, length, UTF_8))
                        .matches();
    }

    /** How many values got an apostrophe in front. */
    public long markedAsText() {
        return markedAsText;
    }

    @Override
    void header(List<Column> columns) {
        for (int i = 0; i < columns.size(); i++) {
            byte[] name = columns.get(i).name().getBytes(UTF_8);
            if (i > 0) {
                buffer.raw(',');
            }
            value(ValueKind.TEXT, name, 0, name.length);
        }
        finishRow();
    }

    @Override
    void startRow(boolean first) {}

    @Override
    void value(ValueKind kind, byte[] utf8, int offset, int length) {
        int end = offset + length;
        boolean quoted = length == 0;
        for (int i = offset; i < end && !quoted; i++) {
            byte next = utf8[i];
            quoted = next == ',' || next == '"' || next == '\n' || next == '\r' || next == ';' || next == '\t';
        }
        if (quoted) {
            buffer.raw('"');
        }
        if (!exact && kind == ValueKind.TEXT && isFormula(utf8, offset, length)) {
            buffer.raw('\'');
            markedAsText++;
        }
        int start = offset;
        for (int i = offset; quoted && i < end; i++) {
            if (utf8[i] == '"') {
                buffer.raw(utf8, start, i + 1 - start);
                start = i;
            }
        }
        buffer.raw(utf8, start, end - start);
        if (quoted) {
            buffer.raw('"');
        }
    }

    @Override
    void nullValue() {}

    @Override
    void finishRow() {
        buffer.raw('\n');
    }

    @Override
    void footer() {}
}
