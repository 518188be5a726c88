package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wardsql.it.support.Checkout;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.PublicData;
import wardsql.it.support.ScriptedModel;

/** The real Claude Code and Codex, with a scripted stand-in for the model, set up as the README says. */
@EnabledOnOs(OS.LINUX)
class AgentClisIT {
    private static final List<String> TOOLS = List.of(
            "describe",
            "explain",
            "fetch",
            "join_path",
            "list_connections",
            "list_objects",
            "query",
            "search_schema",
            "server_status",
            "validate_sql");

    @RegisterExtension
    final Product product = Product.forEachTest();

    private record Step(String tool, JsonObject arguments, String expected) {}

    static Stream<Arguments> ways() {
        return Stream.of("claude", "codex")
                .flatMap(cli -> Stream.of(Arguments.of(cli, "stdio"), Arguments.of(cli, "http")));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void readsTheSample(String cli, String transport) throws Exception {
        converse(
                cli,
                transport,
                new Step("list_connections", Json.object(), "sample"),
                query("sample", "SELECT 6 * 7 FROM products WHERE id = 1", "[[42]]"),
                query("sample", "DELETE FROM order_items", "not_allowed"));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void readsPagila(String cli, String transport) throws Exception {
        Postgresql.Database pagila = PublicData.pagila();
        product.share("pagila", pagila.url());
        converse(
                cli,
                transport,
                new Step("list_objects", Json.object("connection", "pagila"), "film_actor"),
                new Step(
                        "describe",
                        Json.object("connection", "pagila", "objects", List.of("film")),
                        "REFERENCES language"),
                query("pagila", "SELECT title, actors FROM film_list ORDER BY fid LIMIT 1", "ACADEMY DINOSAUR"),
                query(
                        "pagila",
                        "SELECT count(*) FROM film_in_stock(1, 1)",
                        "[[" + pagila.value("SELECT count(*) FROM film_in_stock(1, 1)") + "]]"),
                // The whole of the longest page reaches the model.
                new Step("query", Json.object("connection", "pagila", "sql", "TABLE film", "limit", 1000), "]]}"),
                query("pagila", "SELECT * FROM rewards_report(1, 1)", "not_allowed"));
    }

    private static Step query(String connection, String sql, String expected) {
        return new Step("query", Json.object("connection", connection, "sql", sql), expected);
    }

    private void converse(String cli, String transport, Step... steps) throws Exception {
        boolean codex = cli.equals("codex");
        List<List<JsonObject>> replies = new ArrayList<>();
        for (Step step : steps) {
            // Codex's default model reaches a server's tools only through JavaScript.
            replies.add(List.of(
                    codex
                            ? Json.object(
                                    "tool",
                                    "exec",
                                    "arguments",
                                    "text((await tools.mcp__wardsql__" + step.tool() + "(" + step.arguments()
                                            + ")).content[0].text)")
                            : Json.object("tool", step.tool(), "arguments", step.arguments())));
        }
        if (codex) {
            replies.add(List.of(Json.object("tool", "exec", "arguments", "text(ALL_TOOLS.map(tool => tool.name))")));
        }
        replies.add(List.of(Json.object("text", "That is all.")));
        ScriptedModel model = ScriptedModel.of(product).play(replies.toArray(List<?>[]::new));

        assertThat(codex ? runCodex(transport) : runClaude(transport)).contains("That is all.");

        List<JsonObject> requests = model.requests();
        assertThat(requests).hasSize(replies.size());
        JsonObject last = requests.get(requests.size() - 1);
        for (int i = 0; i < steps.length; i++) {
            assertThat(Json.at(last, "toolResults." + i + ".text").getAsString())
                    .contains(steps[i].expected())
                    .doesNotContain("truncated");
        }
        assertThat(Json.at(last, codex ? "toolResults." + steps.length : "tools")
                        .toString())
                .contains(TOOLS.stream().map(tool -> "mcp__wardsql__" + tool).toList());
        assertThat(model.log()).doesNotContain(Postgresql.PASSWORD);
    }

    private String runClaude(String transport) throws Exception {
        // Without the wait, the first turn may start before the server has.
        Map<String, String> variables = Map.of(
                "WARDSQL_OWNER_KEY", "", "ENABLE_TOOL_SEARCH", "false", "CLAUDE_CODE_MCP_STARTUP_WAIT_MS", "60000");
        Path claude = Checkout.npmProgram("claude");
        if (transport.equals("stdio")) {
            product.spawn(variables, claude, "mcp", "add", "wardsql", "--", product.program(), "mcp")
                    .finish()
                    .succeeded();
        } else {
            String header = "Authorization: Bearer " + product.token("claude");
            product.spawn(
                            variables,
                            claude,
                            "mcp",
                            "add",
                            "--transport",
                            "http",
                            "wardsql",
                            product.serve().endpoint(),
                            "--header",
                            header)
                    .finish()
                    .succeeded();
        }
        return product.spawn(
                        variables,
                        claude,
                        "-p",
                        "Look at the database.",
                        "--tools=",
                        "--allowedTools=mcp__wardsql",
                        "--permission-mode",
                        "dontAsk")
                .finish()
                .succeeded();
    }

    private String runCodex(String transport) throws Exception {
        Map<String, String> variables = Map.of("WARDSQL_OWNER_KEY", "", "WARDSQL_TOKEN", product.token("codex"));
        Path codex = Checkout.npmProgram("codex");
        if (transport.equals("stdio")) {
            // Codex passes on few variables.
            product.spawn(
                            variables,
                            codex,
                            "mcp",
                            "add",
                            "wardsql",
                            "--env",
                            "WARDSQL_HOME=" + product.data,
                            "--",
                            product.program(),
                            "mcp")
                    .finish()
                    .succeeded();
        } else {
            product.spawn(
                            variables,
                            codex,
                            "mcp",
                            "add",
                            "wardsql",
                            "--url",
                            product.serve().endpoint(),
                            "--bearer-token-env-var",
                            "WARDSQL_TOKEN")
                    .finish()
                    .succeeded();
        }
        // Without "required", the first turn may start before the server has.
        return product.spawn(
                        variables,
                        codex,
                        "exec",
                        "--skip-git-repo-check",
                        "-c",
                        "mcp_servers.wardsql.required=true",
                        "Look at the database.")
                .finish()
                .succeeded();
    }
}
