package wardsql.core.gate;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.Variables;
import wardsql.api.engine.Access;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.WriteSession;
import wardsql.api.owner.Activity;
import wardsql.api.owner.OwnerSession;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Preview;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.WatchedSink;
import wardsql.core.log.ActivityLog;

/** The session of one tab: decide, run, log. */
final class EditorSession implements OwnerSession {

    private static final int CANCELS_BEFORE_ABORT = 20;
    private static final Duration CANCEL_INTERVAL = Duration.ofMillis(250);

    private final Gate gate;
    private final OwnerConsent consent;
    private final ActivityLog log;
    private volatile String name;
    private final Consumer<EditorSession> onClose;
    private volatile @Nullable Open open;
    private volatile boolean autoCommit = true;
    private volatile boolean inTransaction;
    private volatile boolean transactionFailed;
    private final AtomicInteger generation = new AtomicInteger();

    private record Open(SavedConnection connection, WriteSession session) {}

    EditorSession(Gate gate, ActivityLog log, String name, Consumer<EditorSession> onClose) {
        this.gate = gate;
        consent = new OwnerConsent(gate);
        this.log = log;
        this.name = name;
        this.onClose = onClose;
    }

    @Override
    public void run(String sql, List<@Nullable Object> parameters, Outcomes outcomes, Cancellation cancellation) {
        logged(sql, cancellation, (session, trail) -> {
            OwnerConsent.Allowed allowed = consent.forStatement(current(), session, sql, parameters, cancellation);
            if (allowed.writes()) {
                trail.writeStarts();
            }
            // A previewed write gets a transaction of its own, in which it can be held to its preview.
            boolean held = autoCommit
                    && !session.inTransaction()
                    && allowed.previewed().shown() instanceof Preview.Rows;
            beginUnless(autoCommit && !held, session);
            try {
                stoppable(session, cancellation, () -> {
                    allowed.previewed().checkBefore(session);
                    session.run(sql, parameters, new Counted(outcomes, trail));
                });
                if (held) {
                    allowed.previewed().checkAfter(trail.rows());
                    session.commit();
                }
            } finally {
                if (held && session.isUsable() && session.inTransaction()) {
                    session.rollBack();
                }
            }
        });
    }

    private static void beginUnless(boolean unwanted, WriteSession session) {
        if (!unwanted && !session.inTransaction()) {
            session.begin();
        }
    }

    @Override
    public void confirmScript(List<String> statements, Cancellation cancellation) {
        use(session -> consent.forScript(current(), statements, cancellation));
    }

    /** A connection that was removed keeps its profile until its transaction ends. */
    private SavedConnection current() {
        return gate.connections
                .current()
                .getOrDefault(name, requireNonNull(open).connection());
    }

    @Override
    public long runAll(
            String summary, Iterator<Map.Entry<String, List<@Nullable Object>>> batches, Cancellation cancellation) {
        return logged(summary, cancellation, (session, trail) -> {
                    consent.forReviewed(current());
                    trail.writeStarts();
                    beginUnless(autoCommit, session);
                    Outcomes none = new Exact();
                    stoppable(session, cancellation, () -> {
                        while (batches.hasNext()) {
                            cancellation.check();
                            Map.Entry<String, List<@Nullable Object>> batch = batches.next();
                            session.run(batch.getKey(), batch.getValue(), new Counted(none, trail));
                        }
                    });
                })
                .rows();
    }

    private Trail logged(String sql, Cancellation cancellation, BiConsumer<WriteSession, Trail> work) {
        Trail trail = new Trail(log::record, Caller.OWNER, "editor");
        trail.about(Optional.of(name), Optional.of(sql));
        String outcome = ErrorCode.INTERNAL_ERROR.toString();
        try {
            use(session -> {
                cancellation.check();
                work.accept(session, trail);
            });
            outcome = Activity.OK;
            return trail;
        } catch (Failure e) {
            consent.forget();
            outcome = e.code().toString();
            throw e;
        } finally {
            trail.end(outcome);
        }
    }

    /** A cancel that comes too early is lost, so it is repeated; and it has ended before the session is used again. */
    private static void stoppable(WriteSession session, Cancellation cancellation, Runnable work) {
        CountDownLatch ended = new CountDownLatch(1);
        Semaphore sending = new Semaphore(1);
        Thread canceller = Threads.named("cancel").newThread(() -> {
            try {
                int cancels = 0;
                do {
                    sending.acquire();
                    if (ended.getCount() > 0) {
                        (cancels++ < CANCELS_BEFORE_ABORT ? (Runnable) session::cancel : (Runnable) session::abort)
                                .run();
                    }
                    sending.release();
                } while (!ended.await(CANCEL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS));
            } catch (InterruptedException e) {
                sending.release();
            }
        });
        try (Registration unused = cancellation.onCancel(canceller::start)) {
            work.run();
        } finally {
            ended.countDown();
            sending.acquireUninterruptibly();
            sending.release();
        }
    }

