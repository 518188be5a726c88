package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Child;
import wardsql.it.support.Json;
import wardsql.it.support.Mysql;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;
import wardsql.jdbc.Rows;

/** {@code server_status}, while one real session blocks another. */
class ServerStatusIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static final String[] SCHEMA = {
        "CREATE TABLE cards (id INTEGER PRIMARY KEY, pin VARCHAR(20), kind INTEGER)",
                "INSERT INTO cards VALUES (1, '', 0)",
        "CREATE INDEX narrow ON cards (kind)", "CREATE INDEX wide ON cards (kind, pin)"
    };

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql"})
    void itShowsWhoBlocksWhomWithoutTheirValues(String engine) throws Exception {
        String url = AnyDatabase.create(engine, "status", product.folder, SCHEMA);
        product.share(engine, url);
        product.share(engine + "-schema", url, "--agents", "schema");
        StdioAgent agent = product.agent();
        Callable<Connection> connect = () -> engine.equals("postgresql")
                ? Postgresql.shared().database("status").connect()
                : Mysql.shared(engine).connect("status");
        String ownId = engine.equals("postgresql") ? "SELECT pg_backend_pid()" : "SELECT CONNECTION_ID()";
        try (Connection waiter = connect.call();
                Connection holder = connect.call()) {
            String pair = "[[" + Rows.of(waiter, ownId).get(0).get(0) + ","
                    + Rows.of(holder, ownId).get(0).get(0) + ",";
            holder.setAutoCommit(false);
            Rows.execute(holder, "UPDATE cards SET pin = 'hunter2' WHERE id = 1");
            CompletableFuture<Void> blocked = CompletableFuture.runAsync(() -> assertDoesNotThrow(() -> Rows.execute(
                    waiter, "UPDATE cards SET pin = 'hunter2', kind = 987654 /* hunter2 */ WHERE id = 1")));
            // InnoDB renews its view of locks only when that has not been read for a moment.
            await().pollInterval(Duration.ofMillis(400)).atMost(Child.PATIENCE).untilAsserted(() -> {
                Reply status = agent.call("server_status", "connection", engine);
                assertThat(status.page().get("blocking").toString())
                        .contains(pair, "UPDATE cards SET pin = ?, kind = ? WHERE id = ?");
                assertThat(status.page().get("long_running").toString())
                        .contains("idle in transaction", "UPDATE cards");
                assertThat(status.page().get("waits").toString()).contains("rows");
                assertThat(status.text())
                        .contains("[\"cards\",\"narrow\",\"covered by wide\"]", "hit_percent")
                        .doesNotContain("hunter2", "987654", "127.0.0.1");
            });
            assertThat(agent.call("server_status", "connection", engine + "-schema")
                            .page()
                            .keySet())
                    .containsExactly("notes", "facts");
            holder.rollback();
            blocked.join();
        }
    }

    @Test
    void topQueriesComeFromTheExtensionOrSayHowToGetIt() throws Exception {
        Postgresql server = new Postgresql();
        Postgresql.Database database =
                server.create("top", "ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'");
        product.share("top", database.url());
        StdioAgent agent = product.agent();
        assertThat(agent.call("server_status", "connection", "top").notes())
                .contains("CREATE EXTENSION pg_stat_statements");
        database.execute("CREATE EXTENSION pg_stat_statements");
        assertThat(agent.call("server_status", "connection", "top").notes()).contains("top_queries", "must be loaded");
        server.restart();
        database.execute("SELECT pg_sleep(0.3)", "CREATE ROLE ann PASSWORD 'hunter2'");
        Reply status = agent.call("server_status", "connection", "top");
        assertThat(Json.at(status.page(), "top_queries.rows.0.4").getAsString()).isEqualTo("SELECT pg_sleep($1)");
        assertThat(status.text()).contains("CREATE ROLE ann PASSWORD ?").doesNotContain("hunter2");
    }

    @Test
    void anEngineSaysWhatItLacks() throws Exception {
        assertThat(product.agent().call("server_status", "connection", "sample").text())
                .contains("Apache Derby", "This engine has no top_queries");
    }
}
