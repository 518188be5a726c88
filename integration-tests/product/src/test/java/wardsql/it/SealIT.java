package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** What was loosened on disk waits for the owner; profiles; and the log's chain. */
class SealIT {
    private static final String WAITS = "not honoured until the owner confirms";

    @RegisterExtension
    final Product product = Product.forEachTest();

    private void edit(String name, String old, String replacement) throws IOException {
        Path file = product.data.resolve(name);
        assertThat(file).content().contains(old);
        Files.move(
                Files.writeString(
                        product.folder.resolve("edited"), Files.readString(file).replace(old, replacement)),
                file,
                StandardCopyOption.ATOMIC_MOVE);
    }

    private void share(String level) throws Exception {
        product.share(
                "shop",
                AnyDatabase.create("sqlite", "shop", product.folder, "CREATE TABLE items (n int)"),
                "--agents",
                level);
    }

    private static Reply execute(StdioAgent agent, String sql) throws IOException {
        return agent.call("execute", "connection", "shop", "sql", sql);
    }

    @Test
    void aRaisedLevelWaitsAndALoweredOneHolds() throws Exception {
        share("schema");
        edit("connections.json", "\"schema\"", "\"read\"");
        StdioAgent agent = product.agent();
        agent.query("shop", "SELECT 1").failedWith("not_allowed", WAITS);
        product.runWithoutKey("profile", "add", "other").succeeded();
        product.runWithoutKey("seal", "confirm").failedWith("Only the owner can", "the level read");
        agent.query("shop", "SELECT 1").failedWith("not_allowed", WAITS);
        product.run("seal", "confirm").succeeded();
        assertThat(agent.query("shop", "SELECT 1").value()).isEqualTo("1");

        edit("connections.json", "\"read\"", "\"none\"");
        Eventually.check(() -> agent.query("shop", "SELECT 1").failedWith("not_exposed"));
        product.run("seal", "status").succeeded();
    }

    @Test
    void aPasswordNeverGoesToATargetThatWasEditedOrCopied() throws Exception {
        product.share("pg", Postgresql.shared().database("postgres").url());
        String sealed = Files.readString(product.data.resolve("connections.json"));
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(
                    product.data.resolve("connections.json"),
                    sealed.replaceFirst("\"port\": \"\\d+\"", "\"port\": \"" + other.getLocalPort() + "\""));
            StdioAgent agent = product.agent();
            agent.query("pg", "SELECT 1").failedWith("not_allowed", "target", WAITS);
            product.runWithoutKey("connection", "test", "pg").failedWith(WAITS);
            edit("connections.json", "\"pg\"", "\"copy\"");
            product.runWithoutKey("query", "-c", "copy", "SELECT 1").failedWith("not_exposed", WAITS);
            product.runWithoutKey("connection", "test", "copy").failedWith("no connection copy");
            edit("connections.json", "\"copy\"", "\"pg\"");
            product.run("seal", "discard").succeeded();
            assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1");
            other.setSoTimeout(1);
            assertThatThrownBy(other::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void settingsTheSampleAndPluginsAreCovered() throws Exception {
        product.run("setting", "set", "agents_open_connections", "off").succeeded();
        product.run("connection", "set", "sample", "--agents", "none").succeeded();
        product.run("plugin", "remove", "sqlite").succeeded();
        StdioAgent agent = product.agent();
        product.run("setting", "set", "page_rows", "100").succeeded();
        edit("settings.json", "\"agents_open_connections\": \"off\"", "\"http_listener\": \"on\"");
        Files.delete(product.data.resolve("connections.json"));
        Files.delete(product.data.resolve("plugins/sqlite.removed"));
        Files.writeString(product.data.resolve("plugins/dropped.jar"), "any");

        assertThat(product.run("setting", "list").succeeded())
                .containsPattern("agents_open_connections +off")
                .containsPattern("http_listener +off");
        agent.query("sample", "VALUES 1").failedWith("not_allowed", WAITS);
        assertThat(product.run("plugin", "list").succeeded())
                .containsPattern("sqlite +available")
                .containsPattern("dropped +broken .*put there");
        assertThat(product.run("seal", "status").out())
                .contains(
                        "bring back the sample", "http_listener to on", "the plugin sqlite", "the plugin dropped.jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"seal.json", "seal.key"})
    void aLostSealTakesOneConfirmation(String lost) throws Exception {
        share("read");
        Files.delete(product.data.resolve(lost));
        product.run("query", "-c", "shop", "SELECT 1").failedWith("wardsql seal confirm");
        product.run("seal", "confirm").failedWith("denied", "in a terminal");
        assertThat(product.atTerminal("seal", "confirm")
                        .answer("[y/N]", "y")
                        .outcome()
                        .succeeded())
                .contains("add the connection shop", "owner key");
        product.run("query", "-c", "shop", "SELECT 1").succeeded();
        product.run("connection", "remove", "shop").succeeded();
    }

    @Test
    void aConnectionFollowsItsProfileWhichOnlyTheOwnerLoosens() throws Exception {
        share("write");
        StdioAgent agent = product.agent();
        product.runWithoutKey("profile", "add", "lax", "--waive", "no_where").succeeded();
        product.runWithoutKey("connection", "set", "shop", "--profile", "lax").failedWith("Only the owner can");
        execute(agent, "DELETE FROM items").failedWith("denied");
        product.run("connection", "set", "shop", "--profile", "LAX").succeeded();
        execute(agent, "DELETE FROM items").page();
        product.runWithoutKey("profile", "set", "lax", "--read-only").succeeded();
        execute(agent, "DELETE FROM items").failedWith("not_allowed", "read-only");
        product.runWithoutKey("profile", "set", "lax", "--no-read-only").failedWith("Only the owner can");
        edit("connections.json", "\"read_only\": true", "\"read_only\": false");
        product.run("profile", "remove", "lax").failedWith("in use");
        execute(agent, "DELETE FROM items").failedWith("not_allowed", "read-only", WAITS);
        product.run("profile", "set", "production", "--waive", "write").failedWith("always confirms");
        product.run("profile", "remove", "staging").failedWith("built in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql | SELECT 1 FROM pg_sleep(100)
            mariadb    | SELECT SLEEP(100)
            sqlite     | WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c WHERE x < 2000000000) SELECT count(*) FROM c
            """)
    void aKillInMidWriteLeavesNoChangeAndALogThatVerifies(String engine, String slow) throws Exception {
        product.share(
                "shop",
                AnyDatabase.create(engine, "killed", product.folder, "CREATE TABLE items (n bigint)"),
                "--agents",
                "write");
        StdioAgent agent = product.agent();
        agent.send(
                "tools/call",
                Json.object(
                        "name",
                        "execute",
                        "arguments",
                        Json.object(
                                "connection",
                                "shop",
                                "sql",
                                "INSERT INTO items VALUES (1); INSERT INTO items VALUES ((" + slow + "))")));
        Eventually.check(() -> assertThat(product.run("history").succeeded()).contains("running"));
        agent.child.process.destroyForcibly().waitFor();

        assertThat(product.run("history").succeeded())
                .containsOnlyOnce("execute")
                .contains("unknown");
        assertThat(product.run("query", "-c", "shop", "--format", "csv", "SELECT count(*) AS n FROM items")
                        .succeeded())
                .isEqualTo("n\n0\n");
        assertThat(product.run("history", "--verify").succeeded()).contains("intact: 2 entries");
        edit("activity.jsonl", "VALUES (1)", "VALUES (2)");
        product.run("history", "--verify").failedWith("Line 2 was edited");
    }
}
