package wardsql.core.gate;

import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Session;
import wardsql.api.owner.Agents;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.Job;

/** One request on one connection, from the queue to its end, and the means to stop it from another thread. */
final class Work {
    /** The database's own timeout gets this long to act first, which leaves the session fit for use. */
    private static final long LEEWAY = Duration.ofMillis(300).toNanos();

    /** A cancel that arrives between two statements is lost, so it is repeated. */
    private static final long CANCEL_INTERVAL = Duration.ofMillis(250).toNanos();

    private static final int CANCELS_BEFORE_ABORT = 8;

    final SavedConnection connection;
    private final String callerId;
    private final Trail trail;
    final long queuedAt = System.nanoTime();
    final Cancellation stop = new Cancellation();

    private @Nullable Session session;
    private long startedAt;
    private long cancelledAt;
    private int cancels;

    Work(SavedConnection connection, String callerId, Trail trail) {
        this.callerId = callerId;
        this.connection = connection;
        this.trail = trail;
    }

    Trail trail() {
        return trail;
    }

    Agents.Running asRunning() {
        return new Agents.Running(
                callerId,
                trail.agent(),
                connection.name(),
                trail.subject(),
                Duration.ofNanos(System.nanoTime() - queuedAt),
                () -> stop.cancel(new Failure(
                        ErrorCode.CANCELLED, "The owner stopped this call. Ask the user before you repeat it.")));
    }

    boolean belongsTo(String caller) {
        return callerId.equals(caller);
    }

    Job asJob() {
        Agents.Running running = asRunning();
        return new Job(
                "r" + Long.toUnsignedString(queuedAt, Character.MAX_RADIX),
                running.connection(),
                running.what(),
                running.elapsed(),
                () -> stop.cancel(new Failure(ErrorCode.CANCELLED, "You cancelled this call.")));
    }

    /** Starts the clock. */
    synchronized void runsOn(Session newSession) {
        session = newSession;
        startedAt = System.nanoTime();
    }

    /** Lets go of the session, and returns whether it is fit for reuse: no late cancel may hit its next user. */
    synchronized boolean release() {
        session = null;
        return cancels == 0;
    }

    synchronized boolean isOverdue() {
        return session != null
                && System.nanoTime() - startedAt >= connection.timeout().toNanos();
    }

    /** What a failure stands for, if the work was stopped or is overdue. */
    Failure explain(Failure failure) {
        boolean stopped = failure.code() == ErrorCode.CANCELLED || failure.code() == ErrorCode.TIMEOUT;
        return stop.reason().orElseGet(() -> stopped && isOverdue() ? timedOut() : failure);
    }

    Failure timedOut() {
        return new Failure(
                ErrorCode.TIMEOUT,
                "The statement was stopped after " + connection.timeout().toSeconds() + " s, the limit of "
                        + connection.name()
                        + ". Narrow it with a filter on an indexed column.");
    }

    /** Stops the statement if it is overdue or unwanted: first by asking the database, at last by dropping the line. */
    synchronized void enforce(Executor blocking) {
        Session running = session;
        long now = System.nanoTime();
        if (running == null) {
            return;
        } else if (now - startedAt >= connection.timeout().toNanos() + LEEWAY) {
            stop.cancel(timedOut());
        }
        if (stop.isCancelled()
                && cancels <= CANCELS_BEFORE_ABORT
                && (cancels == 0 || now - cancelledAt >= CANCEL_INTERVAL)) {
            cancelledAt = now;
            blocking.execute(cancels++ < CANCELS_BEFORE_ABORT ? running::cancel : running::abort);
        }
    }
}
