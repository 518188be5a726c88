package wardsql.engine.postgresql;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.rows.Column;
import wardsql.engine.postgresql.catalog.PostgresqlCatalog;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Receiver;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Results;
import wardsql.engine.postgresql.wire.Wire;

/** One server connection, and what is known through it. */
final class PostgresqlSession implements Session {
    private static final String BUILT_IN_TYPES = "SELECT oid, typname FROM pg_catalog.pg_type WHERE oid < 16384";

    final Wire wire;
    final LocalSettings settings;
    final Guard guard;
    final CatalogState state;
    final PostgresqlCatalog catalog;

    private final Map<Integer, String> typeNames = new HashMap<>();

    private PostgresqlSession(Wire wire, Map<String, String> fields) {
        this.wire = wire;
        guard = new Guard(wire);
        catalog = new PostgresqlCatalog(wire);
        Results probe = wire.exchange(new Request()
                .script("SET LOCAL search_path=pg_catalog,pg_temp;" + LocalSettings.PROBE + ";" + BUILT_IN_TYPES));
        settings = new LocalSettings(probe.rows(0).get(0), fields);
        state = new CatalogState(probe.rows(0).get(0).isTrue(5));
        learnTypes(probe.rows(1));
    }

    /** Takes rows of an OID and a name. */
    void learnTypes(List<Results.Row> types) {
        types.forEach(type -> typeNames.put((int) type.oid(0), type.text(1)));
    }

    static PostgresqlSession on(Wire wire, Map<String, String> fields) {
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
        return new PostgresqlTransaction(this, timeout);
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

    Column column(Receiver.Field field) {

        String type = typeNames.get(field.type());
        if (type == null) {
            type = guard.typeName(Integer.toUnsignedLong(field.type()));
        }
        return new Column(field.name(), type.startsWith("_") ? type.substring(1) + "[]" : type);
    }
}
