package wardsql.chat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.chat.Chat;
import wardsql.api.chat.ChatFailure;

/** A transcript, and the turn that is adding to it. Whatever waits for a CLI runs on its worker, in order. */
final class Conversation implements Chat {
    static final String FILE = "transcript.jsonl";
    private static final int LONGEST_MESSAGE = 1_000_000;
    private static final int MOST_MENTIONS = 50;
    private static final Duration TO_CLOSE = Duration.ofSeconds(8);

    private final Transcript transcript;
    private final Speaker speaker;
    private final Consumer<Conversation> onClose;
    private final Listeners<Integer> changes = new Listeners<>();
    private final ExecutorService worker =
            new ThreadPoolExecutor(0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.named("chat"));
    private @Nullable Exchange running;
    private @Nullable Exchange last;

    Conversation(ChatService.Parts parts, Path folder, boolean saved, Consumer<Conversation> onClose) {
        transcript = new Transcript(saved ? Optional.of(folder.resolve(FILE)) : Optional.empty());
        speaker = new Speaker(parts, folder.resolve("work"));
        this.onClose = onClose;
    }

    @Override
    public synchronized List<Entry> entries() {
        return transcript.entries();
    }

    @Override
    public synchronized boolean isBusy() {
        return running != null;
    }

    @Override
    public synchronized String status() {
        return running == null ? "" : running.status();
    }

    @Override
    public synchronized Optional<String> backend() {
        return Optional.of(transcript.party().backend()).filter(id -> !id.isEmpty());
    }

    /** That of the last turn, by its present name. */
    synchronized String connection() {
        return transcript.party().connection();
    }

    @Override
    public void send(Turn turn) {
        long length = (long) turn.text().length()
                + turn.context().length()
                + turn.launcher().stream()
                        .flatMap(launched -> launched.arguments().values().stream())
                        .mapToLong(String::length)
                        .sum();
        if (length > LONGEST_MESSAGE || turn.mentions().size() > MOST_MENTIONS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "A message may have " + LONGEST_MESSAGE + " characters with its context, and " + MOST_MENTIONS
                            + " mentions.");
        }
        int question;
        synchronized (this) {
            checkFree();
            transcript.turnTo(new Transcript.Party(turn.backend(), turn.connection()));
            List<Entry> earlier = transcript.about(turn.connection());
            question = transcript.add(new Entry.Question(turn.text()));
            begin(new Exchange(this, turn, earlier, transcript.session(), Level.NONE));
        }
        changes.tell(question);
        changes.tell(-1);
    }

    @Override
    public void retry() {
        synchronized (this) {
            checkFree();
            if (last == null) {
                throw new Failure(
                        ErrorCode.EXPIRED, "That message is from before wardsql was restarted. Send it anew.");
            }
            Turn old = last.turn;
            Turn again = new Turn(
                    old.backend(),
                    connection(),
                    old.text(),
                    old.context(),
                    old.mentions(),
                    old.launcher(),
                    old.variables());
            // What the failed attempt has done must be known, or a write might be repeated.
            List<Entry> said = transcript.about(connection());
            boolean begun = said.stream().skip(last.earlier.size()).anyMatch(entry -> entry instanceof Entry.Call);
            begin(new Exchange(
                    this,
                    again,
                    begun ? said : last.earlier,
                    begun ? Optional.empty() : transcript.session(),
                    last.level()));
        }
        changes.tell(-1);
    }

    private void checkFree() {
        if (worker.isShutdown()) {
            throw new Failure(ErrorCode.EXPIRED, "This conversation is closed.");
        } else if (running != null) {
            throw new Failure(ErrorCode.CONFLICT, "An answer is still coming. Wait for it, or stop it.");
        }
    }

    private void begin(Exchange exchange) {
        running = exchange;
        last = exchange;
        worker.execute(() -> {
            Optional<Failure> failure = Optional.empty();
            try {
                speaker.take(exchange);
            } catch (RuntimeException | LinkageError e) {
                failure = exchange.stop
                        .reason()
                        .or(() -> Optional.of(e instanceof Failure expected ? expected : Failure.unexpected(e)));
            } finally {
                finish(exchange, failure.or(exchange.stop::reason));
            }
        });
    }

    private void finish(Exchange exchange, Optional<Failure> failure) {
        write(exchange, transcript -> {
            transcript.endCalls("The turn ended before this call did.");
            failure.ifPresent(why -> transcript.add(
                    exchange.isStoppedByUser()
                            ? new Entry.Note("Stopped.")
                            : new Entry.Problem(
                                    why instanceof ChatFailure known ? known.kind() : ChatFailure.Kind.OTHER,
                                    why.getMessage())));
            transcript.tidy();
            transcript.release();
            running = null;
            return -1;
        });
    }

    /** Makes a change that returns the index to tell, unless its turn is no longer the running one. */
    void write(Exchange exchange, ToIntFunction<Transcript> change) {
        int index;
        synchronized (this) {
            if (!exchange.equals(running)) {
                return;
            }
            index = change.applyAsInt(transcript);
        }
        changes.tell(index);
    }

    @Override
    public void stop() {
        cancel(new Failure(ErrorCode.CANCELLED, "The user stopped the turn."));
    }

    private void cancel(Failure why) {
        Exchange exchange;
        synchronized (this) {
            exchange = running;
        }
        if (exchange != null) {
            exchange.stop.cancel(why);
        }
    }

    /** Ends the turn and the CLI at once, without waiting for the model. */
    void dismiss(String why) {
        cancel(new Failure(ErrorCode.NOT_ALLOWED, why));
        synchronized (this) {
            if (!worker.isShutdown()) {
                worker.execute(speaker::end);
            }
        }
    }

    synchronized void connectionRenamed(String from, String to) {
        transcript.connectionRenamed(from, to);
    }

    @Override
    public void clear() {
        dismiss("A new chat was started.");
        synchronized (this) {
            if (worker.isShutdown()) {
                return;
            }
            running = null;
            last = null;
            transcript.clear();
        }
        changes.tell(-1);
    }

    @Override
    public Registration onChange(IntConsumer listener) {
        return changes.add(listener::accept);
    }

    /** Begins to close, so that many can do so at once. */
    void shutDown() {
        dismiss("The conversation was closed before the answer was complete.");
        synchronized (this) {
            worker.shutdown();
        }
    }

    @Override
    public void close() {
        shutDown();
        try {
            var unused = worker.awaitTermination(TO_CLOSE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            transcript.close();
        }
        onClose.accept(this);
    }
}
