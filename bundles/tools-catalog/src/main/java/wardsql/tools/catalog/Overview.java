package wardsql.tools.catalog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;

/** A database or schema at a glance: a line for each table and view. */
final class Overview {
    private static final int MOST_TABLES = 150;
    private static final int MOST_CHARACTERS = 24_000;

    private Overview() {}

    static Reply of(Scope scope, Catalog catalog) {
        List<CatalogObject> objects = catalog.objects(scope);
        Families families = new Families(objects);
        List<CatalogObject> tables = objects.stream()
                .filter(object -> object.hasColumns() && !families.isFolded(object))
                .toList();
        List<String> notes = new ArrayList<>();
        String others = objects.stream()
                .filter(object -> !object.hasColumns() || families.isFolded(object))
                .collect(groupingBy(
                        object -> object.hasColumns() ? Kinds.PARTITION : object.kind(),
                        TreeMap::new,
                        Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getKey() + " " + kind.getValue())
                .collect(joining(", "));
        if (!others.isEmpty()) {
            notes.add("Also, by kind: " + others + ".");
        }
        if (tables.size() <= MOST_TABLES) {
            List<List<String>> rows = withColumns(tables, families, scope, catalog);
            if (rows.stream().flatMap(List::stream).mapToInt(String::length).sum() <= MOST_CHARACTERS) {
                return new Reply(List.of("name", "kind", "rows", "columns"), rows, notes);
            }
        }
        notes.add(0, "Too large for columns. Use search_schema and describe, or narrow by schema or pattern.");
        return new Reply(
                List.of("name", "kind", "rows"),
                tables.stream()
                        .map(table -> List.of(catalog.reference(table.name()), table.kind(), families.rows(table)))
                        .toList(),
                notes);
    }

    private static List<List<String>> withColumns(
            List<CatalogObject> tables, Families families, Scope scope, Catalog catalog) {
        Map<ObjectName, List<TableColumn>> columns =
                catalog.columns(scope).stream().collect(groupingBy(TableColumn::table));
        List<Key> keys = catalog.keys(scope);
        Map<ObjectName, List<String>> primary =
                keys.stream().filter(key -> key.kind() == Key.Kind.PRIMARY).collect(toMap(Key::table, Key::columns));
        Map<ObjectName, List<Key>> foreign = families.foreignKeys(keys).stream().collect(groupingBy(Key::table));
        List<List<String>> rows = new ArrayList<>();
        for (CatalogObject table : tables) {
            // A key that is one column, and refers to a primary key that is shown, needs only its target's name.
            Map<Boolean, List<Key>> simple = foreign.getOrDefault(table.name(), List.of()).stream()
                    .collect(Collectors.partitioningBy(key -> key.columns().size() == 1
                            && key.targetColumns()
                                    .equals(primary.get(key.target().orElseThrow()))));
            StringJoiner line = new StringJoiner(", ");
            for (TableColumn column : columns.getOrDefault(table.name(), List.of())) {
                line.add(catalog.written(column.name())
                        + (table.kind().equals(Kinds.VIEW) || column.type().isEmpty() ? "" : " " + column.type())
                        + (primary.getOrDefault(table.name(), List.of()).contains(column.name()) ? " PK" : "")
                        + simple.getOrDefault(true, List.of()).stream()
                                .filter(key -> key.columns().contains(column.name()))
                                .map(key ->
                                        " ->" + catalog.reference(key.target().orElseThrow()))
                                .collect(joining()));
            }
            simple.getOrDefault(false, List.of()).forEach(key -> line.add(key.definition(catalog)));
            rows.add(List.of(
                    catalog.reference(table.name()),
                    table.kind(),
                    families.rows(table),
                    line
                            + table.parent()
                                    .map(parent -> "partition of " + catalog.reference(parent))
                                    .orElse("")
                            + (table.kind().equals(Kinds.FOREIGN_TABLE)
                                    ? "; " + Passwords.hidden(table.detail())
                                    : "")));
        }
        return rows;
    }
}
