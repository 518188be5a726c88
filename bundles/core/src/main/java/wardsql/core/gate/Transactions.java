package wardsql.core.gate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.agent.Call;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.Job;
import wardsql.api.tool.Transaction;
import wardsql.core.log.ActivityLog;

/** Agents' explicit transactions, by their handles. Thread-safe. */
public final class Transactions {
    private static final Executor IN_BACKGROUND =
            work -> Threads.named("rollback").newThread(work).start();
    private static final int MOST_PER_CALLER = 8;

    private final Gate gate;
    private final ActivityLog log;
    private final LongSupplier clock;

    /** One that has ended stays for a while, to tell its caller why. */
    private final Map<String, AgentTransaction> all = new ConcurrentHashMap<>();

    /** Takes a clock of nanoseconds. */
    public Transactions(Gate gate, ActivityLog log, LongSupplier clock) {
        this.gate = gate;
        this.log = log;
        this.clock = clock;
    }

    public Transaction begin(Call call, Trail trail, String connection, Optional<String> database) {
        SavedConnection saved =
                new Passage(gate, call, trail, connection, database, Optional.empty()).admit(Writing.PLAIN_WRITE);
        AgentTransaction transaction = new AgentTransaction(gate, log::record, clock, call.caller(), saved);
        synchronized (this) {
            if (all.values().stream()
                            .filter(open -> belongs(open, call.caller().id()) && !open.hasEnded())
                            .count()
                    >= MOST_PER_CALLER) {
                throw new Failure(
                        ErrorCode.LIMIT_REACHED,
                        "You have " + MOST_PER_CALLER + " open transactions. Commit or roll back one.");
            }
            all.put(transaction.handle, transaction);
        }
        return find(call, trail, connection, database, transaction.handle);
    }

    public Transaction find(Call call, Trail trail, String connection, Optional<String> database, String handle) {
        connectionsAre(gate.connections.current());
        AgentTransaction found = all.get(handle);
        if (found == null || !belongs(found, call.caller().id())) {
            throw new Failure(
                    ErrorCode.EXPIRED,
                    "You have no such transaction. If you had, it has ended, and what was not committed was rolled back.");
        } else if (!found.connection.name().equals(connection)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "That transaction is on " + found.connection.name() + ".");
        }
        found.checkOpen();
        Passage passage = new Passage(gate, call, trail, connection, database, Optional.of(found));
        return new Transaction() {
            @Override
            public String handle() {
                return handle;
            }

            @Override
            public GatedDatabase database() {
                return passage;
            }

            @Override
            public void commit() {
                passage.admit(Writing.PLAIN_WRITE);
                found.finish(call, trail, true);
            }

            @Override
            public void rollBack() {
                found.finish(call, trail, false);
            }
        };
    }

    public List<Job> jobsOf(String callerId) {
        return all.values().stream()
                .filter(open -> belongs(open, callerId) && !open.hasEnded())
                .map(open -> new Job(
                        open.handle,
                        open.connection.name(),
                        "open transaction",
                        open.age(),
                        () -> end(open::equals, "you cancelled it")))
                .toList();
    }

    private static boolean belongs(AgentTransaction transaction, String callerId) {
        return transaction.caller.id().equals(callerId);
    }

    public void connectionsAre(Map<String, SavedConnection> current) {
        end(
                open -> {
                    SavedConnection now = current.get(open.connection.name());
                    return now == null
                            || !open.connection.isCoveredBy(now)
                            || !now.profile().equals(open.connection.profile());
                },
                "the owner lowered the level of its connection or changed it");
    }

    public void forget(String callerId) {
        end(open -> belongs(open, callerId), "its agent disconnected");
    }

    public void engineGone(String engine) {
        end(open -> open.connection.engine().equals(engine), "its engine was stopped");
    }

    public void expire() {
        all.values().forEach(open -> open.endIfIdle(IN_BACKGROUND));
        all.values().removeIf(AgentTransaction::isLongGone);
    }

    public void close() {
        all.values().forEach(open -> open.end("wardsql stopped", Runnable::run));
    }

    private void end(Predicate<AgentTransaction> which, String why) {
        all.values().stream()
                .filter(open -> !open.hasEnded() && which.test(open))
                .forEach(open -> open.end(why, IN_BACKGROUND));
    }
}
