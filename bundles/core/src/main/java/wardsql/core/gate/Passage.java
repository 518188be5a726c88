package wardsql.core.gate;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.SqlFailure;
import wardsql.api.owner.Activity;
import wardsql.api.owner.SavedConnection;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.WatchedSink;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.WriteRequest;
import wardsql.sql.NameAdvice;
import wardsql.sql.SqlLimits;

/** One call's way to one database: find the connection, analyse, decide, run. */
record Passage(
        Gate gate, Call call, Trail trail, String name, Optional<String> database, Optional<AgentTransaction> handle)
        implements GatedDatabase {
    /** The least that any statement needs. It is decided first, so that a refused caller opens no session. */
    private static final Analysis PLAIN_READ = Analysis.query(List.of(), Set.of());

    @Override
    public void read(String sql, List<@Nullable Object> parameters, RowSink sink) {
        logged(
                sql,
                () -> withAdvice(
                        sql,
                        () -> enter(PLAIN_READ, sql, parameters, (transaction, stop) -> {
                            AnalysedStatement statement = transaction.analyse(sql, parameters);
                            return new Analysed<>(statement.analysis(), () -> {
                                statement.execution().accept(new WatchedSink(sink, trail::countRow, stop));
                                return statement;
                            });
                        })));
    }

    @Override
    public boolean onlyReads(String sql, List<@Nullable Object> parameters) {
        trail.uses(name);
        SavedConnection connection = admit(Analysis.CATALOG);
        SqlLimits.check(sql, parameters);
        return inTransaction(
                connection,
                (session, transaction, stop) ->
                        transaction.analyse(sql, parameters).analysis().onlyReads());
    }

    @Override
    public void write(WriteRequest request, Outcomes outcomes) {
        Supplier<Writing> write = () -> {
            Writing writing = new Writing(this, request);
            writing.run(outcomes);
            return writing;
        };
        var unused = handle.isPresent() ? handle.get().during(call, write) : write.get();
    }

    @Override
    public void asWrite(WriteRequest request, String explanation, Runnable act) {
        new Writing(this, request).act(explanation, act);
    }

    /** Trying an index is part of the plan before it, and gets no entry of its own. */
    @Override
    public Plan plan(PlanRequest request) {
        Supplier<Plan> planning = () -> withAdvice(
                request.sql(),
                () -> enter(
                        request.analyze() ? PLAIN_READ : Analysis.CATALOG,
                        request.sql(),
                        request.parameters(),
                        (transaction, stop) -> transaction.plan(request)));
        boolean unlogged = !request.analyze()
                && (call.caller().isOwner() || (!request.assumed().isEmpty() && trail.isAbout(name, request.sql())));
        return unlogged ? planning.get() : logged(request.sql(), planning);
    }

    @Override
    public Optional<SqlFailure> check(String sql) {
        trail.uses(name);
        return enter(Analysis.CATALOG, sql, List.of(), (transaction, stop) -> transaction.check(sql))
                .map(fault -> advised(fault, sql));
    }

    @Override
    public Report status(Topic topic) {
        trail.uses(name);
        return inTransaction(
                admit(topic == Topic.FACTS ? Analysis.CATALOG : PLAIN_READ), (session, transaction, stop) -> {
                    Report report = transaction.status(topic);
                    return topic == Topic.FACTS
                            ? Reports.withSession(report, session)
                            : Reports.withoutLiterals(
                                    report, transaction.catalog().lexicalRules());
                });
    }

    @Override
    public <T> T withCatalog(Function<Catalog, T> work) {
        trail.uses(name);
        return inTransaction(
                admit(Analysis.CATALOG), (session, transaction, stop) -> work.apply(transaction.catalog()));
    }

    private <T> T enter(
            Analysis least,
            String sql,
            List<@Nullable Object> parameters,
            BiFunction<ReadTransaction, Cancellation, Analysed<T>> guard) {
        SavedConnection connection = admit(least);
        if (least.kind() != Analysis.Kind.CATALOG) {
            gate.checkMayRunStatements(call.caller());
        }
        SqlLimits.check(sql, parameters);
        return inTransaction(connection, (session, transaction, stop) -> {
            Analysed<T> request = guard.apply(transaction, stop);
            decide(request.analysis(), connection);
            stop.check();
            return request.result().get();
        });
    }

    <T> T inTransaction(SavedConnection connection, Lender.Task<T> task) {
        Lender lender = handle.isPresent() ? handle.get() : gate.sessions;
        return lender.inTransaction(connection, call, trail, (session, transaction, stop) -> {
            if (database.isPresent() && !database.get().equals(session.database())) {
                throw new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "The level of " + name + " covers only the database " + session.database()
                                + ". Ask the user to share the other as a connection.");
            }
            return task.run(session, transaction, stop);
        });
    }

    private <T> T logged(String sql, Supplier<T> statement) {
        trail.about(Optional.of(name), Optional.of(sql));
        String outcome = ErrorCode.INTERNAL_ERROR.toString();
        try {
            T result = statement.get();
            outcome = Activity.OK;
            return result;
        } catch (Failure e) {
            outcome = e.code().toString();
            throw e;
        } finally {
            trail.statementEnded(outcome);
            if (call.caller().isOwner()) {
                // No call of a tool ends around it.
                trail.flush();
            }
        }
    }

    private <T> T withAdvice(String sql, Supplier<T> statement) {
        try {
            return statement.get();
        } catch (SqlFailure e) {
            throw advised(e, sql);
        }
    }

    /** The same for the failure of a write, whose message tells more than the fault's. */
    Failure withAdvice(Failure whole, SqlFailure fault, String sql) {
        String advice = advised(fault, sql)
                .getMessage()
                .substring(fault.getMessage().length())
                .replaceFirst("^\\.", "");
        return new Failure(whole.code(), whole.getMessage() + advice, fault);
    }

    /** Adds the nearest names to the failure of an unknown one. */
    private SqlFailure advised(SqlFailure failure, String sql) {
        try {
            return NameAdvice.applies(failure)
                    ? failure.advising(withCatalog(catalog -> NameAdvice.of(failure, sql, catalog)))
                    : failure;
        } catch (Failure e) {
            return failure;
        }
    }

    SavedConnection admit(Analysis least) {
        SavedConnection connection = gate.connections.current().get(name);
        if (connection == null || call.caller().levelOn(connection.shared()) == Level.NONE) {
            List<String> names = gate.shared(call.caller()).stream()
                    .map(SharedConnection::name)
                    .limit(20)
                    .toList();
            throw new Failure(
                    ErrorCode.NOT_EXPOSED,
                    "No connection of that name is shared with you."
                            + (names.isEmpty() ? "" : " Shared: " + String.join(", ", names) + ".")
                            + " The owner shares one with: wardsql connection set NAME --agents read");
        }
        if (least.kind() == Analysis.Kind.CHANGE) {
            gate.checkMayRunStatements(call.caller());
        }
        gate.connections.checkTarget(name);
        gate.asks(least, call.caller(), connection);
        if (!call.caller().isOwner()) {
            gate.opened.checkOpenToAgents(name);
        }
        trail.reach(connection);
        return connection;
    }

    private void decide(Analysis analysis, SavedConnection connection) {
        if (gate.asks(analysis, call.caller(), connection)) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "Only a write can be put to the owner.");
        }
    }
}
