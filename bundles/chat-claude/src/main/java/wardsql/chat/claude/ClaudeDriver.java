package wardsql.chat.claude;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.chat.driver.Cli;
import wardsql.chat.driver.JsonLinesDriver;
import wardsql.chat.driver.Message;

/** Speaks Claude Code's {@code stream-json}. */
final class ClaudeDriver extends JsonLinesDriver {
    private static final String TOOL_PREFIX = "mcp__" + Cli.SERVER + "__";
    private static final String LOGGED_OUT = "authentication_failed";
    private static final String RATE_LIMITED = "rate_limit";

    /** The CLI would go on for minutes. Its first retries may renew a login. */
    private static final String LAST_LOGIN_ATTEMPT = "3";

    private String block = UUID.randomUUID().toString();
    private String error = "";

    ClaudeDriver(Cli cli, List<String> arguments, Consumer<ChatEvent> events) {
        super(cli, arguments, events);
    }

    @Override
    protected void handshake() {
        cli.await(control("initialize"));
        Message server = cli.await(settledServer());
        if (!server.text("status").equals("connected")) {
            throw cli.failures().notConnected();
        }
    }

    private CompletableFuture<Message> settledServer() {
        return control("mcp_status").thenCompose(response -> {
            Message server = ourServer(response.list("response.mcpServers"));
            return server.text("status").equals("pending")
                    ? CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(25, TimeUnit.MILLISECONDS))
                            .thenCompose(waited -> settledServer())
                    : CompletableFuture.completedFuture(server);
        });
    }

    private static Message ourServer(List<Message> servers) {
        return servers.stream()
                .filter(server -> server.text("name").equals(Cli.SERVER))
                .findFirst()
                .orElse(Message.NULL);
    }

    private CompletableFuture<Message> control(String subtype) {
        return request(id ->
                Message.of("type", "control_request", "request_id", id, "request", Message.of("subtype", subtype)));
    }

    @Override
    protected void beginTurn(String message) {
        error = "";
        Message content = Message.of("role", "user", "content", List.of(Message.of("type", "text", "text", message)));
        // Without client_composed, @path would send that file to the model.
        write(Message.of("type", "user", "client_composed", true, "message", content));
    }

    @Override
    protected void interruptTurn() {
        var unused = control("interrupt");
    }

    @Override
    protected void receive(Message message) {
        switch (message.text("type")) {
            case "control_response" -> respond(message.text("response.request_id"), message.at("response"));
            case "system" -> system(message);
            case "stream_event" -> stream(message.at("event"));
            case "assistant", "user" -> content(message);
            case "result" -> result(message);
            default -> {}
        }
    }

    private void system(Message message) {
        switch (message.text("subtype")) {
            case "init" -> checkTools(message);
            case "api_retry" -> retrying(message);
            default -> {}
        }
    }

    private void checkTools(Message init) {
        List<String> foreign = init.list("tools").stream()
                .map(Message::text)
                .filter(tool -> !tool.startsWith(TOOL_PREFIX))
                .toList();
        if (!foreign.isEmpty()) {
            abandon(cli.failures().foreignTools(foreign));
        } else if (!ourServer(init.list("mcp_servers")).text("status").equals("connected")) {
            abandon(cli.failures().notConnected());
        } else {
            tell(new ChatEvent.Session(init.text("session_id")));
        }
    }

    private void retrying(Message retry) {
        if (retry.text("error").equals(LOGGED_OUT) && retry.text("attempt").equals(LAST_LOGIN_ATTEMPT)) {
            abandon(cli.failures().loggedOut("Its service refused the login."));
            return;
        }
        String cause = !retry.has("error_status")
                ? "Cannot reach the service"
                : retry.text("error").equals(RATE_LIMITED)
                        ? "Rate limited"
                        : "The service answered with error " + retry.text("error_status");
        tell(new ChatEvent.Status(
                cause + ". Retrying (" + retry.text("attempt") + " of " + retry.text("max_retries") + ")…"));
    }

    private void stream(Message event) {
        if (event.text("type").equals("content_block_start")) {
            block = UUID.randomUUID().toString();
        } else if (event.text("delta.type").equals("text_delta")) {
            addText(block, event.text("delta.text"));
        }
    }

    private void content(Message message) {
        if (message.has("error")) {
            // The result repeats its text.
            error = message.text("error");
            return;
        }
        for (Message part : message.list("message.content")) {
            switch (message.text("type") + " " + part.text("type")) {
                case "assistant text" -> {
                    completeText(block, part.text("text"));
                    block = UUID.randomUUID().toString();
                }
                case "assistant tool_use" ->
                    tell(new ChatEvent.ToolStarted(
                            part.text("id"),
                            part.text("name").replace(TOOL_PREFIX, ""),
                            part.at("input").toString()));
                case "user tool_result" ->
                    tell(new ChatEvent.ToolFinished(
                            part.text("tool_use_id"), part.content("content"), part.isTrue("is_error")));
                default -> {}
            }
        }
    }

    private void result(Message result) {
        String detail = result.text("result")
                + result.list("errors").stream().map(Message::text).collect(Collectors.joining("\n"));
        if (!result.isTrue("is_error")) {
            end(Optional.empty());
        } else if (result.has("errors") && detail.contains("No conversation found")) {
            abandon(cli.failures().forgotten());
        } else {
            end(Optional.of(failure(detail, result.has("api_error_status"))));
        }
    }

    private ChatFailure failure(String detail, boolean fromService) {
        return switch (error) {
            case LOGGED_OUT -> cli.failures().loggedOut(fromService ? detail : "");
            case RATE_LIMITED -> cli.failures().rateLimited(detail);
            default -> cli.failures().other(detail);
        };
    }
}
