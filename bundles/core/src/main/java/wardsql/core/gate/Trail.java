package wardsql.core.gate;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.owner.Activity;
import wardsql.api.owner.SavedConnection;
import wardsql.core.store.Names;
import wardsql.sql.SqlLimits;

/** What one call did, for the activity log: an entry for each statement, or one for the call if it ran none. */
public final class Trail {
    private static final int LONGEST_LABEL = 200;

    private final Consumer<Activity> log;
    private final String agent;
    private final String action;
    private final Map<String, SavedConnection> reached = new ConcurrentHashMap<>(2);
    private Instant time = Instant.now();
    private long startedAt = System.nanoTime();
    private Optional<String> connection = Optional.empty();
    private volatile Optional<String> sql = Optional.empty();
    private Optional<String> statementOutcome = Optional.empty();
    private long rows;
    private boolean logged;
    private volatile boolean asked;

    public Trail(Consumer<Activity> log, Caller caller, String action) {
        this.log = log;
        agent = caller.name().isBlank() && !caller.isOwner() ? "unnamed" : cut(caller.name(), LONGEST_LABEL);
        this.action = cut(action, LONGEST_LABEL);
    }

    /** Names what the call is about, so that even a refusal before the gate is logged with it. */
    public void about(Optional<String> newConnection, Optional<String> newSql) {
        if (statementOutcome.isPresent()) {
            end(statementOutcome.get());
            statementOutcome = Optional.empty();
            logged = false;
            time = Instant.now();
            startedAt = System.nanoTime();
            rows = 0;
        }
        // An agent may send a URL, password and all, in place of a name.
        connection = newConnection.map(name -> Names.isValid(name) ? name : "(not a name)");
        sql = newSql.map(text -> cut(text, SqlLimits.LONGEST));
    }

    /** Names the connection of work that is no statement of its own. */
    void uses(String name) {
        if (statementOutcome.isEmpty()) {
            about(Optional.of(name), sql);
        }
    }

    String agent() {
        return agent;
    }

    /** Its SQL, or else its action. */
    String subject() {
        return sql.orElse(action);
    }

    boolean isAbout(String name, String text) {
        return connection.equals(Optional.of(name)) && sql.equals(Optional.of(text));
    }

    void statementEnded(String outcome) {
        statementOutcome = Optional.of(outcome);
    }

    /** If this fails, the write must not run. */
    void writeStarts() {
        record(Activity.STARTED);
    }

    /** A write's entry does not wait for the end of its call, which has no say in its outcome. */
    void writeEnded(String outcome) {
        statementEnded(outcome);
        try {
            flush();
        } catch (Failure e) {
            // The caller must hear what became of the write. The log's entry of its start then tells that it is
            // unknown.
            System.getLogger("wardsql").log(System.Logger.Level.ERROR, e.getMessage());
        }
    }

    /** Logs the statement that has ended. */
    void flush() {
        logged = true;
        statementOutcome.ifPresent(this::record);
    }

    void asksOwner() {
        asked = true;
    }

    /** Whether the call has had to wait for the owner. */
    public boolean hasAsked() {
        return asked;
    }

    void reach(SavedConnection saved) {
        reached.put(saved.name(), saved);
    }

    /** The connections that the call has used, as they were then. */
    public List<SavedConnection> reached() {
        return List.copyOf(reached.values());
    }

    public void setRows(long count) {
        rows = count;
    }

    void countRow() {
        rows++;
    }

    public long rows() {
        return rows;
    }

    public void end(String outcome) {
        if (!logged) {
            record(outcome);
        }
    }

    private void record(String outcome) {
        log.accept(new Activity(
                time, agent, action, connection, sql, outcome, rows, Duration.ofNanos(System.nanoTime() - startedAt)));
    }

    private static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length) + "…";
    }
}
