package wardsql.core.gate;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.engine.Session;
import wardsql.api.owner.SavedConnection;

/** The server connections that agents share for one saved connection. Callers beyond the limit queue in order. */
final class SessionPool {
    private final SavedConnection connection;
    private final Deque<Idle> idle = new ArrayDeque<>();
    private final Deque<CompletableFuture<Boolean>> waiting = new ArrayDeque<>();
    private int taken;
    private boolean closed;

    private record Idle(Session session, long since) {}

    SessionPool(SavedConnection connection) {
        this.connection = connection;
    }

    boolean serves(SavedConnection other) {
        return connection.sameTargetAs(other) && connection.maxSessions() == other.maxSessions();
    }

    String engine() {
        return connection.engine();
    }

    /** Waits for the right to use one session, which {@link #leave} gives back. */
    void enter(Cancellation cancellation, Duration patience) {
        CompletableFuture<Boolean> turn;
        synchronized (this) {
            if (taken < connection.maxSessions()) {
                taken++;
                return;
            }
            turn = new CompletableFuture<>();
            waiting.add(turn);
        }
        try (Registration unused = cancellation.onCancel(() -> turn.complete(false))) {
            turn.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | InterruptedException | ExecutionException e) {
            turn.complete(false);
        }
        if (!turn.join()) {
            cancellation.check();
            throw new Failure(
                    ErrorCode.TIMEOUT,
                    "All " + connection.maxSessions() + " sessions of " + connection.name() + " stayed busy for "
                            + patience.toSeconds() + " s. Try again, with fewer calls at once.");
        }
    }

    /** The session that was used last, so that the others can go idle. */
    synchronized @Nullable Session reuse() {
        return idle.isEmpty() ? null : idle.pop().session();
    }

    /** Gives back the right, and the session if it can be used again. */
    synchronized void leave(@Nullable Session session) {
        if (session != null && closed) {
            session.close();
        } else if (session != null) {
            idle.push(new Idle(session, System.nanoTime()));
        }
        while (!waiting.isEmpty()) {
            if (waiting.remove().complete(true)) {
                return;
            }
        }
        taken--;
    }

    synchronized void closeIdle(Duration longerThan) {
        while (!idle.isEmpty() && System.nanoTime() - idle.getLast().since() >= longerThan.toNanos()) {
            idle.removeLast().session().close();
        }
    }

    /** Sessions that are in use close when they come back. */
    synchronized void close() {
        closed = true;
        closeIdle(Duration.ZERO);
    }
}
