package wardsql.jdbc;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Table;

/** Builds the catalog from rows of text, which an engine gets from its own queries. A flag is {@code 1} or anything else. */
public abstract class JdbcCatalog implements Catalog {
    /** The parts of a name as the catalog holds them, or none if it is not a name. */
    protected abstract List<String> parse(String reference);

    /** One name as SQL must write it. */
    protected abstract String written(String name) throws SQLException;

    /** Where bare names are looked up. */
    protected abstract String defaultSchema() throws SQLException;

    protected abstract boolean isSystemSchema(String schema);

    /** Each schema's name. */
    protected abstract List<List<String>> schemaRows() throws SQLException;

    /** Each object's schema, name and {@linkplain CatalogObject kind}. */
    protected abstract List<List<String>> objectRows() throws SQLException;

    /** The row of {@link #objectRows} for the table or view that this name finds, if any. */
    protected abstract List<List<String>> tableRows(ObjectName name) throws SQLException;

    /** In order, each column's name, type, whether it may be null, and how its value is generated. */
    protected abstract List<List<String>> columnRows(ObjectName table) throws SQLException;

    /** For each column of each foreign key, in order: the key, the column, and the target's schema, table and column. */
    protected abstract List<List<String>> foreignKeyRows(ObjectName table) throws SQLException;

    /**
     * For each key of each index, in order: the index or nothing for the primary key, whether it is unique, the column,
     * what follows or replaces the column (such as {@code " DESC"}), and the index's other detail.
     */
    protected abstract List<List<String>> indexRows(ObjectName table) throws SQLException;

    @Override
    public final List<String> schemas() {
        try {
            return schemaRows().stream().map(row -> row.get(0)).sorted().toList();
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    public final List<CatalogObject> objects(Optional<String> schema) {
        try {
            String home = defaultSchema();
            List<CatalogObject> objects = new ArrayList<>();
            for (List<String> row : objectRows()) {
                if (schema.map(row.get(0)::equals).orElseGet(() -> !isSystemSchema(row.get(0)))) {
                    objects.add(object(row, home));
                }
            }
            objects.sort(
                    Comparator.comparing((CatalogObject object) -> object.name().schema())
                            .thenComparing(object -> object.name().name()));
            return objects;
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    public final Optional<Table> table(String reference) {
        List<String> parts = parse(reference);
        if (parts.isEmpty() || parts.size() > 2) {
            return Optional.empty();
        }
        try {
            String home = defaultSchema();
            List<List<String>> found =
                    tableRows(new ObjectName(parts.size() == 2 ? parts.get(0) : home, parts.get(parts.size() - 1)));
            return found.isEmpty() ? Optional.empty() : Optional.of(table(object(found.get(0), home), home));
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    private Table table(CatalogObject object, String home) throws SQLException {
        List<Table.TableColumn> columns = new ArrayList<>();
        for (List<String> row : columnRows(object.name())) {
            columns.add(new Table.TableColumn(
                    written(row.get(0)), row.get(1), row.get(2).equals("1"), optional(row.get(3))));
        }
        List<Table.ForeignKey> foreignKeys = new ArrayList<>();
        for (List<List<String>> key : byFirstCell(foreignKeyRows(object.name()))) {
            foreignKeys.add(new Table.ForeignKey(
                    names(key, 1), reference(key.get(0).get(2), key.get(0).get(3), home), names(key, 4)));
        }
        List<String> primaryKey = List.of();
        List<Table.Index> indexes = new ArrayList<>();
        for (List<List<String>> index : byFirstCell(indexRows(object.name()))) {
            List<String> first = index.get(0);
            List<String> names = names(index, 2);
            List<String> keys = IntStream.range(0, names.size())
                    .mapToObj(i -> names.get(i) + index.get(i).get(3))
                    .toList();
            if (first.get(0).isEmpty()) {
                primaryKey = keys;
            } else {
                indexes.add(
                        new Table.Index(written(first.get(0)), first.get(1).equals("1"), keys, optional(first.get(4))));
            }
        }
        return new Table(object, columns, primaryKey, foreignKeys, indexes);
    }

    private CatalogObject object(List<String> row, String home) throws SQLException {
        return new CatalogObject(
                new ObjectName(row.get(0), row.get(1)),
                reference(row.get(0), row.get(1), home),
                row.get(2).strip());
    }

    private String reference(String schema, String name, String home) throws SQLException {
        return (schema.equals(home) || schema.isEmpty() ? "" : written(schema) + ".") + written(name);
    }

    private List<String> names(List<List<String>> rows, int cell) throws SQLException {
        List<String> names = new ArrayList<>();
        for (List<String> row : rows) {
            names.add(row.get(cell).isEmpty() ? "" : written(row.get(cell)));
        }
        return names;
    }

    private static Optional<String> optional(String text) {
        return Optional.of(text.strip()).filter(stripped -> !stripped.isEmpty());
    }

    private static Collection<List<List<String>>> byFirstCell(List<List<String>> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> row.get(0), TreeMap::new, Collectors.toList()))
                .values();
    }
}
