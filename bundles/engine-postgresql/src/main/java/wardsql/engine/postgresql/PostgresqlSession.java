package wardsql.engine.postgresql;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Oid;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Results;
import wardsql.engine.postgresql.wire.Wire;

/** One server connection. A read takes two round trips: one opens the transaction, one runs and ends it. */
final class PostgresqlSession implements Session {
    /**
     * If none of these has changed, nothing was committed and names resolve as before, so that what the guard knows of
     * the catalog still holds. A standby's snapshot does not list its open transactions, hence the replay position.
     */
    private static final String CATALOG_STATE =
            "SELECT pg_catalog.current_schemas(true),pg_catalog.txid_current_snapshot(),pg_catalog.pg_last_wal_replay_lsn()";

    private static final String BUILT_IN_TYPES = "SELECT oid, typname FROM pg_catalog.pg_type WHERE oid < 16384";
    private static final Request ROLLBACK = new Request().script("ROLLBACK");

    private final Wire wire;
    private final LocalSettings settings;
    private final Guard guard;
    private final Map<Integer, String> builtInTypes = new HashMap<>();

    private PostgresqlSession(Wire wire, Map<String, String> fields) {
        this.wire = wire;
        guard = new Guard(wire);
        Results probe = wire.exchange(new Request()
                .script("SET LOCAL search_path=pg_catalog,pg_temp;" + LocalSettings.PROBE + ";" + BUILT_IN_TYPES));
        settings = new LocalSettings(probe.rows(0).get(0), fields);
        probe.rows(1).forEach(type -> builtInTypes.put((int) type.oid(0), type.text(1)));
    }

    static Session on(Wire wire, Map<String, String> fields) {
        try {
            return new PostgresqlSession(wire, fields);
        } catch (RuntimeException e) {
            wire.close();
            throw e;
        }
    }

    @Override
    public String server() {
        return "PostgreSQL " + wire.reported("server_version").replaceFirst(" .*", "");
    }

    @Override
    public String database() {
        return wire.database();
    }

    @Override
    public ReadTransaction beginRead(Duration timeout) {
        Transaction transaction = new Transaction();
        try {
            Request begin = new Request().script("BEGIN READ ONLY;" + settings.script(wire, timeout) + CATALOG_STATE);
            guard.catalogIsAt(wire.exchange(begin).lastRows().get(0).cells());
            return transaction;
        } catch (Failure e) {
            transaction.close();
            throw e;
        }
    }

    @Override
    public boolean isUsable() {
        return wire.isOpen() && !wire.inTransaction();
    }

    @Override
    public void cancel() {
        wire.cancel();
    }

    @Override
    public void abort() {
        wire.abort();
    }

    @Override
    public void close() {
        wire.close();
    }

    private Column column(Receiver.Field field) {
        Column.Kind kind =
                switch (field.type()) {
                    case Oid.BOOL -> Column.Kind.BOOLEAN;
                    case Oid.INT2, Oid.INT4, Oid.INT8, Oid.OID -> Column.Kind.INTEGER;
                    case Oid.FLOAT4, Oid.FLOAT8 -> Column.Kind.FLOAT;
                    case Oid.NUMERIC -> Column.Kind.DECIMAL;
                    case Oid.BYTEA -> Column.Kind.BINARY;
                    default -> Column.Kind.TEXT;
                };
        String type = builtInTypes.get(field.type());
        if (type == null) {
            type = guard.typeName(Integer.toUnsignedLong(field.type()));
        }
        return new Column(field.name(), type.startsWith("_") ? type.substring(1) + "[]" : type, kind);
    }

    private final class Transaction implements ReadTransaction {
        @Override
        public AnalysedStatement analyse(String sql, List<@Nullable Object> values) {
            List<Parameter> parameters = new ArrayList<>(values.size());
            values.forEach(value -> parameters.add(Parameter.of(value)));
            return new AnalysedStatement(guard.analyse(sql, parameters), sink -> run(sql, parameters, sink));
        }

        private void run(String sql, List<Parameter> parameters, RowSink sink) {
            Request request = new Request()
                    .execute(sql, parameters)
                    .execute("ROLLBACK", List.of())
                    .sync();
            wire.exchange(request, fields -> {
                List<Column> columns = new ArrayList<>(fields.size());
                fields.forEach(field -> columns.add(column(field)));
                sink.columns(columns);
                return sink;
            });
        }

        @Override
        public Catalog catalog() {
            return new PostgresqlCatalog(wire);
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
    }
}
