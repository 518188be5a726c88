package wardsql.ui.editor.internal.run;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.owner.Databases;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.Workbench;

/** A tab's session, which does one job at a time off the UI thread. Use it on the UI thread. */
public final class TabSession {
    private final Workbench workbench;
    private final Databases databases;
    private final Runnable changed;
    private volatile @Nullable OwnerSession session;
    private @Nullable Job job;
    private volatile boolean autoCommit;
    private SessionTrail trail = new SessionTrail();
    private long jobs;
    private final AtomicInteger changes = new AtomicInteger();

    /** What is running, on the session or for an agent. */
    public record Job(
            String what, boolean agents, long startedAt, Cancellation cancellation, CompletableFuture<Void> ended) {
        public Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - startedAt);
        }
    }

    public TabSession(Workbench workbench, Databases databases, boolean autoCommit, Runnable changed) {
        this.autoCommit = autoCommit;
        this.workbench = workbench;
        this.databases = databases;
        this.changed = changed;
    }

    public Optional<Job> job() {
        return Optional.ofNullable(job);
    }

    public boolean isIdle() {
        return job == null;
    }

    /** Any thread. */
    public boolean inTransaction() {
        OwnerSession open = session;
        return open != null && open.inTransaction();
    }

    public boolean isTransactionFailed() {
        OwnerSession open = session;
        return open != null && open.isTransactionFailed();
    }

    /** See {@link OwnerSession#generation}. Any thread. */
    public int generation() {
        OwnerSession open = session;
        return open == null ? -1 : open.generation();
    }

    /** How many runs have held more than queries, after which names may mean other tables. Any thread. */
    int changes() {
        return changes.get();
    }

    void noteChange() {
        changes.incrementAndGet();
    }

    public SessionTrail trail() {
        return trail;
    }

    /** How many have been started on the session. */
    public long jobs() {
        return jobs;
    }

    public boolean isAutoCommit() {
        return autoCommit;
    }

    public void setAutoCommit(boolean on) {
        autoCommit = on;
        changed.run();
    }

    public void start(
            String connection,
            String what,
            BiConsumer<OwnerSession, Cancellation> work,
            Consumer<Optional<Failure>> done) {
        if (job != null) {
            done.accept(Optional.of(new Failure(
                    ErrorCode.INVALID_ARGUMENT, "This tab is busy. Wait for it, or cancel what it is running.")));
            return;
        }
        OwnerSession open = session == null ? databases.session(connection) : session;
        session = open;
        open.setAutoCommit(autoCommit);
        Job started = new Job(what, false, System.nanoTime(), new Cancellation(), new CompletableFuture<>());
        job = started;
        jobs++;
        changed.run();
        Consumer<Optional<Failure>> end = outcome -> {
            if (started.equals(job)) {
                job = null;
                changed.run();
                done.accept(outcome);
            }
        };
        workbench.background(
                workbench.shell(),
                () -> {
                    try {
                        work.accept(open, started.cancellation());
                        return Optional.<Failure>empty();
                    } finally {
                        started.ended().complete(null);
                    }
                },
                end,
                failure -> end.accept(Optional.of(failure)));
    }

    /** Whether it is idle, or only waits for an agent's run that was cancelled. */
    boolean isFreeForAgent() {
        return job == null || (job.agents() && job.cancellation().isCancelled());
    }

    /** Shows an agent's run as the tab's job. The function ends it, and tells whether it still was. */
    BooleanSupplier occupy(String what, Cancellation stop) {
        Job started = new Job(what, true, System.nanoTime(), stop, CompletableFuture.completedFuture(null));
        job = started;
        changed.run();
        return () -> {
            boolean current = started.equals(job);
            if (current) {
                job = null;
                changed.run();
            }
            return current;
        };
    }

    public void cancel() {
        job().ifPresent(running -> running.cancellation().cancel(new Failure(ErrorCode.CANCELLED, "Cancelled.")));
    }

    /** Stops what runs, and rolls back what is open. The next job gets a new session. */
    public CompletableFuture<Void> disconnect() {
        cancel();
        OwnerSession open = session;
        CompletableFuture<Void> idle = job().map(Job::ended).orElse(CompletableFuture.completedFuture(null));
        session = null;
        job = null;
        jobs++;
        trail = new SessionTrail();
        return open == null
                ? idle
                : idle.thenRunAsync(
                        open::close,
                        work -> Threads.named("disconnect").newThread(work).start());
    }
}
