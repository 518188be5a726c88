package wardsql.engine.duckdb;

import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;
import wardsql.api.engine.LexicalRule;
import wardsql.jdbc.RowCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The catalog, from DuckDB's own table functions. */
final class DuckdbCatalog extends RowCatalog {
    /** The system's schemas are in a database of their own. */
    private static final String OWN =
            " WHERE (database_name = current_database() OR (database_name = 'system' AND schema_name <> 'main'))";

    private static final String LABELS =
            "array_to_string(list_transform(labels, lambda label: '''' || replace(label, '''', '''''') || ''''), ', ')";

    /** Each has the object's four cells, then rows, detail, comment and DDL. */
    private static final Map<String, String> OBJECTS = Map.of(
            Kinds.TABLE,
                    "SELECT schema_name, table_name, 'table', '', estimated_size, '', comment, sql FROM duckdb_tables()"
                            + OWN,
            Kinds.VIEW, "SELECT schema_name, view_name, 'view', '', NULL, '', comment, sql FROM duckdb_views()" + OWN,
            Kinds.SEQUENCE,
                    "SELECT schema_name, sequence_name, 'sequence', '', NULL, '', comment, sql FROM duckdb_sequences()"
                            + OWN,
            Kinds.ENUM,
                    "SELECT schema_name, type_name, 'enum', '', NULL, " + LABELS + ", comment, 'ENUM (' || " + LABELS
                            + " || ')' FROM duckdb_types()" + OWN + " AND NOT internal AND logical_type = 'ENUM'",
            Kinds.ROUTINE,
                    "SELECT schema_name, function_name, 'routine', '(' || array_to_string(parameters, ', ') || ')', NULL, replace(function_type, '_', ' '), comment,"
                            + " if(function_type = 'table_macro', 'TABLE ', '') || macro_definition FROM duckdb_functions()"
                            + OWN + " AND NOT internal");

    private static final String COLUMNS = "SELECT schema_name, table_name, column_name, data_type, is_nullable,"
            + " if(is_generated, 'GENERATED ALWAYS AS (' || generation_expression || ')', 'DEFAULT ' || column_default), comment FROM duckdb_columns()"
            + OWN
            + " AND (contains(lower(column_name), $1) OR contains(lower(comment), $1)) ORDER BY table_oid, column_index";
    private static final String KEYS =
            "SELECT schema_name, table_name, constraint_index, constraint_name, lower(constraint_type[1]), unnest(constraint_column_names),"
                    + " schema_name, referenced_table, unnest(referenced_column_names), '' FROM duckdb_constraints()"
                    + OWN + " AND constraint_type IN ('PRIMARY KEY', 'UNIQUE', 'FOREIGN KEY')";
    private static final String INDEXES =
            "SELECT schema_name, table_name, index_name, is_unique, unnest(expressions::VARCHAR[]) FROM duckdb_indexes()"
                    + OWN;

    private final Connection connection;
    private final Set<String> keywords;

    DuckdbCatalog(Connection connection) throws SQLException {
        this.connection = connection;
        keywords =
                Rows.of(connection, "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category <> 'unreserved'")
                        .stream()
                        .map(row -> row.get(0))
                        .collect(toSet());
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return DuckdbGuard.RULES;
    }

    @Override
    protected boolean ignoresCase() {
        return true;
    }

    @Override
    public String written(String name) {
        return name.matches("[A-Za-z_]\\w*") && !keywords.contains(name.toLowerCase(Locale.ROOT))
                ? name
                : QualifiedName.quote(name);
    }

    @Override
    public Set<String> kinds() {
        return OBJECTS.keySet();
    }

    @Override
    public String database() {
        return unchecked(connection::getCatalog);
    }

    @Override
    protected List<String> searchPath() {
        return List.of("main");
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return schema.equals("information_schema") || schema.equals("pg_catalog");
    }

    @Override
    protected List<String> schemaNames() throws SQLException {
        return Rows.of(connection, "SELECT schema_name FROM duckdb_schemas()" + OWN).stream()
                .map(row -> row.get(0))
                .toList();
    }

