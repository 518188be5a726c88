package wardsql.ui.csv.internal.load;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Widgets;

/** The lines below the header, without the empty ones, and all of one width. */
final class DataRows implements AutoCloseable {
    private final CsvFile file;
    private final Layout layout;
    private final List<String> header;
    private @Nullable Line firstRow;
    private long empty;
    private long emptyAtEnd;

    DataRows(Path path, Options options, Layout layout) {
        this.layout = layout;
        header = layout.hasHeader() && layout.first().filled() > 1
                ? layout.first().texts()
                : List.of();
        file = new CsvFile(path, options, layout.separator());
    }

    /** Null at the end. */
    @Nullable
    Line next() {
        for (Line line = file.next(); line != null; line = file.next()) {
            if (line.number() < layout.first().number() + (layout.hasHeader() ? 1 : 0)) {
                continue;
            } else if (line.isBlank()) {
                emptyAtEnd++;
                continue;
            }
            empty += emptyAtEnd;
            emptyAtEnd = 0;
            check(line);
            return line;
        }
        return null;
    }

    /** Separators may trail in the header or in every row. In one row alone they mean that its values have shifted. */
    private void check(Line line) {
        int width = line.fields().size();
        int named = layout.first().fields().size();
        Line model = firstRow;
        if (model == null) {
            boolean onlyTrailing = (width > named ? line : layout.first())
                    .texts().stream().skip(Math.min(width, named)).allMatch(String::isBlank);
            model = onlyTrailing ? line : layout.first();
            firstRow = line;
        }
        if (width != model.fields().size()) {
            throw line.failure("it has " + Widgets.count(width, "field") + ", but line " + model.number() + " has "
                    + model.fields().size()
                    + ". Check the Separator and the Header; a value that holds the separator needs quotes.");
        } else if (width > named && line.texts().stream().skip(named).anyMatch(text -> !text.isBlank())) {
            throw line.failure("it has a value beyond the header's last column.");
        } else if (!header.isEmpty()
                && header.get(0).equals(line.fields().get(0).text())
                && line.texts().equals(header)) {
            throw line.failure("it repeats the header. Remove it from the file.");
        }
    }

    /** How many empty lines stood between rows so far. */
    long emptyLines() {
        return empty;
    }

    @Override
    public void close() {
        file.close();
    }
}
