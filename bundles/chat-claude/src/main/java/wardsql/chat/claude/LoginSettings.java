package wardsql.chat.claude;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wardsql.api.chat.ChatFailure;
import wardsql.chat.driver.Message;

/** The part of the user's {@code settings.json} that says which service and model to use, and how to log in there. */
final class LoginSettings {
    /** The CLI runs these commands itself, so wardsql never sees what they print. */
    private static final List<String> KEPT =
            List.of("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh", "model");

    private final Message settings;

    private LoginSettings(Message settings) {
        this.settings = settings;
    }

    static LoginSettings read(Map<String, String> environment) {
        String moved = environment.getOrDefault("CLAUDE_CONFIG_DIR", "");
        String home = environment.getOrDefault(
                File.separatorChar == '/' ? "HOME" : "USERPROFILE", System.getProperty("user.home"));
        Path file = (moved.isEmpty() ? Path.of(home, ".claude") : Path.of(moved)).resolve("settings.json");
        try {
            return new LoginSettings(Files.isRegularFile(file) ? Message.parse(Files.readString(file)) : Message.NULL);
        } catch (IOException e) {
            throw new ChatFailure(ChatFailure.Kind.OTHER, "Cannot read " + file + ". Repair it, then retry.");
        }
    }

    Message commands() {
        Message kept = Message.of();
        for (String name : KEPT) {
            kept = settings.has(name) ? kept.with(name, settings.at(name)) : kept;
        }
        return kept;
    }

    /** Without the variables of the settings, what is meant for a company's gateway would go to the vendor. */
    Map<String, String> addedTo(Map<String, String> environment) {
        Map<String, String> merged = new HashMap<>(environment);
        Message variables = settings.at("env");
        for (String name : variables.names()) {
            String value = variables.text(name);
            if (name.equalsIgnoreCase("NO_PROXY")) {
                // No proxy may see the token.
                merged.put(name, value.equals("*") ? value : value + ",127.0.0.1");
            } else if (name.matches("(?!WARDSQL_)\\w+") && value.indexOf(0) < 0) {
                merged.put(name, value);
            }
        }
        return merged;
    }
}
