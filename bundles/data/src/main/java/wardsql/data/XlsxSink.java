package wardsql.data;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** One worksheet, written as rows come. Text is always a string cell, and so is a number that a spreadsheet would round. */
final class XlsxSink implements RowSink {
    private static final int LONGEST_TEXT = 32_767;
    private static final int EXACT_DIGITS = 15;
    private static final int LARGEST_EXPONENT = 290;
    private static final int FLUSH_AT = 1 << 20;
    private static final int CELL_OVERHEAD = 64;

    /** What XML cannot hold or would change, and the underscore that would start an escape. */
    private static final Pattern ESCAPED =
            Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]|_(?=x\\p{XDigit}{4}_)");

    private final Workbook workbook;
    private final Worksheet sheet;
    private List<Column> columns = List.of();
    private int row;
    private int column;
    private int unflushed;

    /** Held until the statement has stopped, since an engine expects no exception from its sink. */
    private @Nullable IOException fault;

    XlsxSink(OutputStream out) {
        workbook = new Workbook(out, "wardsql", null);
        workbook.setCompressionLevel(Deflater.BEST_SPEED);
        sheet = workbook.newWorksheet("Result");
        sheet.freezePane(0, 1);
    }

    @Override
    public void columns(List<Column> given) {
        columns = given;
        if (given.size() > Worksheet.MAX_COLS) {
            refuse("holds at most 16,384 columns");
        }
        for (int i = 0; i < given.size() && fault == null; i++) {
            cell(given.get(i).name());
            sheet.style(0, i).bold().set();
        }
        endRow();
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        if (row >= Worksheet.MAX_ROWS || fault != null) {
            return;
        }
        Cell cell = new Cell(kind, utf8, offset, length);
        Optional<BigDecimal> number = cell.number()
                .filter(exact -> Math.abs(exact.scale()) < LARGEST_EXPONENT
                        && (kind == ValueKind.FLOAT
                                || (kind == ValueKind.INTEGER ? exact : exact.stripTrailingZeros()).precision()
                                        <= EXACT_DIGITS));
        if (number.isPresent()) {
            sheet.value(row, column, number.get());
        } else if (kind == ValueKind.BOOLEAN) {
            sheet.value(row, column, Boolean.valueOf(cell.text()));
        } else {
            text(cell.text());
        }
        unflushed += length + CELL_OVERHEAD;
        column++;
    }

    private void text(String text) {
        if (text.length() > LONGEST_TEXT) {
            refuse("holds at most 32,767 characters in a cell, and "
                    + columns.get(column).name() + " has more in row " + row);
        } else {
            String escaped = ESCAPED.matcher(text)
                    .replaceAll(found -> String.format(
                            Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
            if (escaped.equals(escaped.strip()) && escaped.indexOf('\n') < 0) {
                sheet.inlineString(row, column, escaped);
            } else {
                // Only rich text is marked so that a reader keeps its white space.
                sheet.inlineString(
                        row, column, RichText.builder().run(escaped).end().build());
            }
        }
    }

    @Override
    public void nullCell() {
        column++;
    }

    @Override
    public boolean endRow() {
        if (row++ >= Worksheet.MAX_ROWS) {
            refuse("holds at most 1,048,575 rows below its header");
        } else if (unflushed > FLUSH_AT && fault == null) {
            try {
                unflushed = 0;
                sheet.flush();
            } catch (IOException e) {
                fault = e;
            }
        }
        column = 0;
        return fault == null;
    }

    private void refuse(String limit) {
        fault = new IOException("XLSX " + limit + ". Export as CSV or JSON instead");
    }

    void finish() throws IOException {
        if (fault != null) {
            throw fault;
        }
        workbook.finish();
    }
}
