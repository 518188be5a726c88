package wardsql.core.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Session;
import wardsql.api.owner.Activity;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Decision;
import wardsql.api.policy.Policy;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.GatedDatabase;
import wardsql.core.connections.ConnectionStore;

/** The one way to a database: find the connection, analyse, decide, run. Thread-safe. */
public final class Gate {
    static final int LONGEST_SQL = 1_000_000;
    private static final int MOST_PARAMETERS = 10_000;

    /** The least that any statement needs. It is decided first, so that a refused caller opens no session. */
    private static final Analysis PLAIN_READ = Analysis.query(List.of(), Set.of());

    private final ConnectionStore connections;
    private final Sessions sessions;
    private final Supplier<Optional<Policy>> policy;

    public Gate(ConnectionStore connections, Sessions sessions, Supplier<Optional<Policy>> policy) {
        this.connections = connections;
        this.sessions = sessions;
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
        List<SharedConnection> shared = new ArrayList<>();
        for (SavedConnection connection : connections.current().values()) {
            Level level = caller.levelOn(connection.shared());
            if (level != Level.NONE) {
                shared.add(new SharedConnection(connection.name(), connection.engine(), level, connection.profile()));
            }
        }
        return shared;
    }

    public GatedDatabase database(Call call, Trail trail, String connection, Optional<String> database) {
        return new Passage(call, trail, connection, database);
    }

    private final class Passage implements GatedDatabase {
        private final Call call;
        private final Trail trail;
        private final String name;
        private final Optional<String> database;

        Passage(Call call, Trail trail, String name, Optional<String> database) {
            this.call = call;
            this.trail = trail;
            this.name = name;
            this.database = database;
        }

        @Override
        public void read(String sql, List<@Nullable Object> parameters, RowSink sink) {
            trail.about(Optional.of(name), Optional.of(sql));
            ErrorCode failure = ErrorCode.INTERNAL_ERROR;
            try {
                SavedConnection connection = admit(PLAIN_READ);
                checkInput(sql, parameters);
                sessions.inTransaction(connection, call, (session, transaction, stop) -> {
                    checkDatabase(session);
                    AnalysedStatement statement = transaction.analyse(sql, parameters);
                    decide(statement.analysis(), connection);
                    stop.check();
                    statement.execution().accept(new WatchedSink(sink, trail, stop));
                    return statement;
                });
                failure = null;
            } catch (Failure e) {
                failure = e.code();
                throw e;
            } finally {
                trail.statementEnded(failure == null ? Activity.OK : failure.toString());
            }
        }

        @Override
        public <T> T withCatalog(Function<Catalog, T> work) {
            trail.about(Optional.of(name), Optional.empty());
            return sessions.inTransaction(admit(Analysis.CATALOG), call, (session, transaction, stop) -> {
                checkDatabase(session);
                return work.apply(transaction.catalog());
            });
        }

        private SavedConnection admit(Analysis least) {
            SavedConnection connection = connections.current().get(name);
            if (connection == null || call.caller().levelOn(connection.shared()) == Level.NONE) {
                List<String> names = shared(call.caller()).stream()
                        .map(SharedConnection::name)
                        .limit(20)
                        .toList();
                throw new Failure(
                        ErrorCode.NOT_EXPOSED,
                        "No connection of that name is shared with you."
                                + (names.isEmpty() ? "" : " Shared: " + String.join(", ", names) + ".")
                                + " The owner shares one with: wardsql connection set NAME --agents read");
            }
            decide(least, connection);
            trail.reach(connection);
            return connection;
        }

        private void decide(Analysis analysis, SavedConnection connection) {
            if (policy().decide(analysis, call.caller(), connection.shared()) instanceof Decision.Refuse refusal) {
                throw new Failure(ErrorCode.NOT_ALLOWED, refusal.reason());
            }
        }

        private void checkDatabase(Session session) {
            if (database.isPresent() && !database.get().equals(session.database())) {
                throw new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "The level of " + name + " covers only the database " + session.database()
                                + ". Leave out the database argument.");
            }
        }
    }

    private static void checkInput(String sql, List<@Nullable Object> parameters) {
        if (sql.length() > LONGEST_SQL || parameters.size() > MOST_PARAMETERS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "A statement may have " + LONGEST_SQL + " characters and " + MOST_PARAMETERS
                            + " parameters. Send a smaller one.");
        }
        checkUnicode(sql);
        for (Object parameter : parameters) {
            if (parameter instanceof String text) {
                checkUnicode(text);
            }
        }
    }

    /** Half a surrogate pair would reach the database as a question mark: not the text that was judged. */
    private static void checkUnicode(String text) {
        if (!new String(text.getBytes(UTF_8), UTF_8).equals(text)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "The text holds half of a surrogate pair. Send valid Unicode.");
        }
    }
}
