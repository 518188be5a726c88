package wardsql.ui.settings.internal;

import com.google.gson.GsonBuilder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** An MCP client, and what to give it so that it reaches wardsql. */
enum AgentClient {
    CLAUDE_CODE("Claude Code"),
    CODEX("Codex"),
    OTHER("Other (JSON)");

    static final String HOME = "WARDSQL_HOME";

    private final String title;

    AgentClient(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    /** Takes the data folder unless it is the usual one: clients pass on few variables, and would reach another. */
    String overStdio(Path program, Optional<Path> home) {
        if (this != OTHER) {
            return (this == CODEX ? "codex" : "claude") + " mcp add wardsql"
                    + home.map(folder -> " --env " + shellWord(HOME + "=" + folder))
                            .orElse("")
                    + " -- " + shellWord(program.toString()) + " mcp";
        }
        Map<String, Object> server = new LinkedHashMap<>();
        server.put("command", program.toString());
        server.put("args", List.of("mcp"));
        home.ifPresent(folder -> server.put("env", Map.of(HOME, folder.toString())));
        return json(server);
    }

    String overHttp(int port, String token) {
        String url = "http://127.0.0.1:" + port + "/mcp";
        return switch (this) {
            case CLAUDE_CODE ->
                "claude mcp add --transport http wardsql " + url + " --header "
                        + shellWord("Authorization: Bearer " + token);
            case CODEX ->
                "export WARDSQL_TOKEN=" + shellWord(token) + "\ncodex mcp add wardsql --url " + url
                        + " --bearer-token-env-var WARDSQL_TOKEN";
            case OTHER ->
                json(new TreeMap<>(
                        Map.of("type", "http", "url", url, "headers", Map.of("Authorization", "Bearer " + token))));
        };
    }

    private static String json(Map<String, Object> server) {
        return new GsonBuilder().disableHtmlEscaping().create().toJson(Map.of("mcpServers", Map.of("wardsql", server)));
    }

    private static String shellWord(String text) {
        return text.matches("[\\w./=:@%+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
