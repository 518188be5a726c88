package wardsql.tools.catalog;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;

/** Writes routes as SQL, and says what each does to the number of rows. */
final class JoinClause {
    private final Catalog catalog;
    private final Map<ObjectName, List<List<String>>> unique = new HashMap<>();
    private final Set<List<Object>> nullable = new HashSet<>();

    JoinClause(List<JoinGraph.Route> routes, List<Key> keys, Catalog catalog) {
        this.catalog = catalog;
        keys.stream()
                .filter(key -> key.kind() != Key.Kind.FOREIGN)
                .forEach(key -> addUnique(key.table(), key.columns()));
        for (Scope scope : Scope.of(
                routes.stream().flatMap(route -> route.tables().stream()).toList())) {
            catalog.indexes(scope).stream()
                    .filter(index -> index.unique() && index.detail().isEmpty())
                    .forEach(index -> addUnique(index.table(), index.columns()));
            catalog.columns(scope).stream()
                    .filter(TableColumn::nullable)
                    .forEach(column -> nullable.add(List.of(column.table(), column.name())));
        }
    }

    private void addUnique(ObjectName table, List<String> columns) {
        unique.computeIfAbsent(table, unused -> new ArrayList<>()).add(columns);
    }

    /** The clause and its warnings. */
    List<String> row(JoinGraph.Route route) {
        List<String> aliases = new ArrayList<>();
        route.tables().forEach(table -> aliases.add(alias(table, aliases)));
        StringBuilder sql = new StringBuilder("FROM " + catalog.reference(route.start()) + " " + aliases.get(0));
        StringJoiner warnings = new StringJoiner(" ");
        for (int i = 0; i < route.steps().size(); i++) {
            JoinGraph.Step step = route.steps().get(i);
            Key key = step.edge().key();
            boolean up = step.edge().up();
            String from = catalog.reference(route.table(step.from()));
            String to = catalog.reference(step.edge().to());
            String child = aliases.get(up ? step.from() : i + 1);
            String parent = aliases.get(up ? i + 1 : step.from());
            sql.append(" JOIN ")
                    .append(to)
                    .append(' ')
                    .append(aliases.get(i + 1))
                    .append(" ON ")
                    .append(IntStream.range(0, key.columns().size())
                            .mapToObj(at -> child + "."
                                    + catalog.written(key.columns().get(at)) + " = " + parent + "."
                                    + catalog.written(key.targetColumns().get(at)))
                            .collect(joining(" AND ")));
            if (!isUnique(step.edge().to(), up ? key.targetColumns() : key.columns(), up)) {
                warnings.add(to + " multiplies rows: a row of " + from + " can have many"
                        + (route.sharesParent(step)
                                ? ", and they have only that in common with "
                                        + catalog.reference(route.table(route.steps()
                                                .get(step.from() - 1)
                                                .from())) + "."
                                : "."));
            }
            if (up && key.columns().stream().anyMatch(column -> nullable.contains(List.of(key.table(), column)))) {
                warnings.add("Rows of " + from + " with no " + to + " are dropped; LEFT JOIN keeps them.");
            }
        }
        return List.of(sql.toString(), warnings.toString());
    }

    /** A partitioned table's key may be declared only on its partitions, but a key's target is unique all the same. */
    private boolean isUnique(ObjectName table, List<String> columns, boolean isTarget) {
        List<List<String>> known = unique.getOrDefault(table, List.of());
        return (isTarget && known.isEmpty()) || known.stream().anyMatch(columns::containsAll);
    }

    /** The name's initials, with a number if they are taken or could be a keyword. */
    private String alias(ObjectName table, List<String> taken) {
        String initials = Pattern.compile("(?<![A-Za-z])[A-Za-z]|(?<=[a-z])[A-Z]")
                .matcher(table.name())
                .results()
                .limit(3)
                .map(letter -> letter.group().toLowerCase(Locale.ROOT))
                .collect(joining());
        String stem = initials.isEmpty() ? "t" : initials;
        String capitals = stem.toUpperCase(Locale.ROOT);
        boolean safe = stem.length() == 1
                || catalog.written(stem).equals(stem)
                || catalog.written(capitals).equals(capitals);
        return IntStream.iterate(safe ? 1 : 2, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + number)
                .filter(alias -> !taken.contains(alias))
                .findFirst()
                .orElseThrow();
    }
}
