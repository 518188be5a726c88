package wardsql.engine.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sqlite.SQLiteErrorCode;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.api.rows.JsonBuffer;
import wardsql.jdbc.ReservedWords;
import wardsql.jdbc.RowCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;

/** The catalog, from {@code sqlite_schema} and the pragmas. */
final class SqliteCatalog extends RowCatalog {
    static final String MAIN = "main";

    /**
     * SQLite's own tables, and those in which a virtual table keeps its data, are the system's. {@code pragma_table_list}
     * would tell these, and how a name is stored, but its time grows with the square of the number of views.
     */
    private static final String OBJECTS = """
            WITH modules(module, suffixes) AS (VALUES
              ('fts[34]', '["content", "docsize", "segdir", "segments", "stat"]'), ('fts5', '["config", "content", "data", "docsize", "idx"]'),
              ('rtree', '["node", "parent", "rowid"]'), ('geopoly', '["node", "parent", "rowid"]')),
            shadows AS (
              SELECT lower(name) || '_' || value FROM sqlite_schema v CROSS JOIN modules CROSS JOIN json_each(suffixes)
              WHERE v.type = 'table' AND rootpage = 0 AND lower(substr(sql, length(name) + 22)) GLOB '*using*' || module || '*'),
            stored(stored_name, folded) AS MATERIALIZED (SELECT name, lower(name) FROM sqlite_schema WHERE type IN ('table', 'view')),
            objects AS (
              SELECT * FROM sqlite_schema WHERE type <> 'index' AND (?1 = '[]' OR name IN (SELECT value FROM json_each(?1)))
                AND (?2 = 'true' OR name NOT GLOB 'sqlite_*' AND (type <> 'table' OR lower(name) NOT IN shadows)))
            """;

    private static final String SIGNATURE = "'main', name, type, ''";
    private static final String COLUMNS = """
            SELECT 'main', ?1, name, lower(type), NOT "notnull" AND NOT (pk = 1 AND lower(type) = 'integer' AND max(pk) OVER () = 1),
              CASE WHEN hidden > 1 THEN 'GENERATED ALWAYS' ELSE 'DEFAULT ' || dflt_value END, ''
            FROM pragma_table_xinfo(?1) WHERE hidden <> 1 ORDER BY cid""";

    /** A foreign key may spell its target in another case, and with no columns refers to the primary key. */
    private static final String KEYS = """
            SELECT 'main', o.name, 'p', '', 'p', c.name, '', '', '', '', c.pk AS place FROM objects o, pragma_table_info(o.name) c
            WHERE o.rootpage > 0 AND c.pk > 0
            UNION ALL SELECT 'main', o.name, i.name, '', 'u', c.name, '', '', '', '', c.seqno
            FROM objects o, pragma_index_list(o.name) i, pragma_index_info(i.name) c WHERE o.rootpage > 0 AND i.origin = 'u'
            UNION ALL SELECT 'main', o.name, k.id, '', 'f', k."from", 'main', coalesce(stored_name, k."table"),
              coalesce((SELECT name FROM pragma_table_info(k."table") WHERE iif(k."to" IS NULL, pk = k.seq + 1, name = k."to" COLLATE NOCASE)), k."to"),
              concat(' ON UPDATE ' || nullif(on_update, 'NO ACTION'), ' ON DELETE ' || nullif(on_delete, 'NO ACTION')), k.seq
            FROM objects o, pragma_foreign_key_list(o.name) k LEFT JOIN stored ON folded = lower(k."table") WHERE o.rootpage > 0
            ORDER BY place""";

    private static final String INDEXES = """
            SELECT 'main', o.name, i.name, i."unique", k.name, iif(k.name IS NULL, '(expression)', '') || iif(k."desc", ' DESC', ''),
              iif(i.partial OR EXISTS (SELECT 1 FROM pragma_index_info(i.name) WHERE name IS NULL),
                (SELECT 'AS ' || substr(sql, instr(sql, '(')) FROM sqlite_schema WHERE name = i.name), '')
            FROM objects o, pragma_index_list(o.name) i, pragma_index_xinfo(i.name) k
            WHERE o.rootpage > 0 AND k.key AND i.origin = 'c' ORDER BY k.seqno""";

    private static final String DDL =
            "SELECT " + SIGNATURE + ", iif(type = 'trigger', 'COMPLETE', 'CREATE'), sql FROM objects"
                    + " UNION ALL SELECT 'main', tbl_name, 'table', '', 'COMPLETE', sql FROM sqlite_schema WHERE type = 'index'";

