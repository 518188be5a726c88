package wardsql.ui.editor.internal.ipynb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;
import wardsql.ui.Widgets;

/** Lays out the first rows of a result as text. */
public final class TextTable implements RowSink {
    private static final int MOST_ROWS = 100;
    private static final int LONGEST_VALUE = 80;

    private final List<List<String>> lines = new ArrayList<>();
    private List<String> row = new ArrayList<>();

    @Override
    public void columns(List<Column> columns) {
        lines.add(columns.stream()
                .map(column -> Widgets.oneLine(column.name(), LONGEST_VALUE))
                .toList());
    }

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        row.add(Widgets.oneLine(new String(utf8, offset, length, UTF_8), LONGEST_VALUE));
    }

    @Override
    public void nullCell() {
        row.add("NULL");
    }

    @Override
    public boolean endRow() {
        if (lines.size() <= MOST_ROWS) {
            lines.add(row);
        }
        row = new ArrayList<>();
        return lines.size() <= MOST_ROWS;
    }

    /** Takes how many rows the whole result has. */
    public String text(long rows) {
        int[] widths = IntStream.range(0, lines.get(0).size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        int kept = lines.size() - 1;
        return lines.stream()
                        .map(line -> IntStream.range(0, widths.length)
                                .mapToObj(column -> line.get(column)
                                        + " "
                                                .repeat(widths[column]
                                                        - line.get(column).length()))
                                .collect(joining(" | "))
                                .stripTrailing())
                        .collect(joining("\n"))
                + "\n(" + (kept < rows ? "the first " + kept + " of " : "") + Widgets.count(rows, "row") + ")";
    }
}
