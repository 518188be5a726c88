package wardsql.core.tools;

import java.util.List;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;

/** Gives a sink rows of texts, of which the last may be of any length. */
final class TextRows {
    /** In bytes of JSON. It leaves room in a page for the row's other cells. */
    private static final int LONGEST_CELL = 26_000;

    private TextRows() {}

    static void write(List<String> columns, List<List<String>> rows, RowSink sink) {
        sink.columns(columns.stream().map(Column::text).toList());
        for (List<String> row : rows) {
            String last = row.get(row.size() - 1);
            int from = 0;
            do {
                for (int i = 0; i < row.size() - 1; i++) {
                    sink.cell(from > 0 && i == row.size() - 2 ? row.get(i) + " (continued)" : row.get(i));
                }
                int to = endOfPiece(last, from);
                sink.cell(last.substring(from, to));
                if (!sink.endRow()) {
                    return;
                }
                from = to;
            } while (from < last.length());
        }
    }

    private static int endOfPiece(String text, int from) {
        int at = from;
        for (int bytes = 0; at < text.length() && bytes < LONGEST_CELL; ) {
            int next = text.codePointAt(at);
            bytes += next == '\n' || next == '"' || next == '\\' ? 2 : next < ' ' ? 6 : next < 0x80 ? 1 : 4;
            at += Character.charCount(next);
        }
        return at;
    }
}
