package wardsql.engine.duckdb;

import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import wardsql.api.catalog.ObjectName;
import wardsql.jdbc.JdbcCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The catalog, from DuckDB's own table functions. Names match in any letter case. */
final class DuckdbCatalog extends JdbcCatalog {
    private static final String OWN = " WHERE database_name = current_database()";
    private static final String OF_TABLE = OWN + " AND schema_name = $1 AND table_name = $2";
    private static final String TABLES = "SELECT schema_name, table_name AS name, 'table' FROM duckdb_tables()" + OWN
            + " UNION ALL SELECT schema_name, view_name, 'view' FROM duckdb_views()" + OWN + " AND NOT internal";
    private static final String OTHERS =
            " UNION ALL SELECT schema_name, sequence_name, 'sequence' FROM duckdb_sequences()" + OWN
                    + " UNION SELECT schema_name, function_name, 'routine' FROM duckdb_functions()" + OWN
                    + " AND NOT internal";
    private static final String COLUMNS =
            "SELECT column_name, data_type, is_nullable::INT, 'DEFAULT ' || column_default FROM duckdb_columns()"
                    + OF_TABLE + " ORDER BY column_index";
    private static final String FOREIGN_KEYS =
            "SELECT constraint_index, unnest(constraint_column_names), schema_name, referenced_table, unnest(referenced_column_names) FROM duckdb_constraints()"
                    + OF_TABLE + " AND constraint_type = 'FOREIGN KEY'";
    private static final String INDEXES =
            "SELECT if(constraint_type = 'UNIQUE', constraint_name, ''), 1, unnest(constraint_column_names), '', '' FROM duckdb_constraints()"
                    + OF_TABLE + " AND constraint_type IN ('PRIMARY KEY', 'UNIQUE')"
                    + " UNION ALL SELECT index_name, is_unique::INT, '', unnest(expressions::VARCHAR[]), '' FROM duckdb_indexes()"
                    + OF_TABLE;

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
    protected List<String> parse(String reference) {
        return QualifiedName.parseUnfolded(reference, DuckdbGuard.RULES);
    }

    @Override
    protected String written(String name) {
        return name.matches("[A-Za-z_]\\w*") && !keywords.contains(name.toLowerCase(Locale.ROOT))
                ? name
                : QualifiedName.quote(name);
    }

    @Override
    protected String defaultSchema() {
        return "main";
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return false;
    }

    @Override
    protected List<List<String>> schemaRows() throws SQLException {
        return Rows.of(connection, "SELECT schema_name FROM duckdb_schemas()" + OWN);
    }

    @Override
    protected List<List<String>> objectRows() throws SQLException {
        return Rows.of(connection, TABLES + OTHERS);
    }

    @Override
    protected List<List<String>> tableRows(ObjectName name) throws SQLException {
        return Rows.of(
                connection,
                "FROM (" + TABLES + ") WHERE lower(schema_name) = lower(?) AND lower(name) = lower(?)",
                name.schema(),
                name.name());
    }

    @Override
    protected List<List<String>> columnRows(ObjectName table) throws SQLException {
        return Rows.of(connection, COLUMNS, table.schema(), table.name());
    }

    @Override
    protected List<List<String>> foreignKeyRows(ObjectName table) throws SQLException {
        return Rows.of(connection, FOREIGN_KEYS, table.schema(), table.name());
    }

    @Override
    protected List<List<String>> indexRows(ObjectName table) throws SQLException {
        return Rows.of(connection, INDEXES, table.schema(), table.name());
    }
}
