package wardsql.chat.driver;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatFailure;
import wardsql.api.chat.ChatFailure.Kind;

/** Words each failure alike for every backend. A {@code detail} is the CLI's own account, and may be empty. */
public final class Failures {
    private static final int LONGEST_DETAIL = 600;
    private static final Pattern CONTROLS = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|[\\p{Cc}&&[^\\n\\t]]");

    private final String title;
    private final String install;
    private final String login;
    private final String token;

    Failures(ChatBackend backend, String login, String token) {
        this.title = backend.title();
        this.install = backend.installCommand();
        this.login = login;
        this.token = token;
    }

    public ChatFailure loggedOut(String detail) {
        return failure(Kind.LOGGED_OUT, "is not logged in. Run \"" + login + "\" in a terminal, then retry.", detail);
    }

    public ChatFailure rateLimited(String detail) {
        return failure(Kind.RATE_LIMITED, "has reached a rate or usage limit. Wait, then retry.", detail);
    }

    public ChatFailure forgotten() {
        return failure(Kind.FORGOTTEN, "no longer has this conversation. Start a new chat.", "");
    }

    public ChatFailure notConnected() {
        return failure(
                Kind.OTHER,
                "could not connect to wardsql's tools. Check that no firewall or policy blocks local MCP servers, then retry.",
                "");
    }

    public ChatFailure foreignTools(List<String> tools) {
        return failure(
                Kind.OTHER,
                "was stopped, as it offers tools that wardsql could not switch off: " + String.join(", ", tools)
                        + ". Update wardsql.",
                "");
    }

    public ChatFailure other(String detail) {
        return failure(Kind.OTHER, "could not answer.", detail);
    }

    ChatFailure broken(String detail) {
        return failure(
                Kind.NOT_INSTALLED,
                "is not completely installed. Install it again, with install scripts allowed: " + install,
                detail);
    }

    ChatFailure tooOld(String version, String oldest) {
        return failure(
                Kind.TOO_OLD,
                version + " is too old: wardsql needs " + oldest + " or later. Update it: " + install,
                "");
    }

    ChatFailure silent(Duration waited) {
        return failure(
                Kind.OTHER,
                "did not start within " + waited.toSeconds() + " s. Check that it runs in a terminal, then retry.",
                "");
    }

    ChatFailure crashed(ChildProcess.Exit exit) {
        // What a killed process last wrote is about something else.
        return exit.killed()
                ? failure(Kind.CRASHED, "ended unexpectedly: it was killed. Retry to start it again.", "")
                : failure(
                        Kind.CRASHED,
                        "ended unexpectedly, with exit code " + exit.code() + ". Retry to start it again.",
                        exit.errors());
    }

    private ChatFailure failure(Kind kind, String predicate, String detail) {
        String said = CONTROLS.matcher(token.isEmpty() ? detail : detail.replace(token, "(token)"))
                .replaceAll("")
                .strip();
        if (said.length() > LONGEST_DETAIL) {
            int half = LONGEST_DETAIL / 2;
            said = said.substring(0, half) + " … " + said.substring(said.length() - half);
        }
        return new ChatFailure(kind, title + " " + predicate + (said.isEmpty() ? "" : "\n" + said));
    }
}
