package wardsql.chat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.Unguessable;
import wardsql.api.agent.HttpTransport;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatBackend.Driver;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;

/** One running CLI, with the caller, token and private port that are its alone. Thread-safe. */
final class Cli {
    /** What it was started for. A turn that differs in any of it needs another. */
    record Purpose(ChatBackend backend, String instructions, Programs programs) {
        boolean isServedBy(Purpose other) {
            return backend.equals(other.backend)
                    && instructions.equals(other.instructions)
                    && programs.variables()
                            .all()
                            .equals(other.programs.variables().all());
        }
    }

    final Purpose purpose;
    final Caller caller;
    private final ChatService.Parts parts;
    private final Deque<Runnable> cleanUp = new ArrayDeque<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile @Nullable Driver driver;
    private volatile Consumer<ChatEvent> listener = event -> {};
    private volatile Optional<String> session = Optional.empty();
    private @Nullable Registration hold;
    private boolean closed;

    Cli(Purpose purpose, String connection, ChatService.Parts parts) {
        this.purpose = purpose;
        this.parts = parts;
        caller = new Caller(
                "chat-" + Unguessable.name(12),
                purpose.backend().title() + " chat",
                Set.of(connection),
                Level.WRITE,
                purpose.programs().variables());
        withholdStatements();
        // While it converses, the core has its limit follow a renaming, and keeps its transactions.
        Registration presence = parts.toolbox().converses(caller);
        own(() -> {
            presence.close();
            parts.toolbox().forget(caller);
        });
    }

    void start(Path folder, Optional<String> resume) {
        ChatBackend backend = purpose.backend();
        Path program = purpose.programs()
                .find(backend.program())
                .orElseThrow(() -> new ChatFailure(
                        ChatFailure.Kind.NOT_INSTALLED,
                        backend.title() + " was not found. Install it with: " + backend.installCommand()));
        try {
            Journal.makeFolder(folder);
        } catch (IOException e) {
            throw new ChatFailure(ChatFailure.Kind.OTHER, "Cannot make the folder " + folder + ": " + e.getMessage());
        }
        String token = Unguessable.name(32);
        HttpTransport.Listener port = parts.http().listenPrivately(caller, token);
        own(port::close);
        session = resume;
        Driver started = backend.start(
                new ChatBackend.Launch(
                        program,
                        purpose.programs().environmentFor(program, token),
                        folder,
                        port.endpoint(),
                        purpose.instructions(),
                        resume),
                this::hear);
        own(started::close);
        driver = started;
    }

    private void own(Runnable release) {
        synchronized (this) {
            if (!closed) {
                cleanUp.push(release);
                return;
            }
        }
        release.run();
        throw new Failure(ErrorCode.CANCELLED, "The conversation has ended.");
    }

    private void hear(ChatEvent event) {
        if (event instanceof ChatEvent.Session named) {
            session = Optional.of(named.id());
        } else {
            listener.accept(event);
        }
    }

    void tell(Consumer<ChatEvent> events) {
        listener = events;
    }

    Optional<String> session() {
        return session;
    }

    boolean isAlive() {
        Driver running = driver;
        return running != null && running.isAlive();
    }

    void send(String message) {
        Objects.requireNonNull(driver).send(message);
    }

    /** The model is interrupted first, so that it does not take up the failures of its calls. */
    void interrupt() {
        withholdStatements();
        Optional.ofNullable(driver).ifPresent(Driver::interrupt);
        parts.toolbox().cancelCalls(caller);
        parts.toolbox().forget(caller);
    }

    /** This is its state at all times but during an ordinary turn, so no late call slips through. */
    synchronized void withholdStatements() {
        if (hold == null && !closed) {
            hold = parts.toolbox().withholdStatements(caller);
        }
    }

    synchronized void allowStatements() {
        if (hold != null) {
            hold.close();
            hold = null;
        }
    }

    /** Returns once the process has ended and the port is closed, whoever began that. */
    void close() {
        boolean first;
        synchronized (this) {
            withholdStatements();
            first = !closed;
            closed = true;
        }
        if (first) {
            for (Runnable release : cleanUp) {
                try {
                    release.run();
                } catch (RuntimeException e) {
                    var unused = Failure.unexpected(e);
                }
            }
            allowStatements();
            ended.complete(null);
        }
        ended.join();
    }
}
