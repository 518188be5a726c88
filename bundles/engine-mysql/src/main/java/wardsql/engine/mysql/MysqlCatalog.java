package wardsql.engine.mysql;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.jdbc.ReservedWords;
import wardsql.jdbc.RowCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The connection's own database and the system's, from the information schema. A database is its one schema. */
final class MysqlCatalog extends RowCatalog {
    /** The engines whose tables are elsewhere. Their options and comments can hold a password. */
    static final String REMOTE_ENGINES = "FEDERATED.*|CONNECT|SPIDER|SPHINX|S3";

    private static final String KIND =
            "CASE WHEN table_type LIKE '%VIEW' THEN 'view' WHEN table_type = 'SEQUENCE' THEN 'sequence' WHEN engine RLIKE '^("
                    + REMOTE_ENGINES + ")$' THEN 'foreign_table' ELSE 'table' END";
    private static final String TABLES = "SELECT table_schema, table_name, " + KIND
            + ", '', '', '', table_rows, IF(create_options LIKE '%partitioned%', 'partitioned', ''), table_comment FROM information_schema.tables";
    private static final String TRIGGERS =
            "SELECT trigger_schema, trigger_name, 'trigger', '', event_object_schema, event_object_table, '',"
                    + " CONCAT(action_timing, ' ', event_manipulation, ' ON ', event_object_table), '' FROM information_schema.triggers";
    private static final String ROUTINES =
            "SELECT routine_schema, routine_name, routine_type, dtd_identifier, routine_comment, routine_definition FROM information_schema.routines";
    private static final String PARAMETERS =
            "SELECT specific_name, routine_type, CONCAT_WS(' ', NULLIF(parameter_mode, 'IN'), parameter_name, dtd_identifier), ordinal_position FROM information_schema.parameters";
    private static final String COLUMNS =
            "SELECT table_schema, table_name, column_name, column_type, is_nullable = 'YES', column_default, extra, generation_expression, column_comment, column_default IS NULL, ordinal_position FROM information_schema.columns";
    private static final String KEYS =
            "SELECT table_schema, table_name, constraint_name, column_name, referenced_table_schema, referenced_table_name, referenced_column_name, ordinal_position FROM information_schema.key_column_usage";
    private static final String INDEXES = """
            SELECT table_schema, table_name, index_name, non_unique = 0, column_name,
              CONCAT(IF(column_name IS NULL, '(expression)', ''), IFNULL(CONCAT('(', sub_part, ')'), ''), IF(collation = 'D', ' DESC', '')),
              NULLIF(index_type, 'BTREE'), seq_in_index FROM information_schema.statistics""";
    private static final int MOST_LISTED_NAMES = 500;

    private final Connection connection;
    private final String database;
    private final Set<LexicalRule> rules;
    private final boolean mariadb;
    private final ReservedWords words;
    private final ShowCreate showCreate;
    private @Nullable Set<String> keywords;
    private @Nullable Boolean ignoresCase;

