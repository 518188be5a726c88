package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static wardsql.it.support.ScriptedModel.call;
import static wardsql.it.support.ScriptedModel.refuse;
import static wardsql.it.support.ScriptedModel.say;
import static wardsql.it.support.ScriptedModel.sayAndHang;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import wardsql.it.support.Child;
import wardsql.it.support.DrivenCli;
import wardsql.it.support.Eventually;
import wardsql.it.support.HttpAgent;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.ScriptedModel;
import wardsql.it.support.StdioAgent;

/** Conversations through {@code wardsql ask}, with the real CLIs and a stand-in for their model. */
@EnabledOnOs(OS.LINUX)
class AskIT {
    static final List<String> CLIS = ScriptedModel.CLIS;

    @RegisterExtension
    final Product product = Product.forEachTest();

    private ScriptedModel model;

    @BeforeEach
    void install() throws IOException {
        model = ScriptedModel.of(product);
        product.environment.put("WARDSQL_CLI_PATH", model.programs.toString());
    }

    @AfterEach
    void leavesNothingBehind() {
        Eventually.check(() -> assertThat(DrivenCli.processes(product)).isEmpty());
    }

    private Child ask(String cli, String connection) throws IOException {
        return product.start(Map.of(), "ask", "--backend", cli, "-c", connection, "Hello");
    }

