package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Schema;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;

/** The rows below one connection: schemas, kinds, objects and columns. It fetches only what is open or searched. */
final class CatalogRows {
    static final String SEARCHING = "Searching…";

    /** How many schemas with matches open by themselves. */
    private static final int MOST_OPENED = 5;

    private final Fetches fetches;
    private final Unfolding unfolding;
    private final Filter filter;

    CatalogRows(Fetches fetches, Unfolding unfolding, Filter filter) {
        this.fetches = fetches;
        this.unfolding = unfolding;
        this.filter = filter;
    }

    /** None if the filter matches nothing. */
    List<Row> below(Row connection) {
        return filter.isOn()
                ? fetched(
                        connection,
                        Scope.ALL,
                        catalog -> catalog.objects(Scope.ALL),
                        objects -> matches(connection, objects))
                : fetched(connection, Schema.class, Catalog::schemas, schemas -> schemas(connection, schemas));
    }

    private List<Row> matches(Row connection, List<CatalogObject> objects) {
        Map<String, List<CatalogObject>> bySchema = filter.matching(objects).stream()
                .collect(groupingBy(object -> object.name().schema(), LinkedHashMap::new, Collectors.toList()));
        List<String> opened = bySchema.keySet().stream().limit(MOST_OPENED).toList();
        return unfolding.capped(connection, List.copyOf(bySchema.entrySet()), schema -> {
            Row row = connection
                    .child(schema.getKey(), Row.Kind.SCHEMA, schema.getKey())
                    .describedAs(Words.number(schema.getValue().size()), "");
            return row.branch(
                    unfolding.isOpen(row, opened.contains(schema.getKey())), () -> groups(row, schema.getValue()));
        });
    }

    private List<Row> schemas(Row connection, List<Schema> schemas) {
        List<Schema> own = schemas.stream().filter(schema -> !schema.isSystem()).toList();
        List<Schema> system = schemas.stream().filter(Schema::isSystem).toList();
        List<Row> rows = new ArrayList<>(
                unfolding.capped(connection, own, schema -> schema(connection, schema, own.size() == 1)));
        if (!system.isEmpty()) {
            Row group = group(connection, "system_schema", system.size());
            rows.add(group.branch(
                    unfolding.isOpen(group, false),
                    () -> unfolding.capped(group, system, schema -> schema(group, schema, false))));
        }
        return rows.isEmpty() ? List.of(connection.note("This login sees no schemas")) : rows;
    }

    /** An only schema opens by itself, and shares its fetch with the filter. */
    private Row schema(Row parent, Schema schema, boolean isOnly) {
        Row row = parent.child(schema.name(), Row.Kind.SCHEMA, schema.name());
        Scope scope = isOnly ? Scope.ALL : Scope.ALL.in(schema.name()).withSystem(schema.isSystem());
        return row.branch(
                unfolding.isOpen(row, isOnly),
                () -> fetched(row, scope, catalog -> catalog.objects(scope), objects -> {
                    List<CatalogObject> own = objects.stream()
                            .filter(object -> object.name().schema().equals(schema.name()))
                            .toList();
                    return own.isEmpty() ? List.of(row.note("Empty")) : groups(row, own);
                }));
    }

    private List<Row> groups(Row schema, List<CatalogObject> objects) {
        Map<String, List<CatalogObject>> byKind =
                objects.stream().collect(groupingBy(object -> object.isPartition() ? Kinds.PARTITION : object.kind()));
        return Stream.concat(Kinds.ALL.stream(), byKind.keySet().stream().sorted())
                .distinct()
                .filter(byKind::containsKey)
                .map(kind -> {
                    List<CatalogObject> members = byKind.getOrDefault(kind, List.of());
                    Row row = group(schema, kind, members.size());
                    return row.branch(
                            unfolding.isOpen(row, filter.isOn() || kind.equals(Kinds.TABLE)),
                            () -> unfolding.capped(row, members, object -> object(row, object)));
                })
                .toList();
    }

    private static Row group(Row parent, String kind, int size) {
        return parent.child(List.of(kind), Row.Kind.GROUP, Words.plural(kind)).describedAs(Words.number(size), "");
    }

    private Row object(Row group, CatalogObject object) {
        Row.Kind kind = !object.hasColumns()
                ? Row.Kind.OBJECT
                : object.kind().endsWith(Kinds.VIEW) ? Row.Kind.VIEW : Row.Kind.TABLE;
        Row row = group.child(
                        object.id(), kind, object.name().name() + object.id().signature())
                .describedAs("", (object.detail() + "\n" + object.comment()).strip())
                .about(object);
        return !object.hasColumns()
                ? row
                : row.branch(
                        unfolding.isOpen(row, false),
                        () -> fetched(
                                row,
                                object.id(),
                                catalog -> catalog.tables(List.of(object)).get(0),
                                table -> columns(row, table)));
    }

    private List<Row> columns(Row parent, Table table) {
        return table.columns().isEmpty()
                ? List.of(parent.note("No columns"))
                : unfolding.capped(parent, table.columns(), column -> column(parent, table, column));
    }

    private static Row column(Row parent, Table table, TableColumn column) {
        Set<Key.Kind> keys = Structure.keysOn(table, column);
        Row.Kind kind = keys.contains(Key.Kind.PRIMARY)
                ? Row.Kind.PRIMARY_KEY
                : keys.contains(Key.Kind.FOREIGN) ? Row.Kind.FOREIGN_KEY : Row.Kind.COLUMN;
        String tip = Stream.of(column.definition(), Structure.inWords(keys), column.comment())
                .filter(line -> !line.isEmpty())
                .collect(joining("\n"));
        return parent.child(column.name(), kind, column.name()).describedAs(column.type(), tip);
    }

    private <T> List<Row> fetched(Row parent, Object key, Function<Catalog, T> read, Function<T, List<Row>> toRows) {
        Fetches.Fetch<T> fetch = fetches.get(key, read);
        return fetch.failure()
                .map(failure -> List.of(parent.child(Row.Kind.FAILURE, Row.Kind.FAILURE, "Failed. Try again")
                        .describedAs("", failure.getMessage())))
                .or(() -> fetch.value().map(toRows))
                .orElseGet(() -> List.of(parent.note(filter.isOn() ? SEARCHING : "Loading…")));
    }
}
