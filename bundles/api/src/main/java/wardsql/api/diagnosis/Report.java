package wardsql.api.diagnosis;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What a server says on one {@link Topic}, about the connection's own database where it can tell.
 *
 * @param columns the names of the cells. One whose name ends in {@code sql} holds another session's statement
 * @param rows at most {@link #MOST_ROWS}, the most notable first; NULL is the empty text
 * @param note what is missing and how to get it, or empty
 */
public record Report(List<String> columns, List<List<String>> rows, String note) {
    public static final int MOST_ROWS = 100;

    /** The columns of a report whose rows are names and values. */
    public static final List<String> FACT_COLUMNS = List.of("name", "value");

    /** For an engine that has no such thing. */
    public static final Report ABSENT = missing("This engine has none.");

    /** Takes the names of the columns, separated by spaces. */
    public static Report of(String columns, List<List<String>> rows) {
        return new Report(List.of(columns.split(" ", -1)), rows, "");
    }

    /** The facts, from their names separated by spaces and one row of their values. */
    public static Report facts(String names, List<String> values) {
        String[] each = names.split(" ", -1);
        return new Report(
                FACT_COLUMNS,
                IntStream.range(0, each.length)
                        .mapToObj(i -> List.of(each[i], values.get(i)))
                        .toList(),
                "");
    }

    public static Report missing(String why) {
        return new Report(List.of(), List.of(), why);
    }

    public Report noting(String newNote) {
        return new Report(columns, rows, newNote);
    }
}
