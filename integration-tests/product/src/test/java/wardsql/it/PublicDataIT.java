package wardsql.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Agent;
import wardsql.it.support.HttpAgent;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.PublicData;
import wardsql.jdbc.Rows;

/** Each catalog and diagnosis tool on Pagila and Chinook, over both transports, against what JDBC and the servers say themselves. */
class PublicDataIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static final Map<String, Agent> AGENTS = new HashMap<>();
    private static final Set<String> SHARED = new HashSet<>();

    @BeforeAll
    static void connect() throws Exception {
        product.share("pagila", PublicData.pagila().url());
        AGENTS.put("stdio", product.agent());
        AGENTS.put("http", new HttpAgent(product.serve().endpoint(), product.token("test")).initialize());
    }

    static Stream<Arguments> databases() {
        return Stream.of("pagila", "postgresql", "mariadb", "mysql", "sqlite")
                .flatMap(database -> Stream.of("stdio", "http").map(transport -> Arguments.of(database, transport)));
    }

    private static Connection direct(String database) throws Exception {
        if (database.equals("pagila")) {
            return PublicData.pagila().connect();
        }
        String url = PublicData.chinook(database);
        if (SHARED.add(database)) {
            product.share(database, url);
        }
        return PublicData.connectToChinook(database);
    }

    private static List<String> column(List<List<String>> rows, int cell) {
        return rows.stream().map(row -> row.get(cell)).toList();
    }

    private static List<String> tables(Connection direct) throws SQLException {
        return column(
                        Rows.of(
                                direct.getMetaData()
                                        .getTables(direct.getCatalog(), direct.getSchema(), "%", new String[] {
                                            "TABLE", "PARTITIONED TABLE"
                                        }),
                                "TABLE_NAME"),
                        0)
                .stream()
                .filter(name -> !name.startsWith("payment_p"))
                .toList();
    }

    private static List<String> columns(Connection direct, String table) throws SQLException {
        return column(
                Rows.of(
                        direct.getMetaData().getColumns(direct.getCatalog(), direct.getSchema(), table, "%"),
                        "COLUMN_NAME"),
                0);
    }

    /** Each one's column, target and target column. Pagila declares those of payment on its partitions. */
    private static List<List<String>> foreignKeys(Connection direct, String table) throws SQLException {
        return Rows.of(
                direct.getMetaData()
                        .getImportedKeys(
                                direct.getCatalog(),
                                direct.getSchema(),
                                table.equals("payment") ? "payment_p2022_01" : table),
                "FKCOLUMN_NAME",
                "PKTABLE_NAME",
                "PKCOLUMN_NAME");
    }

    private static List<String> primaryKey(Connection direct, String table) throws SQLException {
        return column(
                Rows.of(
                        direct.getMetaData().getPrimaryKeys(direct.getCatalog(), direct.getSchema(), table),
                        "COLUMN_NAME"),
                0);
    }

    @ParameterizedTest
    @MethodSource("databases")
    void theOverviewHasEveryTableColumnAndKey(String database, String transport) throws Exception {
        try (Connection direct = direct(database)) {
            Map<String, String> lines = AGENTS.get(transport).allRows("list_objects", "connection", database).stream()
                    .filter(row -> row.get(1).equals("table"))
                    .collect(toMap(row -> row.get(0), row -> row.get(3)));
            assertThat(lines.keySet()).containsExactlyInAnyOrderElementsOf(tables(direct));
            for (String table : tables(direct)) {
                List<String> parts = List.of(lines.get(table).split(", ", -1));
                assertThat(parts)
                        .extracting(part -> part.replaceFirst(" .*", ""))
                        .isEqualTo(columns(direct, table));
                assertThat(parts)
                        .filteredOn(part -> part.contains(" PK"))
                        .extracting(part -> part.replaceFirst(" .*", ""))
                        .containsExactlyInAnyOrderElementsOf(primaryKey(direct, table));
                assertThat(parts)
                        .filteredOn(part -> part.contains("->"))
                        .extracting(part -> part.replaceFirst(" .*->", " "))
                        .containsExactlyInAnyOrderElementsOf(foreignKeys(direct, table).stream()
                                .map(key -> key.get(0) + " " + key.get(1))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("databases")
    void describeHasEveryKeyIndexAndReferrer(String database, String transport) throws Exception {
        try (Connection direct = direct(database)) {
            List<List<String>> rows = AGENTS.get(transport)
                    .allRows(
                            "describe",
                            "connection",
                            database,
                            "objects",
                            tables(direct),
                            "include",
                            List.of("constraints", "indexes", "dependencies"),
                            "sample",
                            2);
            BiFunction<String, String, List<String>> part = (table, name) -> rows.stream()
                    .filter(row -> row.get(0).equals(table) && row.get(1).matches(name))
                    .map(row -> row.get(2))
                    .toList();
            for (String table : tables(direct)) {
                List<List<String>> keys = foreignKeys(direct, table);
                assertThat(part.apply(table, "foreign key.*"))
                        .extracting(key -> key.replaceFirst(" ON .*", ""))
                        .containsExactlyInAnyOrderElementsOf(keys.stream()
                                .map(key -> "(%s) REFERENCES %s (%s)".formatted(key.toArray()))
                                .toList());
                keys.forEach(key -> assertThat(part.apply(key.get(1), "used by").get(0))
                        .contains("table " + table + " (key " + key.get(0) + ")"));
                assertThat(part.apply(table, ".*index"))
                        .extracting(index -> index.replaceFirst(" .*", ""))
                        .containsExactlyInAnyOrderElementsOf(column(
                                        Rows.of(
                                                direct.getMetaData()
                                                        .getIndexInfo(
                                                                direct.getCatalog(),
                                                                direct.getSchema(),
                                                                table,
                                                                false,
                                                                true),
                                                "INDEX_NAME"),
                                        0)
                                .stream()
                                .filter(index -> !index.matches("PRIMARY|.*_pkey|sqlite_auto.*"))
                                .distinct()
                                .toList());
                assertThat(part.apply(table, "sample")).hasSize(2);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("databases")
    void aSearchFindsEveryColumnThatMatches(String database, String transport) throws Exception {
        try (Connection direct = direct(database)) {
            List<String> expected = new ArrayList<>();
            for (String table : tables(direct)) {
                columns(direct, table).stream()
                        .filter(name -> name.toLowerCase(Locale.ROOT).contains("date"))
                        .forEach(name -> expected.add(table + "." + name));
            }
            assertThat(column(
                            AGENTS.get(transport)
                                    .allRows(
                                            "search_schema",
                                            "connection",
                                            database,
                                            "pattern",
                                            "dAtE",
                                            "kind",
                                            "column"),
                            0))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("databases")
    void aJoinPathCountsWhatAHandWrittenJoinDoesAndIsValidAndPlanned(String database, String transport)
            throws Exception {
        UnaryOperator<String> spelled =
                name -> database.equals("postgresql") ? name.replaceAll("([a-z])([A-Z])", "$1_$2") : name;
        boolean pagila = database.equals("pagila");
        try (Connection direct = direct(database)) {
            Agent agent = AGENTS.get(transport);
            List<String> path = agent.allRows(
                            "join_path",
                            "connection",
                            database,
                            "tables",
                            pagila ? List.of("customer", "film") : List.of("Customer", "Genre"))
                    .get(0);
            String sql = "SELECT count(*) " + path.get(0);
            assertThat(path.get(1)).contains("multiplies rows");
            assertThat(agent.call("query", "connection", database, "sql", sql).value())
                    .isEqualTo(Rows.of(
                                    direct,
                                    spelled.apply("SELECT count(*) FROM " + (pagila ? "rental" : "InvoiceLine")))
                            .get(0)
                            .get(0));
            assertThat(agent.call("validate_sql", "connection", database, "sql", sql)
                            .text())
                    .isEqualTo("{\"valid\":true,\"problems\":[]}");
            assertThat(agent.call("validate_sql", "connection", database, "sql", sql + " WHERE c.customer_email = ''")
                            .text())
                    .contains("\"valid\":false")
                    .containsIgnoringCase("Did you mean c.email?");
            assertThat(agent.call("explain", "connection", database, "sql", sql, "analyze", true)
                            .lines())
                    .first()
                    .asString()
                    .contains("it ran in");
            assertThat(agent.call("server_status", "connection", database)
                            .page()
                            .getAsJsonObject("facts")
                            .get("server")
                            .getAsString())
                    .endsWith(direct.getMetaData().getDatabaseProductVersion().replaceFirst("[ -].*", ""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stdio", "http"})
    void pagilasOtherObjectsEstimatesAndPlansAreTheServersOwn(String transport) throws Exception {
        Agent agent = AGENTS.get(transport);
        Map<String, String> names = Map.of(
                "view", "SELECT viewname FROM pg_views WHERE schemaname = 'public'",
                "materialized_view", "SELECT matviewname FROM pg_matviews",
                "partition", "SELECT relid FROM pg_partition_tree('payment') WHERE isleaf",
                "sequence", "SELECT sequencename FROM pg_sequences",
                "domain",
                        "SELECT quote_ident(domain_name) FROM information_schema.domains WHERE domain_schema = 'public'",
                "enum", "SELECT DISTINCT enumtypid::regtype FROM pg_enum",
                "routine",
                        "SELECT replace(oid::regprocedure::text, ',', ', ') FROM pg_proc WHERE pronamespace = 'public'::regnamespace",
                "trigger",
                        "SELECT DISTINCT trigger_name || ' ON ' || event_object_table FROM information_schema.triggers");
        try (Connection direct = direct("pagila")) {
            for (Map.Entry<String, String> kind : names.entrySet()) {
                assertThat(column(agent.allRows("list_objects", "connection", "pagila", "kind", kind.getKey()), 0))
                        .isNotEmpty()
                        .containsExactlyInAnyOrderElementsOf(column(Rows.of(direct, kind.getValue()), 0));
            }
            assertThat(agent.call(
                                    "describe",
                                    "connection",
                                    "pagila",
                                    "objects",
                                    List.of("payment"),
                                    "include",
                                    List.of("statistics"))
                            .text())
                    .contains("~"
                            + Rows.of(direct, "SELECT count(*) FROM payment")
                                    .get(0)
                                    .get(0) + " rows");
            assertThat(agent.call(
                                    "describe",
                                    "connection",
                                    "pagila",
                                    "objects",
                                    List.of("actor"),
                                    "include",
                                    List.of("dependencies"))
                            .text())
                    .contains(column(
                            Rows.of(
                                    direct,
                                    "SELECT 'view ' || view_name FROM information_schema.view_table_usage WHERE table_name = 'actor'"),
                            0));
            String sql = "SELECT * FROM film_list WHERE price > 3";
            assertThat(JsonParser.parseString(
                            agent.allRows("explain", "connection", "pagila", "sql", sql, "raw", true).stream()
                                    .filter(row -> row.get(0).equals("raw"))
                                    .findFirst()
                                    .orElseThrow()
                                    .get(1)))
                    .isEqualTo(JsonParser.parseString(Rows.of(direct, "EXPLAIN (FORMAT JSON, VERBOSE) " + sql)
                            .get(0)
                            .get(0)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stdio", "http"})
    void pagilasDdlGivesTheSameSchemaByItsSchemaOrByItsNames(String transport) throws Exception {
        Agent agent = AGENTS.get(transport);
        List<String> objects = transport.equals("stdio")
                ? List.of("public")
                : column(agent.allRows("list_objects", "connection", "pagila", "pattern", "*"), 0);
        assertThat(Postgresql.shared()
                        .create("replayed_" + transport, agent.ddl("pagila", objects))
                        .dump())
                .isEqualTo(PublicData.pagila().dump());
    }

    @ParameterizedTest
    @ValueSource(strings = {"stdio", "http"})
    void theOverviewAndTheListOfToolsAreSmall(String transport) throws Exception {
        Agent agent = AGENTS.get(transport);
        assertThat(agent.request(
                                "tools/call",
                                Json.object("name", "list_objects", "arguments", Json.object("connection", "pagila")))
                        .toString()
                        .getBytes(UTF_8)
                        .length)
                .isBetween(2000, 4000);
        assertThat(agent.request("tools/list", Json.object()).toString().getBytes(UTF_8).length)
                .isBetween(2000, 7000);
    }
}
