package wardsql.engine.mysql;

import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.ObjectName;
import wardsql.jdbc.JdbcCatalog;
import wardsql.jdbc.ReservedWords;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The connection's own database, from the information schema. Its one schema has the database's name. */
final class MysqlCatalog extends JdbcCatalog {
    private static final String TABLES = """
            SELECT table_schema, table_name, CASE table_type WHEN 'VIEW' THEN 'view' WHEN 'SEQUENCE' THEN 'sequence' ELSE 'table' END
            FROM information_schema.tables WHERE table_schema = ?""";
    private static final String ROUTINES =
            "SELECT routine_schema, routine_name, 'routine' FROM information_schema.routines WHERE routine_schema = ?";
    private static final String OF_TABLE = " WHERE table_schema = ? AND table_name = ?";
    private static final String COLUMNS =
            "SELECT column_name, column_type, is_nullable, column_default, extra FROM information_schema.columns"
                    + OF_TABLE + " ORDER BY ordinal_position";
    private static final String FOREIGN_KEYS =
            "SELECT constraint_name, column_name, referenced_table_schema, referenced_table_name, referenced_column_name FROM information_schema.key_column_usage"
                    + OF_TABLE + " AND referenced_table_name IS NOT NULL ORDER BY ordinal_position";
    private static final String INDEXES = """
            SELECT NULLIF(index_name, 'PRIMARY'), non_unique = 0, column_name,
              CONCAT(IF(column_name IS NULL, '(expression)', ''), IFNULL(CONCAT('(', sub_part, ')'), ''), IF(collation = 'D', ' DESC', '')),
              NULLIF(index_type, 'BTREE')
            FROM information_schema.statistics""" + OF_TABLE + " ORDER BY seq_in_index";

    private final Connection connection;
    private final String database;
    private final ReservedWords words;
    private @Nullable Set<String> keywords;

    MysqlCatalog(Connection connection, String database) {
        this.connection = connection;
        this.database = database;
        words = new ReservedWords(connection, "`", this::isKeyword);
    }

    static String quoted(ObjectName name) {
        return "`" + name.schema().replace("`", "``") + "`.`" + name.name().replace("`", "``") + "`";
    }

    /** On a server that lists no keywords, any word may be one. */
    private boolean isKeyword(String word) {
        try {
            keywords = keywords != null
                    ? keywords
                    : Rows.of(connection, "SELECT word FROM information_schema.keywords").stream()
                            .map(row -> row.get(0))
                            .collect(toSet());
        } catch (SQLException e) {
            keywords = Set.of();
        }
        return keywords.isEmpty() || keywords.contains(word) || word.startsWith("_");
    }

    @Override
    protected List<String> parse(String reference) {
        return QualifiedName.parseUnfolded(reference, Dialect.PRINTED);
    }

    @Override
    protected String written(String name) {
        return words.written(name);
    }

    @Override
    protected String defaultSchema() {
        return database;
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return false;
    }

    @Override
    protected List<List<String>> schemaRows() {
        return List.of(List.of(database));
    }

    @Override
    protected List<List<String>> objectRows() throws SQLException {
        return Stream.concat(
                        Rows.of(connection, TABLES, database).stream(),
                        Rows.of(connection, ROUTINES, database).stream())
                .toList();
    }

    @Override
    protected List<List<String>> tableRows(ObjectName name) throws SQLException {
        return name.schema().equals(database)
                ? Rows.of(connection, TABLES + " AND table_name = ?", database, name.name())
                : List.of();
    }

    @Override
    protected List<List<String>> columnRows(ObjectName table) throws SQLException {
        return Rows.of(connection, COLUMNS, database, table.name()).stream()
                .map(row -> {
                    String value = row.get(3).isEmpty() || row.get(3).equals("NULL") ? "" : "DEFAULT " + row.get(3);
                    return List.of(
                            row.get(0),
                            row.get(1),
                            row.get(2).equals("YES") ? "1" : "0",
                            value + " "
                                    + row.get(4)
                                            .replace("DEFAULT_GENERATED", "")
                                            .strip());
                })
                .toList();
    }

    @Override
    protected List<List<String>> foreignKeyRows(ObjectName table) throws SQLException {
        return Rows.of(connection, FOREIGN_KEYS, database, table.name());
    }

    @Override
    protected List<List<String>> indexRows(ObjectName table) throws SQLException {
        return Rows.of(connection, INDEXES, database, table.name());
    }
}
