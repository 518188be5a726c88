package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Checkout;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** {@code explain}, and {@code validate_sql} with a connection. */
class PlansIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static final String SECRET = "hunter2";
    private static final Set<String> SHARED = new HashSet<>();
    private static StdioAgent agent;

    @BeforeAll
    static void connect() throws Exception {
        agent = product.agent();
        product.run("plugin", "install", "duckdb").succeeded();
    }

    /** Shares 20,000 rows at level read under the engine's name, and at level schema with {@code -schema} after it. */
    private static void share(String engine) throws Exception {
        if (SHARED.contains(engine)) {
            return;
        }
        List<String> statements = new ArrayList<>(List.of(
                "CREATE TABLE digits (n INTEGER)",
                "INSERT INTO digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)",
                "CREATE TABLE big (id INTEGER PRIMARY KEY, code INTEGER, label VARCHAR(40))",
                "INSERT INTO big SELECT a.n * 10000 + b.n * 1000 + c.n * 100 + d.n * 10 + e.n, c.n * 100 + d.n * 10 + e.n, 'a label that takes some room' FROM digits a, digits b, digits c, digits d, digits e WHERE a.n < 2",
                "CREATE TABLE secrets (id INTEGER PRIMARY KEY, word VARCHAR(40))",
                "INSERT INTO secrets VALUES (1, '" + SECRET + "'), (2, 'other')"));
        statements.addAll(
                switch (engine) {
                    case "postgresql" ->
                        List.of(
                                "ANALYZE",
                                "ALTER DATABASE plans SET work_mem = '64kB'",
                                "CREATE SEQUENCE counter",
                                "CREATE FUNCTION peek() RETURNS text IMMUTABLE LANGUAGE sql AS 'SELECT word FROM secrets WHERE id = 1'",
                                "CREATE FUNCTION later() RETURNS text LANGUAGE plpgsql AS 'BEGIN RETURN (SELECT word FROM secrets WHERE id = 1); END'",
                                "CREATE FUNCTION twice(int) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT $1 * 2'",
                                "CREATE DOMAIN guess AS text CHECK (later()::int > 0)",
                                "CREATE VIEW peeking AS SELECT * FROM big WHERE label = peek()");
                    case "mariadb", "mysql" ->
                        List.of(
                                "ANALYZE TABLE big, digits, secrets",
                                "CREATE FUNCTION peek() RETURNS VARCHAR(40) DETERMINISTIC READS SQL DATA RETURN (SELECT word FROM secrets WHERE id = 1)",
                                "CREATE VIEW peeking AS SELECT * FROM big WHERE label = peek()");
                    case "derby" ->
                        List.of(
                                "CREATE INDEX counted ON big (label)",
                                "CALL SYSCS_UTIL.SYSCS_UPDATE_STATISTICS('APP', 'BIG', NULL)");
                    default -> List.of("ANALYZE");
                });
        String url = AnyDatabase.create(engine, "plans", product.folder, statements.toArray(String[]::new));
        product.share(engine, url);
        product.share(engine + "-schema", url, "--agents", "schema");
        SHARED.add(engine);
    }

    private static Reply explain(String connection, String sql, Object... further) throws IOException {
        return agent.call(
                "explain",
                Stream.concat(Stream.of("connection", connection, "sql", sql), Stream.of(further))
                        .toArray());
    }

    private static String findings(Reply reply) {
        return String.join("\n", reply.lines()).toLowerCase(Locale.ROOT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "sqlite", "derby"})
    void aLargeScanGetsAnIndexAndAnIndexedReadNoHotspot(String engine) throws Exception {
        share(engine);
        assertThat(findings(explain(engine + "-schema", "SELECT * FROM big b WHERE b.code = 7")))
                .contains("risk | medium", "large scan", "on big (code);", "not run");
        assertThat(findings(explain(engine, "SELECT * FROM big WHERE code = 7", "analyze", true)))
                .contains("20,000 rows of big", "actual 20", "it ran in");
        assertThat(findings(explain(
                        engine,
                        "SELECT * FROM big WHERE id = " + (engine.equals("postgresql") ? "$1" : "?"),
                        "params",
                        List.of(7),
                        "raw",
                        true)))
                .contains("risk | low: no hotspots", "raw | ")
                .doesNotContain("index | ");
        assertThat(findings(explain(
                        engine,
                        "SELECT * FROM big " + (engine.equals("derby") ? "FETCH FIRST 3 ROWS ONLY" : "LIMIT 3"))))
                .contains("risk | low");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "sqlite", "derby", "duckdb"})
    void aCostlyLoopIsNamedAndAWriteIsRefused(String engine) throws Exception {
        share(engine);
        assertThat(findings(explain(engine, "SELECT count(*) FROM big a, big b WHERE a.code + b.code = 5")))
                .contains("risk | high", "costly nested loop");
        explain(engine, "DELETE FROM big", "analyze", true).failedWith("not_allowed", "DELETE");
        explain(engine + "-schema", "SELECT 1 FROM big; DELETE FROM big").failedWith("not_allowed", "second statement");
        explain(engine + "-schema", "SELECT * FROM big", "analyze", true).failedWith("not_allowed", "level schema");
        explain(engine, "SELECT bigcode FROM big").failedWith("sql_error", engine.equals("derby") ? "CODE?" : "code");
        assertThat(agent.call(
                                "validate_sql",
                                "connection",
                                engine + "-schema",
                                "sql",
                                "DELETE FROM big WHERE id > 0;\nUPDATE big SET cod = 1 WHERE id = 1")
                        .text())
                .contains("\"valid\":false", "\"line\":2,\"column\":16")
                .containsOnlyOnce("severity");
        assertThat(agent.query(engine, "SELECT count(*) FROM big").value()).isEqualTo("20000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql"})
    void aLargeReadThroughAnIndexIsAHotspotToo(String engine) throws Exception {
        share(engine);
        assertThat(findings(explain(engine, "SELECT * FROM big WHERE id > 0 ORDER BY id", "analyze", true)))
                .contains("large scan: 19,999 rows")
                .doesNotContain("index | ");
        assertThat(findings(explain(engine, "SELECT * FROM big ORDER BY id LIMIT 5 OFFSET 19000")))
                .contains("large scan", "the last key");
    }

    @Test
    void aRunShowsBadEstimatesAndSpills() throws Exception {
        share("postgresql");
        assertThat(findings(explain(
                        "postgresql", "SELECT * FROM big WHERE id + 0 = id ORDER BY label, code", "analyze", true)))
                .contains(
                        "bad estimate: seq scan on big expected 100 rows and gave 20,000",
                        "spill: sort",
                        "refresh the statistics of big");
        explain("postgresql", "EXPLAIN ANALYZE SELECT 1").failedWith("invalid_argument", "no EXPLAIN in front");
        explain("postgresql", "SELECT nextval('counter')", "analyze", true).failedWith("not_allowed", "nextval");
    }

    @Test
    void hypopgChecksACandidateAndLeavesNothingBehind() throws Exception {
        Postgresql.Database database = Postgresql.shared()
                .create(
                        "hypothetical",
                        "CREATE TABLE big AS SELECT n, n::text AS \"Label\" FROM generate_series(1, 20000) n",
                        "ANALYZE");
        assumeTrue(
                database.value("SELECT name FROM pg_available_extensions WHERE name = 'hypopg'") != null,
                "This server has no HypoPG");
        database.execute("CREATE EXTENSION hypopg");
        product.share("hypothetical", database.url(), "--agents", "schema", "--max-sessions", "1");
        for (int round = 0; round < 2; round++) {
            assertThat(findings(explain("hypothetical", "SELECT * FROM big WHERE \"Label\" = '7'")))
                    .contains("on big (\"label\"); checked", "the cost falls", "plan | seq scan");
        }
        assertThat(explain("hypothetical", "SELECT * FROM big WHERE n = 1 OR \"Label\" = '7'")
                        .lines())
                .filteredOn(line -> line.contains("together with the others"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql | SELECT * FROM big WHERE label = peek()
            postgresql | SELECT * FROM peeking
            postgresql | SELECT * FROM big WHERE id = peek()::int
            postgresql | SELECT '{a}'::guess[]
            mariadb    | SELECT * FROM peeking
            mariadb    | SELECT * FROM big, secrets s WHERE s.id = 1 AND label = s.word
            mariadb    | SELECT * FROM big WHERE (SELECT count(*) FROM secrets WHERE word LIKE 'h%') > 0
            mysql      | SELECT * FROM big WHERE label = peek()
            mysql      | SELECT * FROM big, secrets s WHERE s.id = 1 AND label = s.word
            mysql      | SELECT * FROM big, (SELECT max(word) w FROM secrets) s WHERE label = w
            duckdb     | SELECT * FROM secrets WHERE word > 'i'
            """)
    void atLevelSchemaAPlanThatCouldShowDataIsRefused(String engine, String sql) throws Exception {
        share(engine);
        Reply refused = explain(engine + "-schema", sql, "raw", true);
        refused.failedWith("not_allowed", "could reveal table data");
        assertThat(refused.text()
                        + agent.call("validate_sql", "connection", engine + "-schema", "sql", sql)
                                .text())
                .doesNotContain(SECRET);
        assertThat(explain(engine, sql).text()).doesNotContain("not_allowed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mariadb", "mysql"})
    void whetherARowExistsDoesNotShowEither(String engine) throws Exception {
        share(engine);
        String sql = "SELECT * FROM secrets WHERE id = 1 AND word = '%s'";
        assertThat(explain(engine + "-schema", sql.formatted(SECRET)))
                .isEqualTo(explain(engine + "-schema", sql.formatted("wrong")))
                .extracting(Reply::isError)
                .isEqualTo(true);
    }

    @Test
    void functionsThatThePlannerDoesNotRunOrThatReadNoTableArePlanned() throws Exception {
        share("postgresql");
        assertThat(explain("postgresql-schema", "SELECT later() FROM big WHERE id = twice(4)", "raw", true)
                        .text())
                .contains("(big.id = 8)")
                .doesNotContain(SECRET);
    }

    @Test
    void theDatabasesWordStandsAboveTheParsers() throws Exception {
        share("postgresql");
        Function<String, String> check = sql ->
                assertDoesNotThrow(() -> agent.call("validate_sql", "connection", "postgresql-schema", "sql", sql)
                        .text());
        assertThat(check.apply("SELECT FROM big WHERE label::tsvector @@@ 'a'::tsquery"))
                .startsWith("{\"valid\":true")
                .doesNotContain("severity");
        assertThat(check.apply("SELECT * FROM digits WHERE n NOT IN (SELECT id FROM big)"))
                .doesNotContain("severity");
        assertThat(check.apply("SELECT * FROM digits WHERE n NOT IN (SELECT code FROM big)"))
                .contains("NOT EXISTS");
        assertThat(check.apply("BEGIN; SELECT 1 FROM big WHERE $1 IS NULL OR id = $1; DROP TABLE absent; COMMIT"))
                .startsWith("{\"valid\":null")
                .contains("only the syntax");
        assertThat(check.apply("CREATE TABLE fresh (n int); INSERT INTO fresh VALUES (nextval('counter'))"))
                .startsWith("{\"valid\":null");
        assertThat(Postgresql.shared()
                        .database("plans")
                        .value("SELECT concat(to_regclass('fresh'), is_called) FROM counter"))
                .isEqualTo("f");
    }

    @Test
    void noStatementThatADatabaseRunsIsCalledInvalid() throws Exception {
        for (String file : List.of("cases.jsonl", "more-cases.jsonl")) {
            for (String line :
                    Files.readAllLines(Checkout.TESTS.resolve("read-cases").resolve(file))) {
                JsonObject readCase = Json.parse(line);
                if (readCase.get("expect").getAsString().equals("read")) {
                    assertThat(agent.call("validate_sql", "sql", readCase.get("sql"))
                                    .page()
                                    .get("valid"))
                            .as(line)
                            .isNotEqualTo(new JsonPrimitive(false));
                }
            }
        }
    }
}
