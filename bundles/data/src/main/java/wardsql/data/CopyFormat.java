package wardsql.data;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.CsvSink;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.rows.ValueKind;

/** The forms in which cells go to the clipboard. */
public enum CopyFormat {
    /** NULL is an empty field, and an empty text a pair of quotes. A text that would be a formula gets an apostrophe. */
    TSV,
    TSV_WITH_HEADER,
    MARKDOWN,
    /** An array with an object for each row. */
    JSON,
    INSERT;

    private static final int MOST_CELLS = 2_000_000;
    private static final int MOST_BYTES = 32 << 20;
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\t\r\n\"]|^$");
    private static final Pattern MARKUP = Pattern.compile("[\\\\|`*_<>\\[\\]&~]");

    /** Takes time. Only {@link #INSERT} asks for the origin. */
    public String write(Sheet sheet, Range range, Supplier<Origin> origin) {
        if (range.cells() > MOST_CELLS
                || cells(sheet, range).mapToLong(Cell::length).sum() > MOST_BYTES) {
            throw tooMuch();
        }
        List<String> names = range.columnNumbers()
                .mapToObj(column -> sheet.columns().get(column).name())
                .toList();
        Rows rows = new Rows(sheet, range);
        return switch (this) {
            case TSV ->
                range.cells() == 1
                        ? guarded(sheet.get(range.top(), range.left()))
                        : rows.join("", "\t", "", "\n", (cell, column) -> field(cell));
            case TSV_WITH_HEADER ->
                names.stream().map(name -> field(Cell.of(ValueKind.TEXT, name))).collect(joining("\t", "", "\n"))
                        + rows.join("", "\t", "", "\n", (cell, column) -> field(cell));
            case MARKDOWN ->
                names.stream().map(CopyFormat::markdown).collect(joining(" | ", "| ", " |\n"))
                        + range.columnNumbers()
                                .mapToObj(column -> Cell.isNumber(sheet.kind(column)) ? "---:" : "---")
                                .collect(joining(" | ", "| ", " |\n"))
                        + rows.join(
                                "| ",
                                " | ",
                                " |",
                                "\n",
                                (cell, column) -> cell.hasValue() ? markdown(cell.text()) : "*NULL*");
            case JSON -> {
                List<String> members = distinct(names);
                yield "[\n"
                        + rows.join(
                                "  {",
                                ", ",
                                "}",
                                ",\n",
                                (cell, column) -> member(members.get(column - range.left()), cell))
                        + "\n]";
            }
            case INSERT -> inserts(rows, origin.get());
        };
    }

    /** Whether TSV puts an apostrophe before any of these cells. */
    public static boolean guardsFormulas(Sheet sheet, Range range) {
        return cells(sheet, range).anyMatch(CopyFormat::isFormula);
    }

    private static Stream<Cell> cells(Sheet sheet, Range range) {
        return range.rowNumbers()
                .boxed()
                .flatMap(row -> range.columnNumbers().mapToObj(column -> sheet.get(row, column)));
    }

    private static Failure tooMuch() {
        return new Failure(
                ErrorCode.LIMIT_REACHED,
                "The clipboard takes at most 2,000,000 cells and 32 MB. Select less, or export the result.");
    }

    private static boolean isFormula(Cell cell) {
        return cell.kind() == ValueKind.TEXT && CsvSink.isFormula(cell.bytes, cell.offset, cell.length);
    }

    /** A cell by itself is not quoted, unless a spreadsheet would find a formula in one of its lines. */
    private static String guarded(Cell cell) {
        boolean hidesFormula =
                Pattern.compile("(^\"|[\t\r\n]\"?)[=+@-]").matcher(cell.text()).find();
        return hidesFormula ? field(cell) : (isFormula(cell) ? "'" : "") + cell.text();
    }

    private static String field(Cell cell) {
        String text = (isFormula(cell) ? "'" : "") + cell.text();
        return cell.hasValue() && NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private static String markdown(String text) {
        return MARKUP.matcher(text)
                .replaceAll("\\\\$0")
                .replace("\r\n", "<br>")
                .replace("\n", "<br>")
                .replace("\r", "<br>");
    }

    /** A reader of JSON would keep only one of two members with the same name. */
    private static List<String> distinct(List<String> names) {
        Set<String> taken = new LinkedHashSet<>();
        for (String name : names) {
            String free = name;
            for (int number = 2; !taken.add(free); number++) {
                free = name + "_" + number;
            }
        }
        return List.copyOf(taken);
    }

    private static String member(String name, Cell cell) {
        JsonBuffer json = new JsonBuffer(64).string(name).raw(": ");
        return (cell.hasValue() ? json.cell(cell.kind(), cell.bytes, cell.offset, cell.length) : json.nullCell())
                .toString();
    }

    private static String inserts(Rows rows, Origin origin) {
        String start = "INSERT INTO " + (origin.table().isEmpty() ? "table_name" : origin.table())
                + rows.range().columnNumbers().mapToObj(origin.names()::get).collect(joining(", ", " (", ") VALUES ("));
        return rows.join(
                start,
                ", ",
                ");",
                "\n",
                (cell, column) -> BoundSql.literal(cell, rows.sheet().columns().get(column), origin.rules()));
    }

    private record Rows(Sheet sheet, Range range) {
        String join(
                String start,
                String betweenCells,
                String end,
                String betweenRows,
                BiFunction<Cell, Integer, String> written) {
            StringJoiner text = new StringJoiner(betweenRows);
            range.rowNumbers().forEach(row -> {
                text.add(range.columnNumbers()
                        .mapToObj(column -> written.apply(sheet.get(row, column), column))
                        .collect(joining(betweenCells, start, end)));
                if (text.length() > MOST_BYTES) {
                    throw tooMuch();
                }
            });
            return text.toString();
        }
    }
}
