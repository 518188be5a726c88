package wardsql.jdbc;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.SqlFailure;
import wardsql.sql.Lexer;
import wardsql.sql.SingleStatement;

/** A read-only transaction that a {@link JdbcSession} has begun. */
record JdbcTransaction(JdbcSession session, Duration timeout) implements ReadTransaction {
    private interface Step<T> {
        T run() throws SQLException;
    }

    private static <T> T unchecked(Step<T> step) {
        try {
            return step.run();
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    public AnalysedStatement analyse(String sql, List<@Nullable Object> parameters) {
        return new AnalysedStatement(
                unchecked(session::guard).analyse(sql),
                sink -> session.run(session.connection(), session.statementText(sql), parameters, timeout, sink));
    }

    @Override
    public Analysis analyseWrite(String sql) {
        return unchecked(session::guard).analyseWrite(sql);
    }

    @Override
    public boolean isTransactional(String sql) {
        return unchecked(
                () -> session.isTransactional(Lexer.lexReadable(sql, catalog().lexicalRules())));
    }

    @Override
    public Analysed<Plan> plan(PlanRequest request) {
        QueryGuard guard = unchecked(session::guard);
        Analysis analysis = request.analyze() ? guard.analyse(request.sql()) : guard.analysePlan(request.sql());
        if (!analysis.onlyReads()) {
            return Analysed.refused(analysis);
        }
        SingleStatement.checkPlannable(request.sql(), catalog().lexicalRules());
        return session.plan(request, analysis, timeout);
    }

    @Override
    public Analysed<Optional<SqlFailure>> check(String sql) {
        return new Analysed<>(unchecked(session::guard).analyseNames(sql), () -> faultOf(session.statementText(sql)));
    }

    private Optional<SqlFailure> faultOf(String sql) {
        try {
            session.prepare(sql);
            return Optional.empty();
        } catch (SQLException e) {
            Failure failure = session.errorWording().read(session.translate(e));
            if (failure instanceof SqlFailure fault) {
                return Optional.of(fault);
            }
            throw failure;
        }
    }

    @Override
    public Report status(Topic topic) {
        try {
            return session.status(topic);
        } catch (SQLException e) {
            throw session.translate(e);
        }
    }

    @Override
    public Catalog catalog() {
        return session.catalog();
    }

    @Override
    public void close() {
        session.endRead();
    }
}
