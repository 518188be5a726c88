package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The real Claude Code and Codex for a product, logged in to a stand-in for their model that plays a script. The steps
 * and the log are described in {@code agent-clis/README.md}.
 */
public final class ScriptedModel {
    public static final List<String> CLIS = List.of("claude", "codex");

    /** The folder at the head of the product's PATH, with a link to each CLI. */
    public final Path programs;

    private final Product product;
    private final Path log;
    private Child server;
    private String port = "0";

    private ScriptedModel(Product product) throws IOException {
        this.product = product;
        programs = Files.createDirectory(product.folder.resolve("programs"));
        log = product.folder.resolve("requests.jsonl");
    }

    /** Sets up the product's PATH, home and variables, so call it before the product starts. Then {@link #play}. */
    public static ScriptedModel of(Product product) throws IOException {
        assumeTrue(
                NetworkInterface.networkInterfaces()
                        .map(NetworkInterface::getName)
                        .toList()
                        .equals(List.of("lo")),
                "The CLIs run only in a network namespace that has nothing but loopback");
        ScriptedModel model = new ScriptedModel(product).play();
        for (String cli : CLIS) {
            Files.createSymbolicLink(
                    model.programs.resolve(cli), Checkout.npmProgram(cli).toRealPath());
        }
        product.environment.merge("PATH", model.programs.toString(), (rest, first) -> first + ":" + rest);
        product.environment.put("WARDSQL_CLI_PATH", model.programs.toString());
        product.environment.put("ANTHROPIC_BASE_URL", model.address());
        product.environment.put("ANTHROPIC_API_KEY", "dummy");
        product.environment.put("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
        product.environment.put("CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK", "1");
        product.environment.put("CLAUDE_CODE_MAX_RETRIES", "0");
        product.environment.put("DISABLE_AUTOUPDATER", "1");
        product.environment.put("SCRIPTED_API_KEY", "dummy");
        model.writeHome(".codex/config.toml", """
                model_provider = "scripted"
                check_for_update_on_startup = false
                analytics.enabled = false
                features = { plugins = false, apps = false }
                model_providers.scripted = { name = "scripted", base_url = "%s/v1", env_key = "SCRIPTED_API_KEY", request_max_retries = 0, stream_max_retries = 0 }
                """.formatted(model.address()));
        return model;
    }

    /** A reply that streams word by word. */
    public static List<JsonObject> say(String text) {
        return List.of(Json.object("text", text));
    }

    /** A reply that begins, and then waits for the CLI to hang up. */
    public static List<JsonObject> sayAndHang(String text) {
        return List.of(Json.object("text", text), Json.object("pause", 600_000));
    }

    /** A reply that calls a tool, with its arguments' names and values in turn. Another reply must follow. */
    public static List<JsonObject> call(String tool, Object... arguments) {
        return List.of(Json.object("tool", tool, "arguments", Json.object(arguments)));
    }

    /** An HTTP error, also for each retry. */
    public static List<JsonObject> refuse(int status, String message) {
        return List.of(Json.object("error", status, "message", message, "times", 100));
    }

    /** Replaces the script and empties the log, also under a running CLI. Each request takes the next reply. */
    public ScriptedModel play(List<?>... replies) throws IOException {
        stop();
        Path script = writeHome("script.json", Json.object("replies", replies).toString());
        Path program = Checkout.TESTS.resolve("agent-clis/scripted-model.mjs");
        server = product.spawn(Map.of(), "node", program, "--script", script, "--log", log, "--port", port);
        Eventually.check(() -> assertThat(server.out()).endsWith("\n"));
        port = server.out().strip();
        return this;
    }

    /** Makes the service unreachable. */
    public void stop() {
        if (server != null) {
            server.close();
        }
    }

    public String address() {
        return "http://127.0.0.1:" + port;
    }

    public Path writeHome(String name, String content) throws IOException {
        Path file = product.folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** All that the model was sent. */
    public String log() throws IOException {
        return Files.readString(log);
    }

    /** Each with {@code tools}, {@code userTexts} and {@code toolResults}. Fails if the script did not fit one. */
    public List<JsonObject> requests() throws IOException {
        String text = log();
        List<JsonObject> requests = text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .map(Json::parse)
                .filter(entry -> entry.has("toolResults"))
                .toList();
        assertThat(requests).extracting(request -> request.get("problem")).allMatch(Objects::isNull);
        return requests;
    }

    public JsonObject lastRequest() throws IOException {
        List<JsonObject> requests = requests();
        assertThat(requests).isNotEmpty();
        return requests.get(requests.size() - 1);
    }
}
