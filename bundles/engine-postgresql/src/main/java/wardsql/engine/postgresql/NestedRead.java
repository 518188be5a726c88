package wardsql.engine.postgresql;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.Unguessable;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.rows.RowSink;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Wire;

/** A read on a session that writes. In an open transaction a savepoint holds it, with its read-only mode and its errors. */
final class NestedRead implements ReadTransaction {
    private final PostgresqlSession session;
    private final Wire wire;
    private final boolean nested;

    NestedRead(PostgresqlSession session, Duration timeout) {
        this.session = session;
        wire = session.wire;
        nested = wire.inTransaction();
        List<String> script = new ArrayList<>(
                nested
                        ? List.of("SAVEPOINT wardsql_read", "SET LOCAL transaction_read_only=on")
                        : List.of("BEGIN READ ONLY"));
        // An agent's transaction has the other settings already, and the owner's are the owner's to choose.
        script.add("SET LOCAL standard_conforming_strings=on");
        script.add("SET LOCAL statement_timeout=" + timeout.toMillis());
        script.add("SELECT pg_catalog.current_schemas(true)");
        String path = wire.exchange(new Request().script(String.join(";", script)))
                .lastRows()
                .get(0)
                .text(0);
        // No snapshot tells of the session's own changes, so nothing that the guard knows is trusted.
        session.guard.catalogIsAt(List.of(path, Unguessable.name(8)));
    }

    @Override
    public AnalysedStatement analyse(String sql, List<@Nullable Object> values) {
        List<Parameter> parameters = PostgresqlTransaction.parameters(values);
        return new AnalysedStatement(
                session.guard.analyse(sql, parameters),
                sink -> wire.exchange(new Request().execute(sql, parameters).sync(), new Receiver() {
                    @Override
                    public RowSink result(List<Field> fields) {
                        sink.columns(fields.stream().map(session::column).toList());
                        return sink;
                    }
                }));
    }

    @Override
    public Analysis analyseWrite(String sql) {
        return session.guard.analyseWrite(sql);
    }

    @Override
    public boolean isTransactional(String sql) {
        return PostgresqlWriteSession.runsInTransaction(sql);
    }

    @Override
    public Catalog catalog() {
        session.catalog.forgetSearchPath();
        return session.catalog;
    }

    @Override
    public void close() {
        try {
            if (wire.isOpen()) {
                wire.exchange(
                        new Request().script(nested ? "ROLLBACK TO wardsql_read;RELEASE wardsql_read" : "ROLLBACK"));
            }
        } catch (Failure e) {
            wire.abort();
        }
    }
}
