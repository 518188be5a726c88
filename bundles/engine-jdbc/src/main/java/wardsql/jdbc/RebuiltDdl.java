package wardsql.jdbc;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Check;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;

/** Standard DDL for tables from what a catalog says of them, for a database that prints none. */
public final class RebuiltDdl {
    private RebuiltDdl() {}

    /** Rows for {@link RowCatalog#ddlRows}. */
    public static List<List<String>> ofTables(Catalog catalog, Scope scope) {
        Map<ObjectName, List<Check>> checks = catalog.checks(scope).stream().collect(groupingBy(Check::table));
        Map<ObjectName, List<Index>> indexes = catalog.indexes(scope).stream().collect(groupingBy(Index::table));
        List<List<String>> rows = new ArrayList<>();
        for (Table table : catalog.tables(catalog.objects(scope.ofKinds(Set.of(Kinds.TABLE))))) {
            BiConsumer<Ddl.Phase, String> add =
                    (phase, sql) -> rows.add(RowCatalog.row(table.object().id(), phase.name(), sql));
            StringJoiner parts = new StringJoiner(",\n  ", "CREATE TABLE " + table.reference() + " (\n  ", "\n)");
            table.columns().forEach(column -> parts.add(catalog.written(column.name()) + " " + column.definition()));
            for (Key key : table.keys()) {
                String constraint = named(key.name(), catalog)
                        + key.kind()
                        + (key.kind() == Key.Kind.UNIQUE ? " " : " KEY ")
                        + key.definition(catalog);
                if (key.kind() == Key.Kind.FOREIGN) {
                    add.accept(Ddl.Phase.LINK, "ALTER TABLE " + table.reference() + " ADD " + constraint);
                } else {
                    parts.add(constraint);
                }
            }
            checks.getOrDefault(table.object().name(), List.of())
                    .forEach(check -> parts.add(named(check.name(), catalog) + check.definition()));
            add.accept(Ddl.Phase.CREATE, parts.toString());
            indexes.getOrDefault(table.object().name(), List.of()).stream()
                    .filter(index ->
                            table.keys().stream().noneMatch(key -> key.name().equals(index.name())))
                    .forEach(index -> add.accept(
                            Ddl.Phase.COMPLETE,
                            "CREATE " + (index.unique() ? "UNIQUE " : "") + "INDEX " + catalog.written(index.name())
                                    + " ON " + table.reference() + " " + index.definition(catalog)));
        }
        return rows;
    }

    private static String named(String constraint, Catalog catalog) {
        return constraint.isEmpty() ? "" : "CONSTRAINT " + catalog.written(constraint) + " ";
    }
}
