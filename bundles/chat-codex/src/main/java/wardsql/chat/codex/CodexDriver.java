package wardsql.chat.codex;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.chat.driver.Cli;
import wardsql.chat.driver.JsonLinesDriver;
import wardsql.chat.driver.Message;

/** Speaks the JSON-RPC of Codex's app server. */
final class CodexDriver extends JsonLinesDriver {
    private static final int NO_SUCH_METHOD = -32601;

    private Optional<String> catalog;
    private Message withoutCatalog = Message.NULL;
    private String thread = "";

    /** Empty until Codex has begun the turn. */
    private String turn = "";

    /** The turn's message, for as long as nothing has come of it and it could be sent again. */
    private Optional<String> unanswered = Optional.empty();

    CodexDriver(Cli cli, Optional<String> catalog, Consumer<ChatEvent> events) {
        super(cli, Lockdown.ARGUMENTS, events);
        this.catalog = catalog;
    }

    @Override
    protected void handshake() {
        ask("initialize", Message.of("clientInfo", Message.of("name", "wardsql", "version", "1")));
        write(Message.of("method", "initialized"));
        Message account = ask("account/read", Message.of());
        if (!account.has("account") && account.isTrue("requiresOpenaiAuth")) {
            throw cli.failures().loggedOut("");
        }
        String folder = cli.launch().folder().toAbsolutePath().toString();
        Lockdown lockdown = new Lockdown(
                cli.launch(),
                ask("config/read", Message.of("cwd", folder)),
                ask("skills/list", Message.of("cwds", List.of(folder))));
        Optional<String> resume = cli.launch().resume();
        String method = resume.isPresent() ? "thread/resume" : "thread/start";
        withoutCatalog = lockdown.parameters(Optional.empty(), Optional.empty());
        Message response = cli.await(call(method, lockdown.parameters(catalog, resume)));
        if (catalog.isPresent() && response.text("error.message").contains("model_catalog_json")) {
            catalog = Optional.empty();
            response = cli.await(call(method, lockdown.parameters(catalog, resume)));
        }
        if (response.has("error")) {
            throw threadFailure(response.text("error.message"));
        }
        thread = response.text("result.thread.id");
    }

    private ChatFailure threadFailure(String detail) {
        if (detail.matches("(?s).*(no rollout found|thread not found|invalid (thread|session) id).*")) {
            return cli.failures().forgotten();
        }
        return detail.contains(Cli.SERVER)
                ? cli.failures().notConnected()
                : cli.failures().other(detail);
    }

    private Message ask(String method, Message parameters) {
        Message response = cli.await(call(method, parameters));
        if (response.has("error")) {
            throw cli.failures().other(response.text("error.message"));
        }
        return response.at("result");
    }

    private CompletableFuture<Message> call(String method, Message parameters) {
        return request(id -> Message.of("id", id, "method", method, "params", parameters));
    }

    private void callInTurn(String method, Message parameters, Consumer<Message> then) {
        var unused = call(method, parameters).thenAccept(response -> {
            if (response.has("error")) {
                abandon(threadFailure(response.text("error.message")));
            } else {
                then.accept(response.at("result"));
            }
        });
    }

    @Override
    protected void beginTurn(String message) {
        turn = "";
        unanswered = Optional.of(message);
        // Not sooner: a thread without a turn is not saved.
        tell(new ChatEvent.Session(thread));
        List<Message> input = List.of(Message.of("type", "text", "text", message));
        callInTurn("turn/start", Message.of("threadId", thread, "input", input), started -> {});
    }

    @Override
    protected void interruptTurn() {
        if (!turn.isEmpty()) {
            var unused = call("turn/interrupt", Message.of("threadId", thread, "turnId", turn));
        }
    }

    @Override
    protected void receive(Message message) {
        if (!message.has("method")) {
            respond(message.text("id"), message);
        } else if (message.has("id")) {
            // Such as for an approval, which Codex would wait for without end.
            write(Message.of(
                    "id", message.at("id"), "error", Message.of("code", NO_SUCH_METHOD, "message", "Not supported")));
        } else if (message.text("params.threadId").equals(thread)) {
            notice(message.text("method"), message.at("params"));
        }
    }

    private void notice(String method, Message parameters) {
        switch (method) {
            case "turn/started" -> {
                turn = parameters.text("turn.id");
                if (isInterrupted()) {
                    interruptTurn();
                }
            }
            case "item/agentMessage/delta" -> addText(parameters.text("itemId"), parameters.text("delta"));
            case "item/started" -> itemStarted(parameters.at("item"));
            case "item/completed" -> itemCompleted(parameters.at("item"));
            case "error" -> {
                if (parameters.isTrue("willRetry")) {
                    tell(new ChatEvent.Status(parameters.text("error.message")));
                }
            }
            case "turn/completed" -> turnCompleted(parameters.at("turn"));
            default -> {}
        }
    }

    private void itemStarted(Message item) {
        if (!item.text("type").equals("userMessage")) {
            unanswered = Optional.empty();
        }
        if (item.text("type").equals("mcpToolCall")) {
            tell(new ChatEvent.ToolStarted(
                    item.text("id"), item.text("tool"), item.at("arguments").toString()));
        }
    }

    private void itemCompleted(Message item) {
        switch (item.text("type")) {
            case "agentMessage" -> completeText(item.text("id"), item.text("text"));
            case "mcpToolCall" ->
                tell(new ChatEvent.ToolFinished(
                        item.text("id"),
                        item.content("result.content") + item.text("error.message"),
                        !item.text("status").equals("completed")));
            default -> {}
        }
    }

    private void turnCompleted(Message completed) {
        turn = "";
        Message error = completed.at("error");
        if (!completed.text("status").equals("failed")) {
            end(Optional.empty());
        } else if (catalog.isPresent() && unanswered.isPresent() && !isInterrupted() && rejectsTools(error)) {
            repeatWithoutCatalog(unanswered.get());
        } else {
            end(Optional.of(failure(error)));
        }
    }

    private static boolean rejectsTools(Message error) {
        String detail = error.text("message");
        return detail.contains("invalid_request_error") && detail.contains("tool");
    }

    /** A thread keeps its configuration while it is loaded, so this takes a copy of it. */
    private void repeatWithoutCatalog(String message) {
        catalog = Optional.empty();
        tell(new ChatEvent.Status("The service rejected the set of tools. Retrying with Codex's own…"));
        callInTurn("thread/fork", withoutCatalog.with("threadId", thread, "excludeTurns", true), copy -> {
            thread = copy.text("thread.id");
            beginTurn(message);
        });
    }

    private ChatFailure failure(Message error) {
        // Either a name, or an object whose only member holds the HTTP status.
        Message info = error.at("codexErrorInfo");
        String cause = info.names().stream()
                .findFirst()
                .map(name -> info.at(name).text("httpStatusCode"))
                .orElse(info.text());
        String detail = error.text("message");
        return switch (cause) {
            case "401", "unauthorized" -> cli.failures().loggedOut(detail);
            case "429", "usageLimitExceeded", "rateLimitExceeded" ->
                cli.failures().rateLimited(detail);
            default -> cli.failures().other(detail);
        };
    }
}