    private Postgresql.Database shop(String level) throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("ask_" + Long.toHexString(System.nanoTime()));
        shop.execute("CREATE TABLE items (id int PRIMARY KEY, label text)", "INSERT INTO items VALUES (1, 'row-data')");
        product.share("shop", shop.url(), "--agents", level);
        return shop;
    }

    private List<String> results() throws IOException {
        return model.lastRequest().getAsJsonArray("toolResults").asList().stream()
                .map(result -> result.getAsJsonObject().get("text").getAsString())
                .toList();
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void streamsAnAnswerOnItsOneConnection(String cli) throws Exception {
        shop("read");
        model.play(
                call("query", "connection", "shop", "sql", "TABLE items"),
                call("query", "connection", "sample", "sql", "VALUES 1"),
                say("One \u001b[2Jrow.\nDone."));
        Child.Outcome outcome =
                product.run("ask", "--backend", cli, "-c", "shop", "--mention", "items", "What is there?");
        assertThat(outcome.succeeded()).isEqualTo("One \\u001b[2Jrow.\nDone.\n");
        assertThat(outcome.err()).contains("> query {", "> query failed: ", "not_exposed");
        assertThat(results().get(0)).contains("row-data");
        assertThat(model.requests().get(0).get("userTexts").toString())
                .contains("mentioned_objects", "label", "What is there?");
        assertThat(model.log())
                .contains("engine postgresql", "at level read")
                .doesNotContain(Postgresql.PASSWORD, Product.OWNER_KEY);
        assertThat(product.run("history").succeeded()).contains(" chat", "TABLE items");
        assertThat(product.data.resolve("chats")).isEmptyDirectory();
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void aLauncherRunsNoStatement(String cli) throws Exception {
        Postgresql.Database shop = shop("write");
        model.play(
                call("query", "connection", "shop", "sql", "TABLE items"),
                call("execute", "connection", "shop", "sql", "INSERT INTO items VALUES (2, '')"),
                call("execute", "connection", "shop", "sql", "BEGIN"),
                call("explain", "connection", "shop", "sql", "TABLE items", "analyze", true),
                call("describe", "connection", "shop", "objects", List.of("items"), "sample", 1),
                call("explain", "connection", "shop", "sql", "TABLE items"),
                call("server_status", "connection", "shop"),
                say("Explained."));
        assertThat(product.run("ask", "--backend", cli, "-c", "shop", "--launcher", "explain_table", "items")
                        .succeeded())
                .isEqualTo("Explained.\n");
        assertThat(results().subList(0, 5)).allMatch(result -> result.contains("No statement runs in this turn"));
        assertThat(results().get(5)).contains("Seq Scan");
        assertThat(results().get(6)).contains("facts").doesNotContain("No statement", "Only the facts");
        assertThat(model.log()).contains("Explain the table below").doesNotContain("row-data");
        assertThat(shop.value("SELECT count(*) FROM items")).isEqualTo("1");
    }

    @Test
    void theLaunchersArePrompts() throws Exception {
        StdioAgent agent = product.agent();
        List<String> names =
                Json.at(agent.request("prompts/list", Json.object()), "result.prompts")
                        .getAsJsonArray()
                        .asList()
                        .stream()
                        .map(prompt -> prompt.getAsJsonObject().get("name").getAsString())
                        .toList();
        assertThat(names)
                .containsExactly(
                        "diagnose_load",
                        "document_schema",
                        "explain_error",
                        "explain_table",
                        "generate_test_data",
                        "optimize_query");
        for (String name : names) {
            JsonObject arguments = Json.object("connection", "sample", "table", "t", "schema", "s", "sql", "VALUES 1");
            assertThat(agent.request("prompts/get", Json.object("name", name, "arguments", arguments))
                            .toString())
                    .contains("run no statement", "sample");
        }
        assertThat(agent.request(
                                "prompts/get",
                                Json.object("name", "diagnose_load", "arguments", Json.object("connection", "other")))
                        .toString())
                .contains("No connection of that name");
        agent.child.finish().succeeded();
    }

    @Test
    void refusesBeforeAnythingIsSent() throws Exception {
        product.start(
                        Map.of("WARDSQL_CLI_PATH", product.data.toString()),
                        "ask",
                        "--backend",
                        "codex",
                        "-c",
                        "sample",
                        "Hello")
                .finish()
                .failedWith("not found", "npm install -g @openai/codex");
        product.run("ask", "-c", "sample", "--launcher", "none", "Hello")
                .failedWith("no launcher none", "explain_table");
        assertThat(ask("other", "sample").finish().exit()).isEqualTo(2);
        product.run("connection", "set", "sample", "--agents", "none").succeeded();
        ask("claude", "sample").finish().failedWith("not_exposed", "nothing was sent");
        assertThat(model.requests()).isEmpty();
        product.run("connection", "set", "sample", "--agents", "schema").succeeded();
        model.play(refuse(429, "Slow down"));
        ask("claude", "sample").finish().failedWith("usage limit");
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void aSignalStopsTheQueryInAHostAndInARelay(String cli) throws Exception {
        Postgresql.Database shop = shop("read");
        for (boolean relayed : List.of(false, true)) {
            if (relayed) {
                product.serve();
            }
            model.play(call("query", "connection", "shop", "sql", "SELECT pg_sleep(600)"), say("Too late."));
            Child ask = ask(cli, "shop");
            shop.awaitSleeping(1);
            ask.process.toHandle().destroy();
            assertThat(ask.outcome().exit()).isNotZero();
            shop.awaitSleeping(0);
            Eventually.check(() -> assertThat(DrivenCli.processes(product)).isEmpty());
            assertThat(model.requests()).hasSize(1);
        }
    }

    @Test
    void aRelayLendsItsEnvironmentAndTheTurnEndsWithTheLevel() throws Exception {
        Product.Server host = product.serve();
        String publicToken = product.token("other");
        model.play(sayAndHang("Thinking "));
        Child ask = product.start(Map.of("OF_THE_RELAY", "yes"), "ask", "--backend", "claude", "-c", "sample", "Hello");
        Eventually.check(() -> assertThat(ask.out()).contains("Thinking"));

        Path process = Path.of("/proc/"
                + host.child().process.children().findFirst().orElseThrow().pid());
        String environment = Files.readString(process.resolve("environ"));
        assertThat(environment)
                .contains("OF_THE_RELAY=yes", "no_proxy=127.0.0.1")
                .doesNotContain("WARDSQL_OWNER_KEY", "LC_ALL");
        String token = environment.replaceFirst("(?s).*WARDSQL_MCP_TOKEN=([^\0]*).*", "$1");
        URI port = URI.create(Json.at(
                        Json.parse(Files.readString(process.resolve("cwd/claude-mcp.json"))),
                        "mcpServers.wardsql_chat.url")
                .getAsString());
        assertThat(new HttpAgent(port, publicToken).post("ping", Json.object()).statusCode())
                .isEqualTo(401);
        assertThat(new HttpAgent(host.endpoint(), token)
                        .post("ping", Json.object())
                        .statusCode())
                .isEqualTo(401);
        assertThat(product.storedText()).contains(host.endpoint().toString()).doesNotContain(token, port.toString());

        product.run("connection", "rename", "sample", "demo").succeeded();
        assertThat(new HttpAgent(port, token)
                        .initialize()
                        .call("query", "connection", "demo", "sql", "VALUES 1")
                        .cells())
                .containsExactly(List.of("1"));
        product.run("connection", "set", "demo", "--agents", "none").succeeded();
        assertThat(ask.outcome().exit()).isOne();
        assertThat(ask.err()).contains("demo is no longer shared");
        assertThat(model.requests()).hasSize(1);
    }

    @Test
    void theOwnerApprovesAWriteAtTheTerminal() throws Exception {
        Postgresql.Database shop = shop("confirm");
        model.play(call("execute", "connection", "shop", "sql", "DELETE FROM items WHERE id = 1"), say("Deleted."));
        Child ask = product.atTerminal("ask", "--backend", "claude", "-c", "shop", "Hello")
                .answer("[y/N] ", "y");
        assertThat(ask.outcome().succeeded()).contains("Claude Code chat", "Deleted.");
        assertThat(shop.value("SELECT count(*) FROM items")).isEqualTo("0");
    }
}
