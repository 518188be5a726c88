package wardsql.api.owner;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import wardsql.api.ErrorCode;

/**
 * One entry of the activity log.
 *
 * @param agent empty for the owner
 * @param action the tool or other request
 * @param outcome one of the constants here, or an {@link ErrorCode}
 */
public record Activity(
        Instant time,
        String agent,
        String action,
        Optional<String> connection,
        Optional<String> sql,
        String outcome,
        long rows,
        Duration elapsed) {
    public static final String OK = "ok";

    /** A write is about to run. An entry with the same time, agent and SQL follows with its outcome. */
    public static final String STARTED = "started";

    /** A write ran in an explicit transaction, whose end has an entry of its own. */
    public static final String UNCOMMITTED = "uncommitted";

    /** A write failed after some of it was applied. */
    public static final String PARTIAL = "partial";

    /** A write may or may not have been applied. */
    public static final String UNKNOWN = "unknown";

    /** What {@link History} makes of {@link #STARTED} while the write is under way. */
    public static final String RUNNING = "running";

    public Activity withOutcome(String other) {
        return new Activity(time, agent, action, connection, sql, other, rows, elapsed);
    }

    public boolean isOwners() {
        return agent.isEmpty();
    }
}