    private List<List<String>> stored(Scope scope, Set<String> kinds) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (Map.Entry<String, String> query : OBJECTS.entrySet()) {
            if (scope.wants(query.getKey()) && kinds.contains(query.getKey())) {
                rows.addAll(Rows.of(connection, query.getValue()));
            }
        }
        return rows;
    }

    @Override
    protected List<List<String>> objectRows(Scope scope) throws SQLException {
        return stored(scope, OBJECTS.keySet()).stream()
                .map(row -> List.of(
                        row.get(0), row.get(1), row.get(2), row.get(3), "", "", row.get(4), row.get(5), row.get(6)))
                .toList();
    }

    @Override
    protected List<List<String>> columnRows(Scope scope) throws SQLException {
        return Rows.of(connection, COLUMNS, scope.hint());
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) throws SQLException {
        return Rows.of(connection, KEYS);
    }

    @Override
    protected List<List<String>> checkRows(Scope scope) throws SQLException {
        return Rows.of(
                connection,
                "SELECT schema_name, table_name, constraint_name, constraint_text FROM duckdb_constraints()" + OWN
                        + " AND constraint_type = 'CHECK'");
    }

    @Override
    protected List<List<String>> indexRows(Scope scope) throws SQLException {
        return Rows.of(connection, INDEXES).stream()
                .map(row -> {
                    List<String> column = parse(row.get(4));
                    return List.of(
                            row.get(0),
                            row.get(1),
                            row.get(2),
                            row.get(3),
                            column.size() == 1 ? column.get(0) : "",
                            column.size() == 1 ? "" : row.get(4),
                            "");
                })
                .toList();
    }

    @Override
    protected List<List<String>> definitionRows(Scope scope) throws SQLException {
        return stored(scope, Set.of(Kinds.VIEW, Kinds.ROUTINE)).stream()
                .map(row -> List.of(row.get(0), row.get(1), row.get(2), row.get(3), row.get(7), ""))
                .toList();
    }

    /** The row that says that a table needs a sequence has the sequence first. */
    @Override
    protected List<List<String>> dependencyRows(Scope scope) throws SQLException {
        return Rows.of(
                connection,
                "SELECT t.schema_name, table_name, 'table', '', s.schema_name, sequence_name, 'sequence', ''"
                        + " FROM duckdb_dependencies() JOIN duckdb_sequences() s ON sequence_oid = objid JOIN duckdb_tables() t ON table_oid = refobjid");
    }

    @Override
    protected List<List<String>> ddlRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : stored(scope, OBJECTS.keySet())) {
            ObjectId id = new ObjectId(new ObjectName(row.get(0), row.get(1)), row.get(2), row.get(3));
            String word = id.kind().equals(Kinds.ROUTINE)
                    ? "MACRO"
                    : id.kind().equals(Kinds.ENUM) ? "TYPE" : id.kind().toUpperCase(Locale.ROOT);
            rows.add(row(
                    id,
                    "CREATE",
                    row.get(7).startsWith("CREATE")
                            ? row.get(7)
                            : "CREATE " + word + " " + reference(id) + " AS " + row.get(7)));
            rows.add(row(id, "COMPLETE", comment(word + " " + reference(id.name()), row.get(6))));
        }
        for (TableColumn column : columns(scope)) {
            rows.add(row(
                    new ObjectId(column.table(), Kinds.TABLE, ""),
                    "COMPLETE",
                    comment("COLUMN " + reference(column.table()) + "." + written(column.name()), column.comment())));
        }
        rows.addAll(Rows.of(
                connection,
                "SELECT schema_name, table_name, 'table', '', 'COMPLETE', sql FROM duckdb_indexes()" + OWN));
        return rows;
    }

    private static String comment(String object, String text) {
        return text.isEmpty() ? "" : "COMMENT ON " + object + " IS '" + text.replace("'", "''") + "'";
    }
}
