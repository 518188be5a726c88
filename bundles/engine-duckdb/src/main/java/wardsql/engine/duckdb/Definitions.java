package wardsql.engine.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import wardsql.api.catalog.ObjectName;
import wardsql.jdbc.Rows;

/** All that an instance can call or read, by name in capitals. A name stands for its namesakes in every schema. */
record Definitions(Map<String, List<Entry>> functions, Map<String, List<Entry>> relations) {
    private static final String FUNCTIONS = """
            SELECT DISTINCT schema_name, function_name,
              CASE WHEN function_type = 'scalar' AND (has_side_effects OR stability = 'VOLATILE') THEN 'volatile' ELSE function_type END,
              macro_definition
            FROM duckdb_functions() WHERE function_type <> 'pragma'""";
    private static final String RELATIONS = """
            SELECT schema_name, view_name, 'view', sql FROM duckdb_views()
            UNION ALL SELECT schema_name, table_name, 'table', '' FROM duckdb_tables()""";

    /** @param text the definition of a macro or view */
    record Entry(ObjectName name, String kind, String text) {}

    static Definitions read(Connection connection) throws SQLException {
        return new Definitions(byName(Rows.of(connection, FUNCTIONS)), byName(Rows.of(connection, RELATIONS)));
    }

    private static Map<String, List<Entry>> byName(List<List<String>> rows) {
        return rows.stream()
                .map(row -> new Entry(new ObjectName(row.get(0), row.get(1)), row.get(2), row.get(3)))
                .collect(Collectors.groupingBy(entry -> entry.name().name().toUpperCase(Locale.ROOT)));
    }

    List<Entry> functions(String name) {
        return functions.getOrDefault(name.toUpperCase(Locale.ROOT), List.of());
    }

    List<Entry> relations(String name) {
        return relations.getOrDefault(name.toUpperCase(Locale.ROOT), List.of());
    }
}
