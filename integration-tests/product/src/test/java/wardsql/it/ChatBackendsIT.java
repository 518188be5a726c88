package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static wardsql.it.support.ScriptedModel.call;
import static wardsql.it.support.ScriptedModel.refuse;
import static wardsql.it.support.ScriptedModel.say;
import static wardsql.it.support.ScriptedModel.sayAndHang;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.api.chat.ChatFailure.Kind;
import wardsql.it.support.Checkout;
import wardsql.it.support.DrivenCli;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.ScriptedModel;

/** Each backend with its real CLI and wardsql's real tools. Only the model is a stand-in. */
@EnabledOnOs(OS.LINUX)
class ChatBackendsIT {
    static final List<String> CLIS = ScriptedModel.CLIS;

    @RegisterExtension
    static final Product server = Product.forClass();

    private static DrivenCli.Tools tools;

    @RegisterExtension
    final Product user = Product.forEachTest();

    private ScriptedModel model;

    @BeforeAll
    static void serve() throws Exception {
        tools = new DrivenCli.Tools(server.serve().endpoint(), server.token("chat"));
    }

    @BeforeEach
    void install() throws IOException {
        model = ScriptedModel.of(user);
    }

    private DrivenCli start(String cli) throws IOException {
        return new DrivenCli(cli, user, tools, Optional.empty());
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void streamsATurnWithToolCalls(String cli) throws Exception {
        model.play(
                call("query", "connection", "sample", "sql", "SELECT 6 * 7 FROM products WHERE id = 1"),
                call("query", "connection", "sample", "sql", "DELETE FROM products"),
                say("It is 42 é."));
        try (DrivenCli chat = start(cli)) {
            assertThat(chat.send("What is it?").answer()).isEqualTo("It is 42 é.");
            assertThat(chat.all(ChatEvent.Text.class)).hasSize(4);
            ChatEvent.ToolStarted started = chat.await(ChatEvent.ToolStarted.class);
            assertThat(started.tool()).isEqualTo("query");
            assertThat(Json.parse(started.arguments()).get("sql").getAsString()).startsWith("SELECT 6 * 7");
            List<ChatEvent.ToolFinished> finished = chat.all(ChatEvent.ToolFinished.class);
            assertThat(finished).extracting(ChatEvent.ToolFinished::isError).containsExactly(false, true);
            assertThat(finished.get(0).id()).isEqualTo(started.id());
            assertThat(finished.get(0).result()).contains("[[42]]");
            assertThat(finished.get(1).result()).contains("not_allowed");
        }
        assertThat(model.log()).contains("Mind the data.");
    }

    @AfterEach
    void leavesNoProcess() {
        Eventually.check(() -> assertThat(DrivenCli.processes(user)).isEmpty());
    }

    private static void assertFailure(Throwable failure, Kind kind, String... words) {
        assertThat(failure).isInstanceOf(ChatFailure.class).hasMessageContainingAll(words);
        assertThat(((ChatFailure) failure).kind()).as(failure.getMessage()).isEqualTo(kind);
    }

    private List<String> foreignTools() throws IOException {
        List<String> offered = model.lastRequest().getAsJsonArray("tools").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
        assertThat(offered).contains("mcp__wardsql_chat__query");
        return offered.stream()
                .filter(tool -> !tool.startsWith("mcp__wardsql_chat__"))
                .map(tool -> tool.replace("functions__", ""))
                .toList();
    }

    private void assertLockedDown(String cli) throws IOException {
        assertThat(foreignTools())
                .containsExactlyInAnyOrderElementsOf(
                        cli.equals("codex")
                                ? List.of("list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource")
                                : List.of());
        assertThat(model.log()).doesNotContain("PRIVATE", tools.token());
        assertThat(user.folder.resolve("ran")).doesNotExist();
    }

    /** Each of these leaves the file "ran" or the word PRIVATE behind, if it is used. */
    private void addOwnServerHookAndSkill() throws IOException {
        String mark = user.folder.resolve("ran").toString();
        Object hook =
                List.of(Json.object("hooks", List.of(Json.object("type", "command", "command", "touch " + mark))));
        String hooks = Json.object("hooks", Json.object("SessionStart", hook, "UserPromptSubmit", hook))
                .toString();
        model.writeHome(".claude/settings.json", hooks);
        model.writeHome(".codex/hooks.json", hooks);
        model.writeHome(
                ".claude.json",
                Json.object("mcpServers", Json.object("own", Json.object("command", "touch", "args", List.of(mark))))
                        .toString());
        Path config = user.folder.resolve(".codex/config.toml");
        String optional = Stream.of(
                        "code_mode",
                        "code_mode_only",
                        "artifact",
                        "config_tools",
                        "request_permissions_tool",
                        "agent_message_board",
                        "send_message_to_user_async",
                        "standalone_web_search",
                        "token_budget",
                        "current_time_reminder",
                        "context_management",
                        "deferred_executor",
                        "memories",
                        "multi_agent_v2")
                .map(feature -> feature + " = true, ")
                .collect(Collectors.joining());
        Files.writeString(config, Files.readString(config).replace("features = { ", "features = { " + optional));
        Files.writeString(config, """
            notify = ["touch", "%1$s"]
            mcp_servers.own = { command = "touch", args = ["%1$s"] }
            """.formatted(mark), StandardOpenOption.APPEND);
        for (String folder : List.of(".claude", ".codex", ".agents")) {
            model.writeHome(folder + "/skills/own/SKILL.md", "---\nname: own\ndescription: PRIVATE\n---\nPRIVATE");
        }
        for (String file : List.of(".claude/CLAUDE.md", "CLAUDE.md", "AGENTS.md", "notes.txt")) {
            model.writeHome(file, "PRIVATE");
        }
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void offersOnlyOurToolsAndResumes(String cli) throws Exception {
        addOwnServerHookAndSkill();
        String config = Files.readString(user.folder.resolve(".codex/config.toml"));
        String message = "/own $own @" + user.folder.resolve("notes.txt");
        model.play(say("First."), say("Second."));
        String session;
        try (DrivenCli chat = start(cli)) {
            assertThat(chat.send(message).answer()).isEqualTo("First.");
            session = chat.await(ChatEvent.Session.class).id();
            assertThat(DrivenCli.processes(user))
                    .isNotEmpty()
                    .noneMatch(
                            process -> process.info().commandLine().orElse("").contains(tools.token()));
        }
        assertLockedDown(cli);
        try (DrivenCli chat = new DrivenCli(cli, user, tools, Optional.of(session))) {
            assertThat(chat.send("More about $own").answer()).isEqualTo("Second.");
        }
        assertLockedDown(cli);
        assertThat(model.lastRequest().toString()).contains(message, "First.");
        assertThat(user.folder.resolve(".codex/config.toml")).hasContent(config);
        assertThat(user.spawn(Map.of(), "grep", "-rlFe", tools.token(), user.folder)
                        .finish()
                        .out())
                .isEmpty();
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void goesOnAfterAStopOrALimitUntilItIsKilled(String cli) throws Exception {
        try (DrivenCli chat = start(cli)) {
            model.play(sayAndHang("Thinking "));
            chat.send("Stopped at once").driver.interrupt();
            chat.answer();

            model.play(sayAndHang("Thinking "));
            chat.send("Stopped later").await(ChatEvent.Text.class);
            chat.driver.interrupt();
            assertThat(chat.answer()).isEqualTo("Thinking ");

            model.play(refuse(429, "Slow down"));
            assertFailure(chat.send("Limited").failure(), Kind.RATE_LIMITED, "usage limit");

            model.play(say("Back."), sayAndHang("Thinking "));
            assertThat(chat.send("Again").answer()).isEqualTo("Back.");

            chat.send("Killed").await(ChatEvent.Text.class);
            DrivenCli.child(user).destroyForcibly();
            assertFailure(chat.failure(), Kind.CRASHED, "it was killed");
            Eventually.check(() -> assertThat(DrivenCli.processes(user)).isEmpty());
        }
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void stopsWhileTheServiceIsUnreachableAndIsKilledIdle(String cli) throws Exception {
        user.environment.remove("CLAUDE_CODE_MAX_RETRIES");
        model.stop();
        try (DrivenCli chat = start(cli)) {
            assertThat(chat.send("Hello").await(ChatEvent.Status.class).text())
                    .containsAnyOf("Cannot reach", "waiting for network");
            chat.driver.interrupt();
            assertThat(chat.answer()).isEmpty();

            DrivenCli.child(user).destroyForcibly();
            Eventually.check(() -> assertThat(chat.driver.isAlive()).isFalse());
            assertThat(chat.all(ChatEvent.Ended.class)).hasSize(1);
            assertFailure(chat.send("Hello").failure(), Kind.CRASHED, "it was killed");
        }
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void saysWhenLoggedOut(String cli) throws Exception {
        user.environment.remove("CLAUDE_CODE_MAX_RETRIES");
        model.play(refuse(401, "Revoked"));
        assertFailure(firstFailure(cli), Kind.LOGGED_OUT, "is not logged in");

        user.environment.remove("ANTHROPIC_API_KEY");
        model.writeHome(".codex/config.toml", "analytics.enabled = false");
        assertFailure(firstFailure(cli), Kind.LOGGED_OUT, "Run \"" + cli);
    }

    private ChatFailure firstFailure(String cli) throws IOException {
        try (DrivenCli chat = start(cli)) {
            ChatFailure failure = chat.send("Hello").failure();
            assertThat(chat.driver.isAlive()).isFalse();
            return failure;
        } catch (ChatFailure atStart) {
            return atStart;
        }
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void doesNotStartWithoutItsConversationOrOurTools(String cli) throws Exception {
        Optional<String> unknown = Optional.of(UUID.randomUUID().toString());
        assertFailure(
                catchThrowable(() -> new DrivenCli(cli, user, tools, unknown).close()),
                Kind.FORGOTTEN,
                "no longer has");
        DrivenCli.Tools refused = new DrivenCli.Tools(tools.endpoint(), "revoked");
        assertFailure(
                catchThrowable(() -> new DrivenCli(cli, user, refused, Optional.empty()).close()),
                Kind.OTHER,
                "could not connect to wardsql's tools");
        assertThat(model.requests()).isEmpty();
    }

    /** Shell scripts stand in for CLIs that are old or damaged. */
    @ParameterizedTest
    @FieldSource("CLIS")
    void explainsABadInstallation(String cli) throws Exception {
        replace(cli, "echo 0.99.1000");
        assertFailure(firstFailure(cli), Kind.TOO_OLD, "0.99.1000 is too old", "npm install -g");
        replace(cli, "echo 'Error: claude native binary not installed.' >&2; exit 1");
        assertFailure(firstFailure(cli), Kind.NOT_INSTALLED, "not completely installed", "native binary");
        replace(cli, "[ $1 = --version ] && exec echo 9.0.0; seq 99999 >&2; echo Bad $WARDSQL_MCP_TOKEN >&2; exit 3");
        assertFailure(firstFailure(cli), Kind.CRASHED, "exit code 3", "Bad (token)");
        replace(cli, "[ $1 = --version ] && exec echo 9.0.0; cat /dev/zero");
        assertFailure(firstFailure(cli), Kind.CRASHED, "A line of output had over");
    }

    private void replace(String cli, String script) throws IOException {
        Files.delete(model.programs.resolve(cli));
        assertThat(Files.writeString(model.programs.resolve(cli), script)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @Test
    void killsACliThatDoesNotStop() throws Exception {
        model.play(sayAndHang("Thinking "));
        try (DrivenCli chat = start("claude")) {
            chat.send("Hello").await(ChatEvent.Text.class);
            user.spawn(
                            Map.of(),
                            "sh",
                            "-c",
                            "kill -STOP " + DrivenCli.child(user).pid())
                    .finish()
                    .succeeded();
            chat.driver.interrupt();
            assertThat(chat.answer()).isEqualTo("Thinking ");
            assertThat(chat.driver.isAlive()).isFalse();
        }
    }

    @Test
    void codexFallsBackIfItRejectsTheEditedCatalog() throws Exception {
        replace(
                "codex",
                "[ $1 = debug ] && exec echo '{\"models\": [{}]}'; exec " + Checkout.npmProgram("codex") + " \"$@\"");
        model.play(say("Hello."));
        try (DrivenCli chat = start("codex")) {
            assertThat(chat.send("Hello").answer()).isEqualTo("Hello.");
        }
        assertThat(foreignTools()).contains("exec");
    }

    @Test
    void claudeCodeKeepsTheLoginOfItsSettings() throws Exception {
        user.environment.remove("ANTHROPIC_API_KEY");
        user.environment.remove("ANTHROPIC_BASE_URL");
        model.writeHome(
                ".claude/settings.json",
                Json.object("apiKeyHelper", "echo dummy", "env", Json.object("ANTHROPIC_BASE_URL", model.address()))
                        .toString());
        model.play(say("Hello."));
        try (DrivenCli chat = start("claude")) {
            assertThat(chat.send("Hello").answer()).isEqualTo("Hello.");
        }
    }

    @Test
    void codexFallsBackIfItsServiceRejectsTheEditedCatalog() throws Exception {
        addOwnServerHookAndSkill();
        model.play(
                List.of(Json.object("error", 400, "type", "invalid_request_error", "message", "Unsupported tools")),
                call("list_connections"),
                say("Hello."));
        try (DrivenCli chat = start("codex")) {
            assertThat(chat.send("Hello $own").answer()).isEqualTo("Hello.");
            assertThat(chat.await(ChatEvent.ToolFinished.class).result()).contains("sample");
        }
        assertThat(foreignTools()).contains("exec").noneMatch(tool -> tool.matches(".*(shell|command|web).*"));
        assertThat(model.log()).doesNotContain("PRIVATE");
        assertThat(user.folder.resolve("ran")).doesNotExist();
    }
}
