package wardsql.core.gate;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.Unguessable;
import wardsql.api.agent.Call;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.owner.Activity;
import wardsql.api.owner.SavedConnection;

/** An explicit transaction. One call at a time uses it, and any thread may end it. */
final class AgentTransaction implements Lender {
    private static final Duration IDLE_LIFE = Duration.ofMinutes(5);

    final String handle = "t" + Unguessable.name(9);
    final Caller caller;
    final SavedConnection connection;
    private final Gate gate;
    private final Consumer<Activity> log;
    private final ReentrantLock inUse = new ReentrantLock();
    private final Cancellation ended = new Cancellation();
    private @Nullable Lease lease;
    private final LongSupplier clock;
    private final long begunAt;
    private volatile long usedAt;

    AgentTransaction(Gate gate, Consumer<Activity> log, LongSupplier clock, Caller caller, SavedConnection connection) {
        this.gate = gate;
        this.log = log;
        this.clock = clock;
        begunAt = clock.getAsLong();
        usedAt = begunAt;
        this.caller = caller;
        this.connection = connection;
    }

    boolean hasEnded() {
        return ended.isCancelled();
    }

    void endIfIdle(Executor blocking) {
        if (!hasEnded() && idle().compareTo(IDLE_LIFE) > 0) {
            end("it was idle for " + IDLE_LIFE.toMinutes() + " minutes", blocking);
        }
    }

    /** Whether its caller has had time enough to learn why it ended. */
    boolean isLongGone() {
        return hasEnded() && idle().compareTo(IDLE_LIFE.multipliedBy(2)) > 0;
    }

    /** Nothing, while a call uses it. */
    private Duration idle() {
        return inUse.isLocked() ? Duration.ZERO : Duration.ofNanos(clock.getAsLong() - usedAt);
    }

    Duration age() {
        return Duration.ofNanos(clock.getAsLong() - begunAt);
    }

    void checkOpen() {
        ended.check();
    }

    /** Keeps other calls out. If the transaction is ended meanwhile, the call is stopped. */
    <T> T during(Call call, Supplier<T> work) {
        checkOpen();
        if (!inUse.tryLock()) {
            throw new Failure(
                    ErrorCode.CONFLICT, "Another call is using this transaction. Send its calls one after another.");
        }
        Thread user = Thread.currentThread();
        try (Registration unused = ended.onCancel(() -> {
            if (!user.equals(Thread.currentThread())) {
                call.cancellation().cancel(ended.reason().orElseThrow());
            }
        })) {
            checkOpen();
            return work.get();
        } finally {
            usedAt = clock.getAsLong();
            inUse.unlock();
            releaseIfEnded();
        }
    }

    /** Until its first write it has nothing to show, and holds no session. */
    @Override
    public <T> T inTransaction(SavedConnection limited, Call call, Trail trail, Task<T> task) {
        return during(call, () -> {
            Lease held = lease;
            return held == null
                    ? gate.sessions.inTransaction(limited, call, trail, task)
                    : gate.writers.supervised(limited, call, trail, work -> read(held, work, task));
        });
    }

    private <T> T read(Lease held, Work work, Task<T> task) {
        work.runsOn(held.session);
        try (ReadTransaction transaction = held.session.beginRead(work.connection.timeout())) {
            T result = task.run(held.session, transaction, work.stop);
            work.stop.check();
            return result;
        } catch (Failure e) {
            throw work.explain(e);
        } finally {
            if (!work.release() || !held.session.isUsable() || !held.session.inTransaction()) {
                held.spoil();
                end("a read in it failed or was stopped", Runnable::run);
            }
        }
    }

    /** Only within {@link #during}. */
    void write(Work work, Consumer<Lease> write) {
        checkOpen();
        Lease held = lease == null ? Lease.take(gate.writers, work, caller) : lease;
        lease = held;
        try {
            write.accept(held);
        } catch (RuntimeException e) {
            end("a write in it failed", Runnable::run);
            throw e;
        }
    }

    void finish(Call call, Trail trail, boolean commit) {
        var unused = during(
                call,
                () -> gate.writers.supervised(connection, call, trail, work -> {
                    Lease held = lease;
                    trail.about(Optional.of(connection.name()), Optional.of(commit ? "COMMIT" : "ROLLBACK"));
                    work.stop.check();
                    String outcome = Activity.OK;
                    try {
                        if (held != null && commit) {
                            trail.writeStarts();
                            work.runsOn(held.session);
                            held.session.commit();
                        }
                        return work;
                    } catch (Failure e) {
                        boolean known = held != null && held.session.isUsable();
                        outcome = known ? e.code().toString() : Activity.UNKNOWN;
                        throw new Failure(
                                e.code(),
                                e.getMessage().replace(" Try again.", "")
                                        + (known
                                                ? " The transaction was rolled back."
                                                : " It is unknown whether the transaction was committed: check before you repeat anything."),
                                e);
                    } finally {
                        lease = null;
                        ended.cancel(new Failure(ErrorCode.EXPIRED, "That transaction has ended."));
                        if (held != null) {
                            if (!work.release()) {
                                held.spoil();
                            }
                            held.end();
                        }
                        trail.writeEnded(outcome);
                    }
                }));
    }

    /** Rolls back, now or when the call that uses it has stopped. */
    void end(String why, Executor blocking) {
        ended.cancel(new Failure(ErrorCode.EXPIRED, "The transaction was rolled back, since " + why + "."));
        blocking.execute(this::releaseIfEnded);
    }

    private void releaseIfEnded() {
        if (!hasEnded() || inUse.isHeldByCurrentThread() || !inUse.tryLock()) {
            return;
        }
        try {
            Lease held = lease;
            lease = null;
            if (held != null) {
                held.end();
                Trail trail = new Trail(log, caller, "transaction");
                trail.about(Optional.of(connection.name()), Optional.of("ROLLBACK"));
                trail.end(Activity.OK);
            }
        } finally {
            inUse.unlock();
        }
    }
}
