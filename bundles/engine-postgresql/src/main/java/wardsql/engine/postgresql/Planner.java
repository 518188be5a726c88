package wardsql.engine.postgresql;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.diagnosis.IndexCandidate;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.SqlFailure;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Wire;
import wardsql.sql.QualifiedName;
import wardsql.sql.SingleStatement;

/** Gets plans within an open transaction, also with an index that HypoPG pretends to exist. */
record Planner(Wire wire, Guard guard) {
    private static final String HYPOPG = "SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'hypopg'";

    Analysed<Plan> plan(PlanRequest request, List<Parameter> parameters) {
        Analysis read = guard.analyse(request.sql(), parameters);
        if (!read.onlyReads()) {
            return Analysed.refused(read);
        }
        SingleStatement.checkPlannable(request.sql(), Guard.RULES);
        Analysis analysis = request.analyze() ? read : read.unrun(guard.revealedByPlanning(request.sql()));
        if (analysis.kind() != Analysis.Kind.PLAN || !analysis.effects().isEmpty()) {
            return new Analysed<>(analysis, () -> {
                parse(request, parameters);
                return explain(request, parameters);
            });
        }
        parse(request, parameters);
        try {
            Plan plan = explain(request, parameters);
            return new Analysed<>(analysis, () -> plan);
        } catch (SqlFailure e) {
            // The planner tries operators on sampled values, and an error can quote one.
            return new Analysed<>(
                    read.unrun(Optional.of(new Effect(Effect.Kind.TABLE_DATA, "The error that planning it gives"))),
                    () -> {
                        throw e;
                    });
        }
    }

    /** An error's position is then one in the caller's own text. */
    private void parse(PlanRequest request, List<Parameter> parameters) {
        wire.exchange(new Request().parse(request.sql(), parameters).sync());
    }

    private Plan explain(PlanRequest request, List<Parameter> parameters) {
        Optional<String> hypopg = wire.askAsSystem(HYPOPG, List.of()).stream()
                .map(row -> row.get(0))
                .findFirst();
        Supplier<Plan> explain = () -> PostgresqlPlan.read(
                wire.exchange(new Request()
                                .execute(
                                        "EXPLAIN (FORMAT JSON, VERBOSE" + (request.analyze() ? ", ANALYZE) " : ") ")
                                                + request.sql(),
                                        parameters)
                                .sync())
                        .lastRows()
                        .get(0)
                        .text(0),
                hypopg.isPresent() ? Plan.Indexing.CAN_BE_TRIED : Plan.Indexing.HELPS);
        return request.assumed().isEmpty()
                ? explain.get()
                : assuming(
                        request.assumed(),
                        hypopg.orElseThrow(() ->
                                new Failure(ErrorCode.INVALID_ARGUMENT, "Trying an index needs the hypopg extension.")),
                        explain);
    }

    /** A pretended index outlives a rollback, so it is dropped; failing that, the session is. */
    private Plan assuming(List<IndexCandidate> indexes, String hypopg, Supplier<Plan> explain) {
        List<String> creates = indexes.stream()
                .map(index ->
                        "CREATE INDEX ON " + QualifiedName.quote(index.table().schema()) + "."
                                + QualifiedName.quote(index.table().name()) + " " + index.keys(QualifiedName::quote))
                .toList();
        boolean dropped = false;
        try {
            List<String> oids = wire
                    .askAsSystem(
                            "SELECT indexrelid FROM unnest($1::text[]) sql, " + hypopg + ".hypopg_create_index(sql)",
                            List.of(Parameter.of(Parameter.array(creates))))
                    .stream()
                    .map(row -> row.get(0))
                    .toList();
            Plan plan = explain.get();
            wire.askAsSystem(
                    "SELECT " + hypopg + ".hypopg_drop_index(unnest($1::oid[]))",
                    List.of(Parameter.of(Parameter.array(oids))));
            dropped = true;
            return plan;
        } finally {
            if (!dropped) {
                wire.abort();
            }
        }
    }
}
