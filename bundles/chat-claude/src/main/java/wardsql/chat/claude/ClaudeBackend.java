package wardsql.chat.claude;

import java.sql.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatEvent;
import wardsql.chat.driver.Cli;
import wardsql.chat.driver.Message;

/** Starts Claude Code with none of the user's settings but those of their login. */
@Component
public final class ClaudeBackend implements ChatBackend {
    /** The version that the switches were tried with. An older one may ignore some of them. */
    private static final String OLDEST = "2.1.358";

    @Override
    public String id() {
        return "claude";
    }

    @Override
    public String title() {
        return "Claude Code";
    }

    @Override
    public String program() {
        return "claude";
    }

    @Override
    public String installCommand() {
        return "npm install -g @anthropic-ai/claude-code";
    }

    @Override
    public Driver start(Launch launch, Consumer<ChatEvent> events) {
        LoginSettings login = LoginSettings.read(launch.environment());
        Map<String, String> environment = login.addedTo(launch.environment());
        environment.put("CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1");
        environment.put("ENABLE_TOOL_SEARCH", "false");
        Cli cli = new Cli(this, launch, environment, "@anthropic-ai/claude-code/bin/claude.exe", "claude auth login");
        cli.requireVersion(OLDEST);
        List<String> arguments = new ArrayList<>(List.of(
                "--print",
                "--input-format=stream-json",
                "--output-format=stream-json",
                "--include-partial-messages",
                "--verbose",
                "--tools=",
                "--setting-sources=",
                "--disable-slash-commands",
                "--strict-mcp-config",
                "--allowedTools=mcp__" + Cli.SERVER,
                "--permission-mode=dontAsk",
                "--mcp-config=" + cli.write("claude-mcp.json", servers(launch).toString()),
                "--settings="
                        + cli.write("claude-settings.json", login.commands().toString()),
                "--system-prompt-file=" + cli.write("claude-prompt.txt", launch.instructions())));
        launch.resume().ifPresent(session -> arguments.add("--resume=" + session));
        return new ClaudeDriver(cli, arguments, events).open();
    }

    /** The CLI expands the variable, which keeps the token out of the file. */
    private static Message servers(Launch launch) {
        Message server = Message.of("type", "http", "url", launch.endpoint().toString())
                .with("headers", Message.of("Authorization", "Bearer ${" + Launch.TOKEN_VARIABLE + "}"))
                .with("timeout", Cli.TOOL_TIMEOUT.toMillis());
        return Message.of("mcpServers", Message.of(Cli.SERVER, server));
    }
}
