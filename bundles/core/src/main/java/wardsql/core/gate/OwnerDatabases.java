package wardsql.core.gate;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.agent.Call;
import wardsql.api.owner.Databases;
import wardsql.api.owner.OwnerSession;
import wardsql.api.tool.Client;
import wardsql.api.tool.GatedDatabase;
import wardsql.core.log.ActivityLog;

/** The owner's way through the gate. */
public final class OwnerDatabases implements Databases {
    private final Gate gate;
    private final ActivityLog log;
    private final Set<EditorSession> open = ConcurrentHashMap.newKeySet();

    /** @param gate one with sessions of its own, so that busy agents hold up nothing in the window */
    public OwnerDatabases(Gate gate, ActivityLog log) {
        this.gate = gate;
        this.log = log;
    }

    @Override
    public GatedDatabase readOnly(String connection, String action, Cancellation cancellation) {
        return gate.database(
                new Call(Caller.OWNER, cancellation, Client.PLAIN),
                new Trail(log::record, Caller.OWNER, action),
                connection,
                Optional.empty());
    }

    @Override
    public OwnerSession session(String connection) {
        EditorSession session = new EditorSession(gate, log, connection, open::remove);
        open.add(session);
        return session;
    }

    @Override
    public void userOpened(String connection) {
        gate.opened.add(connection);
    }

    public void connectionRenamed(String from, String to) {
        open.forEach(session -> session.connectionRenamed(from, to));
    }

    /** A session's driver must not outlive its bundle. */
    public void engineGone(String engine) {
        open.forEach(session -> session.dropIfOn(engine));
    }
}
