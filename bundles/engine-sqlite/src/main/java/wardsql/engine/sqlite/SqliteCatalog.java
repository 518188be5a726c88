package wardsql.engine.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import wardsql.api.catalog.ObjectName;
import wardsql.jdbc.JdbcCatalog;
import wardsql.jdbc.ReservedWords;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The catalog, from {@code sqlite_schema} and the pragmas. Names match in any letter case. */
final class SqliteCatalog extends JdbcCatalog {
    static final String MAIN = "main";

    private static final String OBJECTS =
            "SELECT 'main', name, type FROM sqlite_schema WHERE type IN ('table', 'view')";
    private static final String COLUMNS = """
            SELECT name, lower(type), NOT "notnull",
              CASE WHEN hidden > 1 THEN 'GENERATED ALWAYS' ELSE 'DEFAULT ' || dflt_value END
            FROM pragma_table_xinfo(?) WHERE hidden <> 1 ORDER BY cid""";
    /** A key that names no columns refers to its target's primary key. */
    private static final String FOREIGN_KEYS = """
            SELECT id, "from", 'main', "table",
              coalesce("to", (SELECT name FROM pragma_table_info("table") WHERE pk = seq + 1))
            FROM pragma_foreign_key_list(?) ORDER BY id, seq""";

    private static final String INDEXES = """
            SELECT '', 1, name, '', '', pk AS place FROM pragma_table_info(?1) WHERE pk > 0
            UNION ALL
            SELECT i.name, i."unique", k.name, iif(k.name IS NULL, '(expression)', '') || iif(k."desc", ' DESC', ''),
              iif(i.partial OR EXISTS (SELECT 1 FROM pragma_index_info(i.name) WHERE name IS NULL),
                (SELECT 'AS ' || substr(sql, instr(sql, '(')) FROM sqlite_schema WHERE name = i.name), ''), k.seqno
            FROM pragma_index_list(?1) i, pragma_index_xinfo(i.name) k WHERE k.key AND i.origin <> 'pk'
            ORDER BY place""";

    private final Connection connection;
    private final ReservedWords words;

    SqliteCatalog(Connection connection) {
        this.connection = connection;
        words = new ReservedWords(connection, "\"", word -> true);
    }

    @Override
    protected List<String> parse(String reference) {
        return QualifiedName.parseUnfolded(reference, SqliteGuard.RULES);
    }

    @Override
    protected String written(String name) {
        return words.written(name);
    }

    @Override
    protected String defaultSchema() {
        return MAIN;
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return false;
    }

    @Override
    protected List<List<String>> schemaRows() {
        return List.of(List.of(MAIN));
    }

    /** Without SQLite's own tables, and those in which a virtual table keeps its data. */
    @Override
    protected List<List<String>> objectRows() throws SQLException {
        return Rows.of(
                connection,
                OBJECTS
                        + " AND name NOT GLOB 'sqlite_*' AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow')");
    }

    @Override
    protected List<List<String>> tableRows(ObjectName name) throws SQLException {
        return name.schema().equalsIgnoreCase(MAIN)
                ? Rows.of(connection, OBJECTS + " AND name = ? COLLATE NOCASE", name.name())
                : List.of();
    }

    @Override
    protected List<List<String>> columnRows(ObjectName table) throws SQLException {
        return Rows.of(connection, COLUMNS, table.name());
    }

    @Override
    protected List<List<String>> foreignKeyRows(ObjectName table) throws SQLException {
        return Rows.of(connection, FOREIGN_KEYS, table.name());
    }

    @Override
    protected List<List<String>> indexRows(ObjectName table) throws SQLException {
        return Rows.of(connection, INDEXES, table.name());
    }
}
