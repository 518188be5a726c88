package wardsql.core.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.engine.Analysis;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Decision;
import wardsql.api.policy.Policy;
import wardsql.api.tool.GatedDatabase;
import wardsql.core.connections.ConnectionStore;
import wardsql.core.connections.OpenedConnections;

/** The one way to a database, which each call takes as a {@link Passage}. Thread-safe. */
public final class Gate {

    final ConnectionStore connections;
    final OpenedConnections opened;
    final Sessions sessions;
    final Sessions writers;
    final Approvals approvals;
    private final Supplier<Optional<Policy>> policy;
    /** The ids of the callers that may run no statement, once for each hold. */
    private final List<String> withheld = new CopyOnWriteArrayList<>();

    public Gate(
            ConnectionStore connections,
            OpenedConnections opened,
            Sessions sessions,
            Sessions writers,
            Approvals approvals,
            Supplier<Optional<Policy>> policy) {
        this.connections = connections;
        this.opened = opened;
        this.sessions = sessions;
        this.writers = writers;
        this.approvals = approvals;
        this.policy = policy;
    }

    public boolean hasPolicy() {
        return policy.get().isPresent();
    }

    public Policy policy() {
        return policy.get()
                .orElseThrow(() -> new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "No policy bundle is running, so everything is refused. The owner must start it."));
    }

    /** The connections that are shared with a caller, each with the level that the caller has. */
    public List<SharedConnection> shared(Caller caller) {
        return shared(caller, connections.current());
    }

    /** The same for the tool list, which grants nothing and so need not wait for the seal's key. */
    public List<SharedConnection> listed(Caller caller) {
        return shared(caller, connections.peek());
    }

    private static List<SharedConnection> shared(Caller caller, Map<String, SavedConnection> all) {
        List<SharedConnection> shared = new ArrayList<>();
        for (SavedConnection connection : all.values()) {
            Level level = caller.levelOn(connection.shared());
            if (level != Level.NONE) {
                shared.add(new SharedConnection(connection.name(), connection.engine(), level, connection.profile()));
            }
        }
        return shared;
    }

    public GatedDatabase database(Call call, Trail trail, String connection, Optional<String> database) {
        return new Passage(this, call, trail, connection, database, Optional.empty());
    }

    public Registration withholdStatements(Caller caller) {
        withheld.add(caller.id());
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                withheld.remove(caller.id());
            }
        };
    }

    public void checkMayRunStatements(Caller caller) {
        if (withheld.contains(caller.id())) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "No statement runs in this turn. Use the catalog, plans without analyze and server_status, and give the user the SQL to run.");
        }
    }

    /** Whether the owner must approve. Fails if policy refuses. */
    boolean asks(Analysis analysis, Caller caller, SavedConnection connection) {
        Decision decision = policy().decide(analysis, caller, connection.shared());
        if (decision instanceof Decision.Refuse refusal) {
            throw new Failure(ErrorCode.NOT_ALLOWED, refusal.reason());
        }
        return decision instanceof Decision.Ask;
    }

    /** Has the owner approve a change that an agent asks for. */
    public void approve(Call call, Trail trail, String change) {
        trail.asksOwner();
        approvals.require(new Approval.Change(trail.agent(), Approvals.deadline(), change), call.cancellation());
    }
}