    private final Connection connection;
    private final ReservedWords words;

    SqliteCatalog(Connection connection) {
        this.connection = connection;
        words = new ReservedWords(
                connection, "\"", Pattern.compile("(CURRENT_)?[A-Z]{2,13}").asMatchPredicate());
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return SqliteGuard.RULES;
    }

    @Override
    public Optional<String> asStored(String value, String type) {
        return Optional.of(Affinity.applied(value, type));
    }

    @Override
    protected boolean ignoresCase() {
        return true;
    }

    @Override
    public String written(String name) {
        return words.written(name);
    }

    @Override
    public String firstRows(ObjectName table, int count) {
        return "SELECT * FROM " + reference(table) + " LIMIT " + count;
    }

    @Override
    public Set<String> kinds() {
        return Set.of(Kinds.TABLE, Kinds.VIEW, Kinds.TRIGGER);
    }

    @Override
    public String database() {
        return MAIN;
    }

    @Override
    protected List<String> searchPath() {
        return List.of(MAIN);
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return false;
    }

    @Override
    protected List<String> schemaNames() {
        return List.of(MAIN);
    }

    private List<List<String>> rows(Scope scope, String query) throws SQLException {
        return Rows.of(
                connection,
                OBJECTS + query,
                new JsonBuffer(64).strings(List.copyOf(scope.names())).toString(),
                Boolean.toString(scope.system()));
    }

    /** Only ANALYZE counts rows. */
    @Override
    protected List<List<String>> objectRows(Scope scope) throws SQLException {
        boolean analysed = !Rows.of(connection, "SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_stat1'")
                .isEmpty();
        return rows(
                scope,
                "SELECT " + SIGNATURE
                        + """
                , 'main', iif(type = 'trigger', stored_name, ''), n,
                  CASE WHEN type = 'trigger' THEN 'ON ' || tbl_name WHEN type = 'table' AND rootpage = 0 THEN substr(sql, instr(upper(sql), 'USING')) END, ''
                FROM objects LEFT JOIN stored ON type = 'trigger' AND folded = lower(tbl_name) LEFT JOIN (%s) ON tbl = name""".formatted(
                                        analysed
                                                ? "SELECT tbl, max(CAST(stat AS INTEGER)) AS n FROM sqlite_stat1 GROUP BY tbl"
                                                : "SELECT '' AS tbl, NULL AS n"));
    }

    /** A view whose table is gone has no columns. That is an error only if it alone is asked for. */
    @Override
    protected List<List<String>> columnRows(Scope scope) throws SQLException {
        List<List<String>> columns = new ArrayList<>();
        for (List<String> table : rows(scope, "SELECT name FROM objects WHERE type <> 'trigger'")) {
            try {
                columns.addAll(Rows.of(connection, COLUMNS, table.get(0)));
            } catch (SQLException e) {
                if (scope.names().size() == 1 || e.getErrorCode() != SQLiteErrorCode.SQLITE_ERROR.code) {
                    throw e;
                }
            }
        }
        return columns;
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) throws SQLException {
        return rows(scope, KEYS);
    }

    @Override
    protected List<List<String>> indexRows(Scope scope) throws SQLException {
        return rows(scope, INDEXES);
    }

    /** Checks are kept only in the table's text. */
    @Override
    protected List<List<String>> checkRows(Scope scope) throws SQLException {
        List<List<String>> checks = new ArrayList<>();
        for (List<String> table : rows(scope, "SELECT name, sql FROM objects WHERE rootpage > 0")) {
            String sql = table.get(1);
            Tokens tokens = Lexer.lexReadable(sql, lexicalRules());
            IntStream.range(0, tokens.size())
                    .filter(at -> tokens.at(at).is("CHECK"))
                    .forEach(at -> checks.add(List.of(
                            MAIN,
                            table.get(0),
                            tokens.at(at - 2).is("CONSTRAINT")
                                    ? tokens.at(at - 1).spelling(sql)
                                    : "",
                            sql.substring(
                                    tokens.at(at).start(),
                                    tokens.at(tokens.find(at + 2, token -> token.is(')')))
                                            .end()))));
        }
        return checks;
    }

    @Override
    protected List<List<String>> definitionRows(Scope scope) throws SQLException {
        return rows(scope, "SELECT " + SIGNATURE + ", sql, '' FROM objects WHERE type <> 'table'");
    }

    @Override
    protected List<List<String>> ddlRows(Scope scope) throws SQLException {
        return rows(scope, DDL);
    }
}
