package wardsql.core.preview;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.TableColumn;
import wardsql.api.policy.Preview;

/** Reads the first rows of a write, as they are and as they will be. */
final class Samples {
    static final int SIZE = 5;

    private static final int MOST_UNCHANGED_COLUMNS = 10;
    private static final int MOST_SORTED = 100_000;
    private static final int LONGEST_CELL = 200;
    private static final int BEFORE_DIFFERENCE = 20;

    private final Target target;
    private final Reader reader;

    /** Its rows have a cell for each of the columns. */
    record Sample(List<TableColumn> columns, List<Preview.Row> rows) {}

    Samples(Target target, Reader reader) {
        this.target = target;
        this.reader = reader;
    }

    /** For an UPDATE or a DELETE, given the FROM and WHERE that find its rows. */
    Sample ofChange(String rows, long count) {
        Map<TableColumn, Value> changes = new LinkedHashMap<>();
        for (List<Value> set : target.values()) {
            set.forEach(value -> changes.put(value.column(), value));
            target.table().columns().stream()
                    .filter(Target::followsUpdates)
                    .forEach(column -> changes.putIfAbsent(column, Value.onUpdate(column)));
        }
        Set<TableColumn> shown = new LinkedHashSet<>(target.key());
        shown.addAll(changes.keySet());
        shown.addAll(target.table().columns().stream()
                .filter(column -> !shown.contains(column))
                .limit(MOST_UNCHANGED_COLUMNS)
                .toList());
        List<TableColumn> columns = List.copyOf(shown);
        String order = target.key().isEmpty() || count > MOST_SORTED ? "" : " ORDER BY " + target.list(target.key());
        List<Value> values = List.copyOf(changes.values());
        List<Preview.Row> sample = new ArrayList<>();
        for (List<@Nullable String> cells : count == 0
                ? List.<List<@Nullable String>>of()
                : evaluate(values, list -> "SELECT " + list + ", " + target.list(columns) + " " + rows + order, SIZE)) {
            List<@Nullable String> before = cells.subList(cells.size() - columns.size(), cells.size());
            List<@Nullable String> after = new ArrayList<>(values.isEmpty() ? List.of() : before);
            for (int i = 0; i < values.size(); i++) {
                after.set(columns.indexOf(values.get(i).column()), cells.get(i));
            }
            sample.add(new Preview.Row(cut(before, after), cut(after, before)));
        }
        return new Sample(columns, sample);
    }

    /** For an INSERT that lists its rows. */
    Sample ofValues() {
        // Every database takes this for a source of one row.
        String oneRow = " FROM (SELECT count(*) AS wardsql_count FROM "
                + target.table().reference() + " WHERE 1 = 0) wardsql_one";
        return inserted(target.values().stream()
                .flatMap(row -> evaluate(row, list -> "SELECT " + list + oneRow, 1).stream())
                .toList());
    }

    /** For an INSERT from a query, given the way to select from that. */
    Sample ofQuery(UnaryOperator<String> select) {
        return inserted(evaluate(target.values().get(0), select, SIZE));
    }

    private Sample inserted(List<List<@Nullable String>> rows) {
        List<TableColumn> given =
                target.values().get(0).stream().map(Value::column).toList();
        List<TableColumn> columns =
                Stream.concat(target.key().stream(), given.stream()).distinct().toList();
        List<Preview.Row> sample = new ArrayList<>();
        for (List<@Nullable String> cells : columns.isEmpty() ? List.<List<@Nullable String>>of() : rows) {
            List<@Nullable String> after = new ArrayList<>();
            for (TableColumn column : columns) {
                int at = given.indexOf(column);
                after.add(
                        at < 0 || asksForNumber(column, cells.get(at))
                                ? Value.byDefault(column).formula()
                                : cells.get(at));
            }
            sample.add(new Preview.Row(List.of(), cut(after, List.of())));
        }
        return new Sample(columns, sample);
    }

    /** Some databases number a row whose key is given as NULL, or as 0. */
    private boolean asksForNumber(TableColumn column, @Nullable String value) {
        boolean counts = column.generation().toLowerCase(Locale.ROOT).contains("auto_increment");
        return value == null
                ? counts
                        || (target.key().equals(List.of(column))
                                && column.type().equalsIgnoreCase("INTEGER"))
                : counts && value.equals("0");
    }

    /** Each row starts with the values. One that cannot be read is given as its expression. */
    private List<List<@Nullable String>> evaluate(List<Value> wanted, UnaryOperator<String> select, int most) {
        Optional<List<List<@Nullable String>>> all = reader.tryFirst(select.apply(list(wanted)), most);
        List<Value> values = all.isPresent()
                ? wanted
                : wanted.stream()
                        .map(value -> value.piece().isPresent()
                                        && reader.tryFirst(select.apply(list(List.of(value))), most)
                                                .isPresent()
                                ? value
                                : value.unknown())
                        .toList();
        List<List<@Nullable String>> rows = all.orElseGet(() -> reader.first(select.apply(list(values)), most));
        for (List<@Nullable String> row : rows) {
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i).piece().isEmpty()) {
                    row.set(i, values.get(i).formula());
                }
            }
        }
        return rows;
    }

    private static String list(List<Value> values) {
        return values.isEmpty()
                ? "0"
                : IntStream.range(0, values.size())
                        .mapToObj(i -> values.get(i).piece().orElse("0") + " AS wardsql_new_" + i)
                        .collect(joining(", "));
    }

    /** A long value is cut around the place where it starts to differ from the other side's. */
    private static List<@Nullable String> cut(List<@Nullable String> cells, List<@Nullable String> others) {
        List<@Nullable String> shown = new ArrayList<>(cells);
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            String other = others.isEmpty() ? null : others.get(i);
            if (cell != null && cell.length() > LONGEST_CELL) {
                int start = other == null
                        ? 0
                        : Math.max(0, Arrays.mismatch(cell.toCharArray(), other.toCharArray()) - BEFORE_DIFFERENCE);
                int end = Math.min(cell.length(), start + LONGEST_CELL);
                shown.set(i, (start > 0 ? "…" : "") + cell.substring(start, end) + (end < cell.length() ? "…" : ""));
            }
        }
        return shown;
    }
}
