package wardsql.chat.codex;

import java.sql.Driver;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatEvent;
import wardsql.chat.driver.Cli;

/** Starts Codex as an app server, its only mode that streams. */
@Component
public final class CodexBackend implements ChatBackend {
    /** The version that the switches were tried with. An older one may ignore some of them. */
    private static final String OLDEST = "0.177.4";

    @Override
    public String id() {
        return "codex";
    }

    @Override
    public String title() {
        return "Codex";
    }

    @Override
    public String program() {
        return "codex";
    }

    @Override
    public String installCommand() {
        return "npm install -g @openai/codex";
    }

    @Override
    public Driver start(Launch launch, Consumer<ChatEvent> events) {
        Map<String, String> environment = new HashMap<>(launch.environment());
        // To Codex "*" means names and no addresses, so a proxy would get the token.
        environment.replaceAll(
                (name, value) -> name.equalsIgnoreCase("NO_PROXY") && value.equals("*") ? "*,127.0.0.1" : value);
        Cli cli = new Cli(this, launch, environment, "@openai/codex/bin/codex.js", "codex login");
        cli.requireVersion(OLDEST);
        return new CodexDriver(cli, Lockdown.writeCatalog(cli), events).open();
    }
}
