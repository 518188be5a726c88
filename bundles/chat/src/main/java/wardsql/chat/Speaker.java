package wardsql.chat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.Variables;
import wardsql.api.agent.Call;
import wardsql.api.chat.Chat;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.api.tool.Client;

/** Takes the turns of one conversation to a CLI, which it starts, resumes or replaces. Used on the conversation's worker. */
final class Speaker {
    private static final Duration TO_OBEY = Duration.ofSeconds(4);

    private final ChatService.Parts parts;
    private final Path folder;
    private @Nullable Cli cli;

    Speaker(ChatService.Parts parts, Path folder) {
        this.parts = parts;
        this.folder = folder;
    }

    /** Returns when the turn is over, or fails with the reason. */
    void take(Exchange exchange) {
        try {
            try {
                attempt(exchange, exchange.session);
            } catch (ChatFailure e) {
                if (e.kind() != ChatFailure.Kind.FORGOTTEN || exchange.session.isEmpty()) {
                    throw e;
                }
                end();
                attempt(exchange, Optional.empty());
            }
        } catch (RuntimeException | LinkageError e) {
            // A retry then starts the CLI anew, which sees a new login or version.
            end();
            throw e;
        }
    }

    void end() {
        if (cli != null) {
            parts.clis().end(cli);
            cli = null;
        }
    }

    private void attempt(Exchange exchange, Optional<String> resume) {
        Chat.Turn turn = exchange.turn;
        exchange.stop.check();
        SharedConnection connection = exchange.admit(parts);
        Caller anyChat = new Caller("chat", "", Set.of(connection.name()), Level.WRITE, Variables.NONE);
        boolean withEditor = parts.toolbox().list(anyChat).stream()
                .anyMatch(tool -> tool.name().equals("edit_tab"));
        // The level is in the instructions, so a change of it starts a CLI that lists the tools anew.
        Cli.Purpose purpose = new Cli.Purpose(
                parts.backend(turn.backend()),
                Briefing.instructions(connection, withEditor),
                Programs.of(turn.variables()));
        Cli taker = cli;
        boolean running = taker != null
                && resume.isPresent()
                && taker.session().equals(resume)
                && purpose.isServedBy(taker.purpose)
                && taker.isAlive()
                && parts.clis().wake(taker);
        if (taker == null || !running) {
            end();
            taker = new Cli(purpose, connection.name(), parts);
            cli = taker;
            parts.clis().admit(taker);
        }
        String message = (running
                        ? ""
                        : resume.isPresent()
                                ? Briefing.section("connection", Briefing.facts(connection))
                                : Briefing.history(exchange.earlier))
                + Briefing.request(turn, connection.name(), parts, new Call(taker.caller, exchange.stop, Client.PLAIN));
        exchange.stop.check();
        if (!running) {
            start(taker, resume, exchange.stop);
        }
        converse(taker, message, exchange);
    }

    private void start(Cli starting, Optional<String> resume, Cancellation stop) {
        try (Registration unused = stop.onCancel(Thread.currentThread()::interrupt)) {
            starting.start(folder, resume);
        } finally {
            var unused = Thread.interrupted();
        }
    }

    private void converse(Cli taker, String message, Exchange exchange) {
        var unusedLevel = exchange.admit(parts);
        exchange.stop.check();
        CompletableFuture<Optional<ChatFailure>> ended = new CompletableFuture<>();
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        taker.tell(event -> {
            if (event instanceof ChatEvent.Ended end) {
                ended.complete(end.failure());
            } else {
                exchange.hear(event, taker.session());
            }
        });
        if (exchange.turn.launcher().isEmpty()) {
            taker.allowStatements();
        }
        try (Registration unused = exchange.stop.onCancel(() -> {
            taker.withholdStatements();
            stopped.complete(null);
        })) {
            taker.send(message);
            CompletableFuture.anyOf(ended, stopped).join();
        }
        taker.withholdStatements();
        if (!ended.isDone()) {
            taker.interrupt();
            if (!exchange.isStoppedByUser()) {
                exchange.stop.check();
            }
            ended.completeOnTimeout(
                            Optional.of(new ChatFailure(ChatFailure.Kind.CRASHED, "The CLI did not stop.")),
                            TO_OBEY.toMillis(),
                            TimeUnit.MILLISECONDS)
                    .join();
        }
        taker.tell(event -> {});
        ended.join().ifPresent(failure -> {
            throw failure;
        });
        exchange.answeredIn(taker.session());
        parts.clis().rest(taker);
    }
}
