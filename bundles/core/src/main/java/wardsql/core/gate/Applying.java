package wardsql.core.gate;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.WriteSession;
import wardsql.api.owner.Activity;
import wardsql.core.preview.Previewed;

/** Runs a change that has been allowed, and knows at each moment how much of it has been applied. */
final class Applying {
    private final Change change;
    private final Previewed previewed;
    private final Work work;
    private final Lease lease;
    private final WriteSession session;
    private final boolean inHandle;
    private final int total;
    private int applied;
    private Change.Step current;

    /** Whether the database has been sent something that would last, and has not answered. */
    private boolean inDoubt;

    private boolean sent;
    private boolean committing;
    private String outcome = "";

    Applying(Change change, Previewed previewed, Work work, Lease lease, boolean inHandle) {
        this.change = change;
        this.previewed = previewed;
        this.work = work;
        this.lease = lease;
        this.inHandle = inHandle;
        session = lease.session;
        total = change.steps().size();
        current = change.steps().get(0);
    }

    /** For the log, if the failure's code does not tell it; else empty. */
    String outcome() {
        return outcome;
    }

    /**
     * @param waited whether time has passed since the change was judged
     * @param judge gets each statement's analysis anew where the catalog may have changed, and throws to stop it
     */
    void run(List<@Nullable Object> parameters, CountedOutcomes outcomes, boolean waited, Consumer<Analysis> judge) {
        List<Change.Step> steps = change.steps();
        try {
            for (List<Change.Step> part : change.parts()) {
                boolean transactional = part.get(0).isTransactional();
                current = part.get(0);
                work.runsOn(session);
                session.limit(
                        work.connection.timeout(), work.connection.profile().lockTimeout());
                if (transactional && !session.inTransaction()) {
                    session.begin();
                }
                for (Change.Step step : part) {
                    current = step;
                    sent = false;
                    if (step.number() == 1
                            ? waited
                            : !steps.get(step.number() - 2).onlyChangesRows()) {
                        judgeAgain(steps.subList(step.number() - 1, total), parameters, judge);
                    }
                    run(step, parameters, outcomes);
                }
                if (transactional && !inHandle) {
                    work.stop.check();
                    inDoubt = true;
                    committing = true;
                    session.commit();
                    committing = false;
                    inDoubt = false;
                    applied = current.number();
                }
            }
        } catch (Failure e) {
            throw explained(e);
        } finally {
            if (!work.release() || !steps.stream().allMatch(Change.Step::onlyChangesRows)) {
                lease.spoil();
            }
        }
    }

    /** Up to the next statement that may change the catalog. */
    private void judgeAgain(List<Change.Step> rest, List<@Nullable Object> parameters, Consumer<Analysis> judge) {
        try (ReadTransaction transaction = session.beginRead(work.connection.timeout())) {
            WriteGuard guard = new WriteGuard(transaction);
            for (Change.Step step : rest) {
                judge.accept(guard.judge(step.sql(), parameters));
                if (!step.onlyChangesRows()) {
                    return;
                }
            }
        }
    }

    private void run(Change.Step step, List<@Nullable Object> parameters, CountedOutcomes outcomes) {
        work.runsOn(session);
        previewed.checkBefore(session);
        work.stop.check();
        work.runsOn(session);
        sent = true;
        inDoubt = !step.isTransactional();
        session.run(step.sql(), parameters, outcomes);
        long changed = outcomes.statementEnded();
        inDoubt = false;
        if (!step.isTransactional()) {
            applied = step.number();
        } else if (!session.inTransaction()) {
            outcome = Activity.UNKNOWN;
            throw new Failure(ErrorCode.SQL_ERROR, "The statement ended the transaction by itself.");
        }
        previewed.checkAfter(changed);
    }

    private Failure explained(Failure failure) {
        Failure cause = work.explain(failure);
        String fate;
        if ((inDoubt && !session.isUsable()) || outcome.equals(Activity.UNKNOWN)) {
            outcome = Activity.UNKNOWN;
            fate = "It is unknown whether " + (total == 1 ? "the write" : statements(applied + 1, current.number()))
                    + " took effect: check before you repeat anything."
                    + (applied == 0 ? "" : " Applied before: " + statements(1, applied) + ".");
        } else if (inHandle) {
            fate = "The transaction was rolled back, with all its earlier writes.";
        } else {
            boolean inPart = sent && current.divisible() && applied < current.number();
            outcome = applied > 0 || inPart ? Activity.PARTIAL : "";
            fate = applied == total
                    ? "It was applied all the same, since it cannot be rolled back."
                    : (applied == 0 && !inPart
                                    ? "Nothing was applied."
                                    : applied == 0
                                            ? ""
                                            : "Applied: " + statements(1, applied) + ". Not applied: "
                                                    + statements(applied + 1, total) + ". ")
                            + (inPart
                                    ? "The failed statement cannot be rolled back, and may have left some of its work."
                                    : "");
        }
        // A lost connection's own message advises to try again.
        String message = cause.getMessage().replace(" Try again.", "");
        return new Failure(
                cause.code(),
                (total == 1
                                ? ""
                                : (committing ? "At the commit after statement " : "At statement ") + current.number()
                                        + " of " + total + ": ")
                        + message
                        + (message.matches("(?s).*[.?!]") ? " " : ". ")
                        + fate.strip(),
                cause);
    }

    private static String statements(int first, int last) {
        return first >= last ? "statement " + first : "statements " + first + "-" + last;
    }
}
