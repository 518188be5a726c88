package wardsql.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Table;

/** A catalog from JDBC's metadata. An engine adds its rules for names, and the objects that JDBC does not list. */
public abstract class JdbcCatalog implements Catalog {
    private final Connection connection;

    /** Turns the current row into a value. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    protected JdbcCatalog(Connection connection) {
        this.connection = connection;
    }

    /** The parts of a name as the catalog holds them, or none if it is not a name. */
    protected abstract List<String> parse(String reference);

    /** One name as SQL must write it. */
    protected abstract String written(String name) throws SQLException;

    protected abstract boolean isSystemSchema(String schema);

    /** Objects other than tables and views, from {@link #object}. */
    protected abstract List<CatalogObject> otherObjects() throws SQLException;

    /** Reads and closes a result set. */
    public static <T> List<T> all(ResultSet rows, RowReader<T> reader) throws SQLException {
        try (rows) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    protected final CatalogObject object(String schema, String name, String kind) throws SQLException {
        String reference = (schema.equals(connection.getSchema()) ? "" : written(schema) + ".") + written(name);
        return new CatalogObject(new ObjectName(schema, name), reference, kind);
    }

    @Override
    public List<String> schemas() {
        try {
            return all(connection.getMetaData().getSchemas(), row -> row.getString("TABLE_SCHEM"));
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    public List<CatalogObject> objects(Optional<String> schema) {
        try {
            return Stream.concat(tables(schema.orElse(null), null).stream(), otherObjects().stream())
                    .filter(object -> schema.map(object.name().schema()::equals)
                            .orElseGet(() -> !isSystemSchema(object.name().schema())))
                    .sorted(Comparator.comparing(
                                    (CatalogObject object) -> object.name().schema())
                            .thenComparing(object -> object.name().name()))
                    .toList();
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    /** JDBC takes the names as patterns, so callers filter what comes back. */
    private List<CatalogObject> tables(@Nullable String schema, @Nullable String name) throws SQLException {
        return all(
                connection.getMetaData().getTables(null, schema, name, null),
                row -> object(
                        row.getString("TABLE_SCHEM"),
                        row.getString("TABLE_NAME"),
                        row.getString("TABLE_TYPE").replace("SYSTEM ", "").toLowerCase(Locale.ROOT)));
    }

    @Override
    public Optional<Table> table(String reference) {
        List<String> parts = parse(reference);
        if (parts.isEmpty() || parts.size() > 2) {
            return Optional.empty();
        }
        try {
            ObjectName name = new ObjectName(
                    parts.size() == 2 ? parts.get(0) : connection.getSchema(), parts.get(parts.size() - 1));
            for (CatalogObject object : tables(name.schema(), name.name())) {
                if (object.name().equals(name)) {
                    List<String> primaryKey = primaryKey(name);
                    return Optional.of(
                            new Table(object, columns(name), primaryKey, foreignKeys(name), indexes(name, primaryKey)));
                }
            }
            return Optional.empty();
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    private List<Table.TableColumn> columns(ObjectName table) throws SQLException {
        return all(
                        metadata().getColumns(null, table.schema(), table.name(), null),
                        row -> table.equals(new ObjectName(row.getString("TABLE_SCHEM"), row.getString("TABLE_NAME")))
                                ? List.of(column(row))
                                : List.<Table.TableColumn>of())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private Table.TableColumn column(ResultSet row) throws SQLException {
        String size =
                switch (row.getInt("DATA_TYPE")) {
                    case Types.CHAR, Types.VARCHAR, Types.BINARY, Types.VARBINARY ->
                        "(" + row.getInt("COLUMN_SIZE") + ")";
                    case Types.DECIMAL, Types.NUMERIC ->
                        "(" + row.getInt("COLUMN_SIZE") + "," + row.getInt("DECIMAL_DIGITS") + ")";
                    default -> "";
                };
        String type = row.getString("TYPE_NAME").toLowerCase(Locale.ROOT);
        Optional<String> generation = "YES".equals(row.getString("IS_AUTOINCREMENT"))
                ? Optional.of("GENERATED AS IDENTITY")
                : Optional.ofNullable(row.getString("COLUMN_DEF"))
                        .map(value -> value.startsWith("GENERATED") ? value : "DEFAULT " + value);
        return new Table.TableColumn(
                written(row.getString("COLUMN_NAME")),
                type.contains(" ()") ? type.replace(" ()", size) : type + size,
                row.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls,
                generation);
    }

    private List<String> primaryKey(ObjectName table) throws SQLException {
        return all(
                        metadata().getPrimaryKeys(null, table.schema(), table.name()),
                        row -> Map.entry(row.getInt("KEY_SEQ"), written(row.getString("COLUMN_NAME"))))
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private List<Table.ForeignKey> foreignKeys(ObjectName table) throws SQLException {
        record Pair(String key, String column, String target, String targetColumn) {}
        List<Pair> pairs = all(
                metadata().getImportedKeys(null, table.schema(), table.name()),
                row -> new Pair(
                        row.getString("FK_NAME"),
                        written(row.getString("FKCOLUMN_NAME")),
                        object(row.getString("PKTABLE_SCHEM"), row.getString("PKTABLE_NAME"), "table")
                                .reference(),
                        written(row.getString("PKCOLUMN_NAME"))));
        return grouped(pairs, Pair::key)
                .map(key -> new Table.ForeignKey(
                        key.stream().map(Pair::column).toList(),
                        key.get(0).target(),
                        key.stream().map(Pair::targetColumn).toList()))
                .toList();
    }

    private List<Table.Index> indexes(ObjectName table, List<String> primaryKey) throws SQLException {
        record Key(String index, boolean unique, String column) {}
        List<Key> keys = all(
                metadata().getIndexInfo(null, table.schema(), table.name(), false, true),
                row -> new Key(
                        written(row.getString("INDEX_NAME")),
                        !row.getBoolean("NON_UNIQUE"),
                        written(row.getString("COLUMN_NAME"))
                                + ("D".equals(row.getString("ASC_OR_DESC")) ? " DESC" : "")));
        return grouped(keys, Key::index)
                .map(index -> new Table.Index(
                        index.get(0).index(),
                        index.get(0).unique(),
                        index.stream().map(Key::column).toList(),
                        Optional.empty()))
                .filter(index -> !index.unique() || !index.keys().equals(primaryKey))
                .toList();
    }

    private static <T> Stream<List<T>> grouped(List<T> rows, Function<T, String> key) {
        return rows.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList())).values().stream();
    }

    private DatabaseMetaData metadata() throws SQLException {
        return connection.getMetaData();
    }
}
