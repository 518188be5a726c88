package wardsql.core.gate;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Risk;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.SqlFailure;
import wardsql.api.owner.Activity;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Preview;
import wardsql.api.tool.WriteRequest;
import wardsql.core.preview.Previewed;
import wardsql.core.preview.Previews;
import wardsql.sql.SqlLimits;

/** One write of an agent on its way through the gate: analyse, decide, approve, log, run. */
final class Writing {
    static final Analysis PLAIN_WRITE = Analysis.change(List.of(new Effect(Effect.Kind.WRITE, "A write")), Set.of());

    private static final int LONGEST_REASON = 2000;

    private final Passage passage;
    private final Gate gate;
    private final Caller caller;
    private final Trail trail;
    private final WriteRequest request;
    private final Optional<Instant> deadline = Approvals.deadline();
    private @Nullable Applying applying;

    Writing(Passage passage, WriteRequest request) {
        this.passage = passage;
        this.request = request;
        gate = passage.gate();
        caller = passage.call().caller();
        trail = passage.trail();
    }

    void run(Outcomes outcomes) {
        logged((connection, work) -> {
            Change change = passage.inTransaction(
                    connection,
                    (session, transaction, stop) -> Change.of(transaction, request.sql(), request.parameters()));
            boolean asks = asks(change.analysis(), connection);
            checkFit(change);
            Previewed previewed = asks ? preview(change, connection) : Previewed.absent("");
            if (asks) {
                Stream<String> atomicity = passage.handle().isPresent()
                        ? Stream.of(
                                "It joins the agent's open transaction, which the agent may then commit without asking again.")
                        : change.isAtomic() ? Stream.of() : Stream.of(change.whyNotAtomic());
                ask(
                        connection,
                        change.analysis(),
                        Stream.concat(Change.findings(change.analysis()).stream(), atomicity)
                                .toList(),
                        previewed.shown(),
                        work);
            }
            lastChecks(change.analysis(), connection, asks, work);
            Consumer<Lease> apply = lease -> {
                Applying run = new Applying(
                        change, previewed, work, lease, passage.handle().isPresent());
                applying = run;
                trail.writeStarts();
                run.run(
                        request.parameters(),
                        new CountedOutcomes(outcomes, trail),
                        asks,
                        now -> checkNoGraver(now, asks ? change.analysis().risks() : List.of(), connection));
            };
            passage.handle().ifPresentOrElse(handle -> handle.write(work, apply), () -> {
                Lease lease = Lease.take(gate.writers, work, caller);
                try {
                    apply.accept(lease);
                } finally {
                    lease.end();
                }
            });
        });
    }

    void act(String explanation, Runnable act) {
        logged((connection, work) -> {
            boolean asks = asks(PLAIN_WRITE, connection);
            if (asks) {
                ask(connection, PLAIN_WRITE, List.of(), new Preview.Absent(explanation), work);
            }
            lastChecks(PLAIN_WRITE, connection, asks, work);
            trail.writeStarts();
            act.run();
        });
    }

    private void logged(BiConsumer<SavedConnection, Work> job) {
        trail.about(Optional.of(passage.name()), Optional.of(request.sql()));
        String outcome = ErrorCode.INTERNAL_ERROR.toString();
        try {
            SavedConnection connection = passage.admit(PLAIN_WRITE);
            SqlLimits.check(request.sql(), request.parameters());
            if (caller.isOwner()) {
                throw new Failure(ErrorCode.NOT_ALLOWED, "The owner writes on the session of a tab.");
            } else if (request.reason().length() > LONGEST_REASON) {
                throw new Failure(ErrorCode.LIMIT_REACHED, "The reason may have " + LONGEST_REASON + " characters.");
            }
            var unused = gate.writers.supervised(connection, passage.call(), trail, work -> {
                job.accept(connection, work);
                return work;
            });
            outcome = passage.handle().isPresent() ? Activity.UNCOMMITTED : Activity.OK;
        } catch (Failure e) {
            outcome =
                    applying == null || applying.outcome().isEmpty() ? e.code().toString() : applying.outcome();
            throw e.getCause() instanceof SqlFailure fault && applying != null
                    ? passage.withAdvice(e, fault, request.sql())
                    : e;
        } finally {
            trail.writeEnded(outcome);
        }
    }

    private boolean asks(Analysis analysis, SavedConnection connection) {
        return gate.asks(analysis, caller, connection);
    }

    private void checkFit(Change change) {
        Analysis analysis = change.analysis();
        if (passage.handle().isPresent() && !change.isAtomic()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, change.whyNotAtomic() + " Send it without a transaction.");
        } else if (passage.handle().isPresent()
                && analysis.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.SESSION)) {
            // A setting could change how the transaction's later statements are read.
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "A transaction takes no change to its session. Send the whole script in one call.");
        } else if (!Risk.WAIVABLE.containsAll(analysis.risks())
                && (request.sql() + request.parameters())
                        .contains(gate.connections.home().toString())) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "No agent's SQL may reach wardsql's own data folder.");
        }
    }

    private Previewed preview(Change change, SavedConnection connection) {
        gate.approvals.checkAnswerable(
                Change.findings(change.analysis()).stream().findFirst());
        if (change.steps().size() > 1) {
            return Previewed.absent("A script has no preview, since each statement depends on those before it.");
        }
        SavedConnection brief = connection.timeout().compareTo(PreviewReads.PATIENCE) > 0
                ? connection.withTimeout(PreviewReads.PATIENCE)
                : connection;
        Previewed previewed = Previews.of(
                new PreviewReads(task -> passage.inTransaction(brief, task)),
                change.steps().get(0).sql(),
                request.parameters());
        passage.handle().ifPresent(AgentTransaction::checkOpen);
        return previewed;
    }

    private void ask(SavedConnection connection, Analysis analysis, List<String> findings, Preview preview, Work work) {
        trail.asksOwner();
        gate.approvals.require(
                new Approval.Write(
                        trail.agent(),
                        deadline,
                        connection.shared(),
                        analysis.risks(),
                        findings,
                        request.reason(),
                        request.sql(),
                        request.parameters(),
                        preview),
                work.stop);
    }

    /** An approval never exceeds what the connection allows at the moment when the write runs. */
    private void lastChecks(Analysis analysis, SavedConnection judged, boolean approved, Work work) {
        request.lastCheck().run();
        SavedConnection now = passage.admit(PLAIN_WRITE);
        work.stop.check();
        if (!judged.isCoveredBy(now) || (asks(analysis, now) && !approved)) {
            throw new Failure(
                    ErrorCode.CONFLICT, "The owner has just changed " + judged.name() + ". Nothing was applied.");
        }
    }

    /** Whoever approves an unknown effect approves any, short of what is never allowed. */
    private void checkNoGraver(Analysis now, List<Risk> approved, SavedConnection connection) {
        if (!now.effects().isEmpty() && asks(now, connection) && !approved.contains(Risk.UNKNOWN)) {
            List<Effect> fresh = now.effects().stream()
                    .filter(effect -> effect.risk()
                            .filter(risk -> !approved.contains(risk))
                            .isPresent())
                    .toList();
            if (!fresh.isEmpty() && asks(Analysis.change(fresh, now.objects()), connection)) {
                throw new Failure(
                        ErrorCode.CONFLICT,
                        "The catalog has changed since the SQL was judged. "
                                + String.join(" ", Change.findings(Analysis.change(fresh, now.objects())))
                                + " Send that statement by itself.");
            }
        }
    }
}