    private void use(Consumer<WriteSession> work) {
        WriteSession session = connected();
        boolean wasOpen = inTransaction;
        try {
            work.accept(session);
        } catch (Failure e) {
            throw session.isUsable()
                    ? e
                    : new Failure(
                            ErrorCode.CONNECTION_FAILED,
                            "The connection was lost. "
                                    + (wasOpen
                                            ? "Its open transaction is rolled back, unless this was its commit. "
                                            : "If the statement was a write, check whether it took effect. ")
                                    + "The next statement gets a new session, on the connection's own database, without this one's settings and temporary tables.",
                            e);
        } finally {
            inTransaction = session.isUsable() && session.inTransaction();
            transactionFailed = session.isTransactionFailed();
            if (!session.isUsable()) {
                disconnect();
            }
        }
    }

    /** A connection that now leads elsewhere is followed once its transaction has ended. */
    private WriteSession connected() {
        if (!inTransaction) {
            gate.connections.checkTarget(name);
        }
        SavedConnection saved = gate.connections.current().get(name);
        Open last = open;
        if (last != null
                && last.session().isUsable()
                && (inTransaction
                        || (saved != null
                                && saved.sameTargetAs(last.connection())
                                && accessTo(saved) == accessTo(last.connection())))) {
            gate.policy();
            return last.session();
        }
        boolean lost = inTransaction;
        boolean moved = last != null
                && saved != null
                && (!saved.sameTargetAs(last.connection()) || accessTo(saved) != accessTo(last.connection()));
        disconnect();
        if (lost) {
            throw new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    "The connection was lost, and with it the open transaction. Nothing was run.");
        } else if (saved == null) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "There is no connection " + name + " any more. Choose another.");
        } else if (moved) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The connection " + name
                            + " has been changed since this tab last used it. Nothing was run. Run the statement again to use it as it is now.");
        }
        gate.policy();
        Open fresh = new Open(saved, gate.connections.openWritable(saved, Variables.NONE, accessTo(saved)));
        open = fresh;
        gate.opened.add(name);
        return fresh.session();
    }

    private static Access accessTo(SavedConnection connection) {
        return connection.profile().readOnly() ? Access.OWNER_READING : Access.OWNER;
    }

    @Override
    public void setAutoCommit(boolean on) {
        autoCommit = on;
    }

    @Override
    public void atomically(Runnable work) {
        if (inTransaction) {
            work.run();
            return;
        }
        use(WriteSession::begin);
        try {
            work.run();
            if (autoCommit) {
                use(WriteSession::commit);
            }
        } catch (RuntimeException e) {
            if (inTransaction) {
                use(WriteSession::rollBack);
            }
            throw e;
        }
    }

    @Override
    public void commit() {
        logged("COMMIT", new Cancellation(), (session, trail) -> {
            trail.writeStarts();
            session.commit();
        });
    }

    @Override
    public void rollBack() {
        logged("ROLLBACK", new Cancellation(), (session, trail) -> session.rollBack());
    }

    @Override
    public boolean inTransaction() {
        return inTransaction;
    }

    @Override
    public boolean isTransactionFailed() {
        return inTransaction && transactionFailed;
    }

    @Override
    public int generation() {
        return generation.get();
    }

    void connectionRenamed(String from, String to) {
        if (name.equals(from)) {
            name = to;
        }
    }

    void dropIfOn(String engine) {
        Open last = open;
        if (last != null && last.connection().engine().equals(engine)) {
            last.session().abort();
            last.session().close();
        }
    }

    private void disconnect() {
        Open last = open;
        open = null;
        inTransaction = false;
        if (last != null) {
            generation.incrementAndGet();
            last.session().close();
        }
    }

    @Override
    public void close() {
        onClose.accept(this);
        disconnect();
    }

    /** Takes neither rows nor a warning, with which a lenient server would store another value than was given. */
    private static final class Exact implements Outcomes {
        @Override
        public RowSink rows() {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "A statement of the batch gave rows.");
        }

        @Override
        public void warning(String text) {
            throw new Failure(ErrorCode.SQL_ERROR, text);
        }
    }

    /** Counts rows for the log. A cancel goes to the database, so that a write that it stops is reported as stopped. */
    private record Counted(Outcomes outcomes, Trail trail) implements Outcomes {
        @Override
        public RowSink rows() {
            return new WatchedSink(outcomes.rows(), trail::countRow, new Cancellation());
        }

        @Override
        public void changed(long rows) {
            trail.setRows(rows + trail.rows());
            outcomes.changed(rows);
        }

        @Override
        public void notice(String text) {
            outcomes.notice(text);
        }

        @Override
        public void warning(String text) {
            outcomes.warning(text);
        }
    }
}
