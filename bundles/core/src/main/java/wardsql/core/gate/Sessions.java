package wardsql.core.gate;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.Variables;
import wardsql.api.agent.Call;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.engine.StaleAnalysisException;
import wardsql.api.owner.SavedConnection;
import wardsql.core.connections.ConnectionStore;

/** Lends transactions on pooled sessions, and ends those that outlive their time, their caller or their level. */
public final class Sessions implements Lender, AutoCloseable {
    private static final Duration IDLE_LIFE = Duration.ofMinutes(1);
    private static final Duration LEAST_QUEUE_PATIENCE = Duration.ofMinutes(2);
    private static final long WATCH_MILLIS = 40;

    private final ConnectionStore connections;
    private final BiFunction<SavedConnection, Variables, Session> opening;
    private final ScheduledExecutorService timer;
    private final ExecutorService cancellers = Executors.newCachedThreadPool(Threads.named("cancel"));
    private final Map<String, SessionPool> pools = new ConcurrentHashMap<>();
    private final Set<Work> running = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean watching = new AtomicBoolean();

    public Sessions(
            ConnectionStore connections,
            BiFunction<SavedConnection, Variables, Session> opening,
            ScheduledExecutorService timer) {
        this.connections = connections;
        this.opening = opening;
        this.timer = timer;
    }

    @Override
    public <T> T inTransaction(SavedConnection connection, Call call, Trail trail, Task<T> task) {
        return supervised(connection, call, trail, work -> {
            SessionPool pool = poolOf(connection);
            pool.enter(work.stop, connection.timeout().plus(LEAST_QUEUE_PATIENCE));
            return onSession(pool, work, call.caller(), task);
        });
    }

    Session open(SavedConnection connection, Caller caller) {
        return opening.apply(connection, caller.variables());
    }

    /** Lists a job as running, and stops it when it is cancelled, overdue or no longer covered. */
    <T> T supervised(SavedConnection connection, Call call, Trail trail, Function<Work, T> job) {
        Work work = new Work(connection, call.caller().id(), trail);
        running.add(work);
        watch();
        try (Registration unused =
                call.cancellation().onCancel(() -> call.cancellation().reason().ifPresent(work.stop::cancel))) {
            // Checked only now that the work is listed, so that no change can slip between the two.
            stopIfNarrowed(work, connections.current());
            return job.apply(work);
        } finally {
            running.remove(work);
        }
    }

    private <T> T onSession(SessionPool pool, Work work, Caller caller, Task<T> task) {
        Session session = null;
        try {
            while (true) {
                work.stop.check();
                if (session != null && !session.isUsable()) {
                    session.close();
                    session = null;
                }
                session = session == null ? pool.reuse() : session;
                boolean fresh = session == null;
                session = session == null ? open(work.connection, caller) : session;
                work.runsOn(session);
                boolean begun = false;
                try (ReadTransaction transaction = session.beginRead(work.connection.timeout())) {
                    begun = true;
                    T result = task.run(session, transaction, work.stop);
                    work.stop.check();
                    // Some servers end a function such as SLEEP at their timeout, and give a row as if nothing had
                    // happened.
                    if (work.isOverdue()) {
                        throw work.timedOut();
                    }
                    return result;
                } catch (StaleAnalysisException e) {
                    // Nothing has run, and the next round judges the statement anew.
                } catch (Failure e) {
                    // An idle session may have died with a restart of its server.
                    if (begun || fresh || session.isUsable()) {
                        throw e;
                    }
                }
            }
        } catch (Failure e) {
            throw work.explain(e);
        } finally {
            giveBack(pool, session, work.release());
        }
    }

    static void giveBack(SessionPool pool, @Nullable Session session, boolean undisturbed) {
        boolean keep = false;
        try {
            keep = session != null && undisturbed && session.isUsable();
            if (session != null && !keep) {
                session.close();
            }
        } finally {
            pool.leave(keep ? session : null);
        }
    }

    SessionPool poolOf(SavedConnection connection) {
        return pools.compute(connection.name(), (name, pool) -> {
            if (pool != null && pool.serves(connection)) {
                return pool;
            } else if (pool != null) {
                pool.close();
            }
            return new SessionPool(connection);
        });
    }

    /** One timer serves all calls, and only while there are any. */
    private void watch() {
        if (!watching.get() && watching.compareAndSet(false, true)) {
            var unused = timer.schedule(
                    () -> {
                        watching.set(false);
                        running.forEach(work -> work.enforce(cancellers));
                        if (!running.isEmpty()) {
                            watch();
                        }
                    },
                    WATCH_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
    }

    /** Ends the work and closes the sessions that the connections, as they now are, no longer cover. */
    public void connectionsAre(Map<String, SavedConnection> current) {
        running.forEach(work -> stopIfNarrowed(work, current));
        closePools((name, pool) -> {
            SavedConnection now = current.get(name);
            return now == null || now.level() == Level.NONE || !pool.serves(now);
        });
    }

    private static void stopIfNarrowed(Work work, Map<String, SavedConnection> current) {
        if (!work.connection.isCoveredBy(current.get(work.connection.name()))) {
            work.stop.cancel(new Failure(
                    ErrorCode.CANCELLED,
                    "The owner has lowered the level of " + work.connection.name()
                            + " or changed it, which ended this call. See list_connections."));
        }
    }

    public void engineGone(String engine) {
        running.stream().filter(work -> work.connection.engine().equals(engine)).forEach(work -> work.stop.cancel());
        closePools((name, pool) -> pool.engine().equals(engine));
    }

    List<Work> works() {
        return List.copyOf(running);
    }

    public void closeIdle() {
        pools.values().forEach(pool -> pool.closeIdle(IDLE_LIFE));
    }

    private void closePools(BiPredicate<String, SessionPool> which) {
        pools.forEach((name, pool) -> {
            if (which.test(name, pool) && pools.remove(name, pool)) {
                pool.close();
            }
        });
    }

    @Override
    public void close() {
        for (Work work : running) {
            work.stop.cancel();
            work.enforce(Runnable::run);
        }
        closePools((name, pool) -> true);
        cancellers.shutdown();
    }
}
