package wardsql.engine.postgresql;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.SqlFailure;
import wardsql.api.engine.StaleAnalysisException;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.engine.postgresql.catalog.PostgresqlCatalog;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Wire;

/**
 * A read-only transaction. One round trip begins it and a second runs the statement and rolls back. If the catalog has
 * been steady and the guard has cleared such a statement before, the first is sent along with the second.
 */
final class PostgresqlTransaction implements ReadTransaction {
    private static final Request ROLLBACK = new Request().script("ROLLBACK");

    private final PostgresqlSession session;
    private final Wire wire;
    private final Duration timeout;
    private boolean begun;

    PostgresqlTransaction(PostgresqlSession session, Duration timeout) {
        this.session = session;
        wire = session.wire;
        this.timeout = timeout;
        if (!session.state.isSteady()) {
            begin();
        }
    }

    private void begin() {
        begun = true;
        try {
            String script = String.join(";", session.settings.opening(wire)) + ";SET LOCAL statement_timeout="
                    + timeout.toMillis() + ";" + session.state.query();
            List<String> state = wire.exchange(new Request().script(script))
                    .lastRows()
                    .get(0)
                    .cells();
            session.state.observe(state);
            session.guard.catalogIsAt(state);
        } catch (Failure e) {
            close();
            throw e;
        }
    }

    /** The core took the session to be alive, so if it is not, the core must start over. */
    private void beginLate() {
        try {
            if (!begun) {
                begin();
            }
        } catch (Failure e) {
            throw e.code() == ErrorCode.CONNECTION_FAILED ? new StaleAnalysisException() : e;
        }
    }

    @Override
    public AnalysedStatement analyse(String sql, List<@Nullable Object> values) {
        List<Parameter> parameters = parameters(values);
        Analysis analysis =
                begun ? null : session.guard.remembered(sql, parameters).orElse(null);
        if (analysis == null) {
            beginLate();
            analysis = session.guard.analyse(sql, parameters);
        }
        return new AnalysedStatement(analysis, sink -> run(sql, parameters, sink));
    }

    static List<Parameter> parameters(List<@Nullable Object> values) {
        List<Parameter> parameters = new ArrayList<>(values.size());
        values.forEach(value -> parameters.add(Parameter.of(value)));
        return parameters;
    }

    private void run(String sql, List<Parameter> parameters, RowSink sink) {
        Request request = new Request();
        int ownStatements = 0;
        if (!begun) {
            List<String> opening = session.settings.opening(wire);
            opening.forEach(statement -> request.command(statement, List.of()));
            session.state.addCheck(request, timeout);
            ownStatements = opening.size() + 1;
        }
        request.execute(sql, parameters).command("ROLLBACK", List.of()).sync();
        Delivery delivery = new Delivery(sink, ownStatements);
        try {
            wire.exchange(request, delivery);
        } catch (Failure e) {
            if (delivery.ownStatements > 0) {
                session.state.checkFailed();
                throw new StaleAnalysisException();
            }
            throw e;
        }
    }

    @Override
    public Analysis analyseWrite(String sql) {
        beginLate();
        return session.guard.analyseWrite(sql);
    }

    @Override
    public boolean isTransactional(String sql) {
        return PostgresqlWriteSession.runsInTransaction(sql);
    }

    @Override
    public Analysed<Plan> plan(PlanRequest request) {
        beginLate();
        return new Planner(wire, session.guard).plan(request, parameters(request.parameters()));
    }

    @Override
    public Analysed<Optional<SqlFailure>> check(String sql) {
        beginLate();
        return new Analysed<>(session.guard.analyseNames(sql), () -> {
            try {
                wire.exchange(new Request()
                        .command(Wire.SHORT_LOCK_WAIT, List.of())
                        .parse(sql, List.of())
                        .sync());
                return Optional.empty();
            } catch (SqlFailure e) {
                return Optional.of(e);
            }
        });
    }

    @Override
    public Report status(Topic topic) {
        return new PostgresqlStatus(wire, catalog()).report(topic);
    }

    @Override
    public PostgresqlCatalog catalog() {
        beginLate();
        session.catalog.forgetSearchPath();
        return session.catalog;
    }

    /** After an error the server skips the ROLLBACK that was sent with the statement. */
    @Override
    public void close() {
        try {
            if (wire.isOpen() && wire.inTransaction()) {
                wire.exchange(ROLLBACK);
            }
        } catch (Failure e) {
            wire.abort();
        }
    }

    /** Counts our own statements as they end, and gives the caller's rows to the sink. */
    private final class Delivery implements Receiver {
        private final RowSink sink;
        private int ownStatements;

        Delivery(RowSink sink, int ownStatements) {
            this.sink = sink;
            this.ownStatements = ownStatements;
        }

        @Override
        public RowSink result(List<Field> fields) {

            List<Column> columns = new ArrayList<>(fields.size());
            fields.forEach(field -> columns.add(session.column(field)));
            sink.columns(columns);
            return sink;
        }

        @Override
        public void completed(String tag) {
            ownStatements--;
        }
    }
}
