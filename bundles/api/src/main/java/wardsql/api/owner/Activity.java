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
 * @param outcome {@code ok}, or an {@link ErrorCode}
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

    public boolean isOwners() {
        return agent.isEmpty();
    }
}
