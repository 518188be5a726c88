package wardsql.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** What the guard does over several calls, and what stands behind it. */
class GuardIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static Postgresql.Database database;
    private static StdioAgent agent;

    @BeforeAll
    static void connect() throws Exception {
        database = Postgresql.shared()
                .create(
                        "guard",
                        "CREATE SEQUENCE tickets",
                        "CREATE SCHEMA first",
                        "CREATE TABLE things AS SELECT 1 AS id");
        product.share("pg", database.url(), "--field", "search_path=first,public");
        agent = product.agent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TABLE v# | CREATE VIEW v# AS SELECT 1::int8 AS n | CREATE OR REPLACE VIEW v# AS SELECT nextval('tickets') AS n
            SELECT f#() | CREATE FUNCTION f#() RETURNS bool LANGUAGE sql AS 'SELECT true' | CREATE OR REPLACE FUNCTION f#() RETURNS bool LANGUAGE sql AS 'SELECT pg_try_advisory_lock(1)'
            TABLE t# | CREATE TABLE public.t# (n int) | CREATE VIEW first.t# AS SELECT pg_try_advisory_lock(2)
            SELECT abs(1), g#(1) | CREATE FUNCTION g#(int8) RETURNS bool RETURN true | CREATE FUNCTION g#(int4) RETURNS bool RETURN pg_try_advisory_lock(3)
            TABLE p# | CREATE TABLE p# (n int); ALTER TABLE p# ENABLE ROW LEVEL SECURITY | CREATE POLICY p ON p# USING (pg_try_advisory_lock(4))
            """)
    void whatIsRedefinedBetweenTwoCallsIsJudgedAnew(String query, String harmless, String harmful) throws Exception {
        // After many calls with no change, the check of the catalog travels with the statement.
        for (int calls : List.of(1, 600)) {
            UnaryOperator<String> named = sql -> sql.replace("#", "_" + calls);
            database.execute(named.apply(harmless));
            for (int i = 0; i < calls; i++) {
                assertThat(agent.query("pg", named.apply(query)).isError()).isFalse();
            }
            database.execute(named.apply(harmful));
            agent.query("pg", named.apply(query)).failedWith("not_allowed", "Not run: ");
        }
        assertThat(database.value("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"))
                .isEqualTo("0");
    }

    @Test
    void aChangeThatWasOpenDuringTheLastCallIsSeenOnceCommitted() throws Exception {
        database.execute("CREATE FUNCTION slow_change() RETURNS bool RETURN true");
        try (Connection other = database.connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("CREATE OR REPLACE FUNCTION slow_change() RETURNS bool RETURN pg_try_advisory_lock(5)");
            database.execute("INSERT INTO things VALUES (2)");
            assertThat(agent.query("pg", "SELECT slow_change()").value()).isEqualTo("true");
            other.commit();
        }
        agent.query("pg", "SELECT slow_change()").failedWith("not_allowed");
    }

    @Test
    void aRefusalNamesTheConstructItsRouteAndWhatToDo() throws Exception {
        database.execute("CREATE VIEW next_ticket AS SELECT nextval('tickets')");
        agent.query("pg", "TABLE next_ticket")
                .failedWith("not_allowed", "nextval()", "view public.next_ticket", "Read the underlying tables");
        agent.query("pg", "SELECT * FROM things FOR UPDATE").failedWith("not_allowed", "FOR UPDATE", "Leave it out");
        agent.query("pg", "SELECT 'open").failedWith("not_allowed", "unclosed quote at position 8");
    }

    @Test
    void readsRunInAReadOnlyTransactionAndSetNothingOnTheSession() throws Exception {
        assertThat(agent.query("pg", "SHOW transaction_read_only").value()).isEqualTo("on");
        // Poolers track these four for each client; any other start-up option would reach the next client.
        assertThat(agent.query("pg", "SELECT string_agg(name, ' ') FROM pg_settings WHERE source = 'client'")
                        .value()
                        .split(" ", -1))
                .isSubsetOf("application_name", "client_encoding", "DateStyle", "TimeZone");
        assertThat(agent.query("pg", "SELECT count(*) FROM pg_prepared_statements")
                        .value())
                .isEqualTo("0");
    }

    @Test
    void theServerSeesOnlyLocalSettingsAndRollbacks() throws Exception {
        Postgresql server = new Postgresql();
        server.database("postgres").execute("ALTER ROLE admin SET log_statement = 'all'");
        product.share(
                "logged",
                server.database("postgres").url(),
                "--field",
                "search_path=public",
                "--field",
                "timezone=Asia/Tokyo");
        for (int i = 0; i < 20; i++) {
            agent.query("logged", "SELECT count(*) FROM pg_class AS pg_authid").page();
        }
        String log = Files.readString(server.folder.resolve("server.log"));
        assertThat(log)
                .contains("BEGIN READ ONLY", "SET LOCAL", "ROLLBACK", "SELECT count(*) FROM pg_class AS pg_authid\n")
                .doesNotContainPattern("\\bSET (?!LOCAL)|COMMIT|set_config\\([^;\n]*,false\\)");
    }

    @Test
    void sampledPasswordHashesAndPasswordsInSettingsAreRefused() throws Exception {
        Postgresql.Database own = new Postgresql().database("postgres");
        own.execute(
                "CREATE ROLE a PASSWORD 'a'",
                "CREATE ROLE b PASSWORD 'b'",
                "ANALYZE pg_authid",
                "ALTER SYSTEM SET primary_conninfo = 'password=hidden'",
                "SELECT pg_reload_conf()");
        product.share("secrets", own.url());
        for (String sql : List.of(
                "SELECT histogram_bounds FROM pg_stats",
                "SELECT s FROM pg_stats s",
                "TABLE pg_statistic",
                "SHOW primary_conninfo",
                "SHOW ALL",
                "TABLE pg_settings",
                "SELECT current_setting('primary' || '_conninfo')")) {
            agent.query("secrets", sql).failedWith("not_allowed", "credentials");
        }
        assertThat(agent.query("secrets", "SELECT attname, n_distinct FROM pg_stats")
                        .rows())
                .isNotEmpty();
        for (int i = 0; i < 40; i++) {
            assertThat(agent.query("secrets", "SELECT current_setting('work_mem')")
                            .value())
                    .isEqualTo("4MB");
        }
        agent.query("secrets", "SELECT current_setting('primary_conninfo')").failedWith("not_allowed");
    }

    @Test
    void hugeAndDeepTextsAreAnswered() throws Exception {
        agent.query("pg", "SELECT " + "1+".repeat(500_000) + "1").failedWith("limit_reached", "1000000 characters");
        for (String connection : List.of("pg", "sample")) {
            agent.query(connection, "VALUES " + "(".repeat(100_000) + "1" + ")".repeat(100_000))
                    .failedWith("limit_reached", "nested");
        }
        assertThat(agent.query(
                                "pg",
                                "SELECT 1 IN ("
                                        + IntStream.range(0, 50_000)
                                                .mapToObj(Integer::toString)
                                                .collect(joining(",")) + ")")
                        .value())
                .isEqualTo("true");
    }
}