    MysqlCatalog(Connection connection, String database, Set<LexicalRule> rules, boolean mariadb) {
        this.connection = connection;
        this.database = database;
        this.rules = rules;
        this.mariadb = mariadb;
        words = new ReservedWords(connection, "`", this::isKeyword);
        showCreate = new ShowCreate(connection);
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
    public Set<LexicalRule> lexicalRules() {
        return rules;
    }

    @Override
    public List<String> parse(String reference) {
        return QualifiedName.parseUnfolded(reference, Dialect.PRINTED);
    }

    @Override
    protected boolean ignoresCase() {
        ignoresCase = ignoresCase != null
                ? ignoresCase
                : !unchecked(() -> Rows.of(connection, "SELECT @@lower_case_table_names"))
                        .get(0)
                        .get(0)
                        .equals("0");
        return ignoresCase;
    }

    @Override
    protected boolean routinesIgnoreCase() {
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
    public Optional<String> asStored(String value, String type) {
        return StoredValues.of(value, type);
    }

    @Override
    public boolean assignsInOrder() {
        return !unchecked(() -> Rows.of(connection, "SELECT @@sql_mode"))
                .get(0)
                .get(0)
                .contains("SIMULTANEOUS_ASSIGNMENT");
    }

    @Override
    public boolean cascadesFireTriggers() {
        return false;
    }

    @Override
    public Set<String> kinds() {
        return Set.of(Kinds.TABLE, Kinds.VIEW, Kinds.FOREIGN_TABLE, Kinds.ROUTINE, Kinds.TRIGGER, Kinds.SEQUENCE);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    protected List<String> searchPath() {
        return List.of(database);
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return !schema.equals(database);
    }

    @Override
    protected List<String> schemaNames() {
        return Stream.concat(Stream.of(database), MysqlGuard.OPEN_SCHEMAS.stream())
                .distinct()
                .toList();
    }

    /**
     * Asks for one schema at a time, the only way in which MariaDB does not look at every database.
     *
     * @param hinted the columns in which the scope's hint is looked for, if any
     */
    private List<List<String>> rows(Scope scope, String query, String schemaColumn, String nameColumn, String... hinted)
            throws SQLException {
        List<String> names = scope.names().size() <= MOST_LISTED_NAMES ? List.copyOf(scope.names()) : List.of();
        List<String> searched = scope.hint().isEmpty() ? List.of() : List.of(hinted);
        String narrowed = query + " WHERE " + schemaColumn + " = ?"
                + (names.isEmpty()
                        ? ""
                        : " AND " + nameColumn
                                + (names.size() == 1 ? " = ?" : " IN (?" + ",?".repeat(names.size() - 1) + ")"))
                + (searched.isEmpty()
                        ? ""
                        : searched.stream()
                                .map(column -> "LOCATE(?, LOWER(" + column + ")) > 0")
                                .collect(joining(" OR ", " AND (", ")")));
        List<List<String>> rows = new ArrayList<>();
        for (String schema : schemasIn(scope)) {
            if (schemaNames().contains(schema)) {
                rows.addAll(Rows.of(
                        connection,
                        narrowed,
                        Stream.of(List.of(schema), names, Collections.nCopies(searched.size(), scope.hint()))
                                .flatMap(List::stream)
                                .toArray(String[]::new)));
            }
        }
        return rows;
    }

    private List<List<String>> ofTables(Scope scope, String query, String... hinted) throws SQLException {
        return rows(scope, query, "table_schema", "table_name", hinted);
    }

    /** Sorting is left out of the queries, where it would need a temporary table. */
    private static Stream<List<String>> byLastCell(List<List<String>> rows) {
        return rows.stream().sorted(Comparator.comparingInt(row -> Integer.parseInt(row.get(row.size() - 1))));
    }

    @Override
    protected List<List<String>> objectRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        if (scope.wants(Kinds.SEQUENCE) || Kinds.WITH_COLUMNS.stream().anyMatch(scope::wants)) {
            rows.addAll(ofTables(scope, TABLES, "table_name", "table_comment"));
        }
        for (List<String> row : rows) {
            if (row.get(7).equals("partitioned")) {
                row.set(7, partitions(new ObjectName(row.get(0), row.get(1))));
            } else if (!row.get(2).equals(Kinds.TABLE)) {
                row.set(6, "");
                row.set(
                        7,
                        row.get(2).equals(Kinds.FOREIGN_TABLE)
                                ? showCreate.source(new ObjectName(row.get(0), row.get(1)))
                                : "");
                row.set(8, "");
            }
        }
        if (scope.wants(Kinds.TRIGGER)) {
            rows.addAll(rows(scope, TRIGGERS, "trigger_schema", "trigger_name"));
        }
        if (scope.wants(Kinds.ROUTINE)) {
            Map<List<String>, String> parameters = byLastCell(
                            rows(scope, PARAMETERS, "specific_schema", "specific_name"))
                    .filter(row -> !row.get(3).equals("0"))
                    .collect(
                            groupingBy(row -> row.subList(0, 2), Collectors.mapping(row -> row.get(2), joining(", "))));
            for (List<String> row : rows(scope, ROUTINES, "routine_schema", "routine_name")) {
                rows.add(row(
                        routine(row),
                        "",
                        "",
                        "",
                        row.get(2).toLowerCase(Locale.ROOT) + "(" + parameters.getOrDefault(row.subList(1, 3), "") + ")"
                                + (row.get(3).isEmpty() ? "" : " RETURNS " + row.get(3)),
                        row.get(4)));
            }
        }
        return rows;
    }

    private String partitions(ObjectName table) throws SQLException {
        List<List<String>> rows = ofTables(
                Scope.of(table),
                "SELECT CONCAT('PARTITION BY ', partition_method, ' (', IFNULL(partition_expression, ''), ')'), partition_name FROM information_schema.partitions");
        return rows.isEmpty()
                ? ""
                : rows.get(0).get(0) + ": "
                        + rows.stream().map(row -> row.get(1)).distinct().collect(joining(", "));
    }

    /** A function and a procedure can share a name. */
    private static ObjectId routine(List<String> row) {
        return new ObjectId(
                new ObjectName(row.get(0), row.get(1)),
                Kinds.ROUTINE,
                row.get(2).equals("FUNCTION") ? "()" : "");
    }

    @Override
    protected List<List<String>> childRows(Scope scope) throws SQLException {
        return rows(scope, TRIGGERS, "event_object_schema", "event_object_table");
    }

    @Override
    protected List<List<String>> columnRows(Scope scope) throws SQLException {
        return byLastCell(ofTables(scope, COLUMNS, "column_name", "column_comment"))
                .map(row -> List.of(
                        row.get(0), row.get(1), row.get(2), row.get(3), row.get(4), generation(row), row.get(8)))
                .toList();
    }

    @Override
    public boolean rollsBack(ObjectName table) {
        return unchecked(() -> Rows.of(
                        connection,
                        "SELECT transactions FROM information_schema.tables JOIN information_schema.engines USING (engine) WHERE table_schema = ? AND table_name = ?",
                        table.schema(),
                        table.name()))
                .stream()
                .noneMatch(row -> row.get(0).equals("NO"));
    }

    @Override
    public int secondDigits() {
        return 0;
    }

    /** MariaDB prints a default as SQL, and MySQL a plain one as its bare value. */
    private String generation(List<String> column) {
        String value = column.get(5);
        String extra = column.get(6);
        if (!column.get(7).isEmpty()) {
            return "GENERATED ALWAYS AS (" + column.get(7) + ")";
        }
        boolean isSql = mariadb || extra.contains("DEFAULT_GENERATED") || value.matches("-?\\d+(\\.\\d+)?|b'[01]+'");
        boolean none = column.get(9).equals("1") || (mariadb && value.equals("NULL"));
        return (none ? "" : "DEFAULT " + (isSql ? value : "'" + value.replace("'", "''") + "'")) + " "
                + extra.replace("DEFAULT_GENERATED", "").strip();
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) throws SQLException {
        Map<List<String>, String> actions = new HashMap<>();
        rows(
                        scope,
                        "SELECT constraint_schema, table_name, constraint_name, update_rule, delete_rule FROM information_schema.referential_constraints",
                        "constraint_schema",
                        "table_name")
                .forEach(row -> actions.put(
                        row.subList(0, 3), action(" ON UPDATE ", row.get(3)) + action(" ON DELETE ", row.get(4))));
        return byLastCell(ofTables(scope, KEYS))
                .map(row -> {
                    String kind = !row.get(5).isEmpty() ? "f" : row.get(2).equals("PRIMARY") ? "p" : "u";
                    return List.of(
                            row.get(0),
                            row.get(1),
                            kind + row.get(2),
                            kind.equals("p") ? "" : row.get(2),
                            kind,
                            row.get(3),
                            row.get(4),
                            row.get(5),
                            row.get(6),
                            kind.equals("f") ? actions.getOrDefault(row.subList(0, 3), "") : "");
                })
                .toList();
    }

    private static String action(String event, String rule) {
        return rule.equals("NO ACTION") || rule.equals("RESTRICT") ? "" : event + rule;
    }

    @Override
    protected List<List<String>> checkRows(Scope scope) throws SQLException {
        return rows(
                scope,
                "SELECT constraint_schema, table_name, constraint_name, CONCAT('CHECK (', check_clause, ')') FROM information_schema.check_constraints"
                        + (mariadb
                                ? ""
                                : " JOIN information_schema.table_constraints USING (constraint_schema, constraint_name)"),
                "constraint_schema",
                "table_name");
    }

    @Override
    protected List<List<String>> indexRows(Scope scope) throws SQLException {
        return byLastCell(ofTables(scope, INDEXES, "index_name"))
                .filter(row -> !row.get(2).equals("PRIMARY"))
                .toList();
    }

    @Override
    protected List<List<String>> definitionRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        if (scope.wants(Kinds.VIEW)) {
            rows.addAll(ofTables(
                    scope,
                    "SELECT table_schema, table_name, 'view', '', view_definition, '' FROM information_schema.views"));
        }
        if (scope.wants(Kinds.TRIGGER)) {
            rows.addAll(rows(
                    scope,
                    "SELECT trigger_schema, trigger_name, 'trigger', '', action_statement, '' FROM information_schema.triggers",
                    "trigger_schema",
                    "trigger_name"));
        }
        if (scope.wants(Kinds.ROUTINE)) {
            rows(scope, ROUTINES, "routine_schema", "routine_name")
                    .forEach(row -> rows.add(row(routine(row), row.get(5), "")));
        }
        return rows;
    }

    /** A table's foreign keys are part of its one statement, so the script turns their checks off. */
    @Override
    protected List<List<String>> ddlRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (CatalogObject object : objects(scope)) {
            String sql = showCreate.of(object.id());
            if (object.kind().equals(Kinds.TABLE) && sql.contains(" FOREIGN KEY ")) {
                rows.add(row(object.id(), "SETTING", "SET foreign_key_checks = 0"));
                rows.add(row(object.id(), "LINK", "SET foreign_key_checks = 1"));
            }
            rows.add(row(object.id(), object.kind().equals(Kinds.TRIGGER) ? "COMPLETE" : "CREATE", sql));
        }
        return rows;
    }

    @Override
    protected List<List<String>> sizeRows(ObjectName table) throws SQLException {
        return ofTables(Scope.of(table), "SELECT data_length, index_length FROM information_schema.tables").stream()
                .flatMap(row -> Stream.of(List.of("data", row.get(0)), List.of("indexes", row.get(1))))
                .toList();
    }
}
