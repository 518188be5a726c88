package wardsql.chat.driver;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;

/**
 * The base of a driver whose CLI reads and writes one JSON object per line. It sees to it that each message leads to
 * exactly one end, whatever the process does. A subclass only translates; {@link #beginTurn}, {@link #interruptTurn} and
 * {@link #receive} are called with this object's lock held, and must not block.
 */
public abstract class JsonLinesDriver implements ChatBackend.Driver {
    private static final Duration INTERRUPT_PATIENCE = Duration.ofSeconds(5);

    protected final Cli cli;
    private final Consumer<ChatEvent> events;
    private final ChildProcess process;
    private final Map<String, CompletableFuture<Message>> requests = new HashMap<>();
    private final Map<String, StringBuilder> blocks = new HashMap<>();
    private int lastRequest;
    private int turn;
    private boolean inTurn;
    private boolean interrupted;

    /** Why the process takes no more messages. */
    private @Nullable ChatFailure gone;

    /** Starts the process. {@link #open} must follow. */
    protected JsonLinesDriver(Cli cli, List<String> arguments, Consumer<ChatEvent> events) {
        this.cli = cli;
        this.events = events;
        process = cli.start(arguments);
    }

    /** Makes the CLI ready for a message, or throws a {@link ChatFailure}. It may block, in {@link Cli#await}. */
    protected abstract void handshake();

    protected abstract void beginTurn(String message);

    protected abstract void interruptTurn();

    protected abstract void receive(Message message);

    /** Returns this driver once it takes a message. If it fails, the process is gone. */
    public final ChatBackend.Driver open() {
        var unused = process.listen(this::read)
                .thenAccept(exit -> abandon(cli.failures().crashed(exit)));
        try {
            handshake();
            return this;
        } catch (RuntimeException e) {
            process.kill();
            throw e;
        }
    }

    private synchronized void read(String line) {
        if (gone == null) {
            receive(Message.parse(line));
        }
    }

    @Override
    public final synchronized void send(String message) {
        if (inTurn) {
            throw new IllegalStateException("A turn is running");
        }
        inTurn = true;
        interrupted = false;
        turn++;
        if (gone == null) {
            beginTurn(message);
        } else {
            end(Optional.of(gone));
        }
    }

    @Override
    public final synchronized void interrupt() {
        if (inTurn && !interrupted) {
            interrupted = true;
            int stopped = turn;
            CompletableFuture.delayedExecutor(INTERRUPT_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(() -> killIfStillIn(stopped));
            interruptTurn();
        }
    }

    private synchronized void killIfStillIn(int stopped) {
        if (inTurn && turn == stopped) {
            abandon(cli.failures().other("It did not stop when asked to."));
        }
    }

    @Override
    public final synchronized boolean isAlive() {
        return gone == null && process.isAlive();
    }

    @Override
    public final void close() {
        synchronized (this) {
            interrupt();
            retire(cli.failures().other("It has been closed."));
        }
        process.end();
    }

    protected final void write(Message message) {
        process.write(message.toString());
    }

    /** Writes the request that is made from a fresh id. Its future fails if the process ends first. */
    protected final synchronized CompletableFuture<Message> request(Function<String, Message> withId) {
        if (gone != null) {
            return CompletableFuture.failedFuture(gone);
        }
        String id = Integer.toString(++lastRequest);
        CompletableFuture<Message> response = new CompletableFuture<>();
        requests.put(id, response);
        write(withId.apply(id));
        return response;
    }

    protected final synchronized void respond(String id, Message response) {
        CompletableFuture<Message> waiting = requests.remove(id);
        if (waiting != null) {
            waiting.complete(response);
        }
    }

    /** Passes an event on, unless no turn is running. */
    protected final synchronized void tell(ChatEvent event) {
        if (inTurn) {
            events.accept(event);
        }
    }

    protected final synchronized void addText(String block, String delta) {
        if (inTurn && !delta.isEmpty()) {
            blocks.computeIfAbsent(block, name -> new StringBuilder()).append(delta);
            tell(new ChatEvent.Text(block, delta));
        }
    }

    /** Takes the whole text of a block, and passes on what was not streamed. */
    protected final synchronized void completeText(String block, String whole) {
        String streamed = Objects.toString(blocks.remove(block), "");
        if (!whole.startsWith(streamed)) {
            tell(new ChatEvent.Text(block + " again", whole));
        } else if (whole.length() > streamed.length()) {
            tell(new ChatEvent.Text(block, whole.substring(streamed.length())));
        }
    }

    protected final synchronized boolean isInterrupted() {
        return interrupted;
    }

    /** Ends the turn, if one is running. One that was interrupted has not failed. */
    protected final synchronized void end(Optional<ChatFailure> failure) {
        if (failure.isPresent() && failure.get().kind() == ChatFailure.Kind.LOGGED_OUT && gone == null) {
            // Only another process is sure to see a new login.
            abandon(failure.get());
        } else if (inTurn) {
            inTurn = false;
            blocks.clear();
            events.accept(new ChatEvent.Ended(interrupted ? Optional.empty() : failure));
        }
    }

    /** Kills the process, and fails the turn or the start. */
    protected final synchronized void abandon(ChatFailure failure) {
        process.kill();
        retire(failure);
    }

    private void retire(ChatFailure failure) {
        if (gone == null) {
            gone = failure;
            requests.values().forEach(waiting -> waiting.completeExceptionally(failure));
            requests.clear();
            end(Optional.of(failure));
        }
    }
}
