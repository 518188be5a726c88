package wardsql.api.policy;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.Risk;
import wardsql.api.SharedConnection;

/** What the owner is asked. Its texts come from agents and databases, so show each as text and nothing else. */
public sealed interface Approval {
    /** Empty for the owner's own editor. */
    String agent();

    /** When it is withdrawn, unless the owner is the one who waits. */
    Optional<Instant> deadline();

    /**
     * A write, or a script of them.
     *
     * @param risks all that it has, gravest first
     * @param findings sentences on what gives it those risks, and on what cannot be rolled back
     * @param reason the agent's own words, or empty
     */
    record Write(
            String agent,
            Optional<Instant> deadline,
            SharedConnection connection,
            List<Risk> risks,
            List<String> findings,
            String reason,
            String sql,
            List<@Nullable Object> parameters,
            Preview preview)
            implements Approval {}

    /**
     * A change to what the owner keeps.
     *
     * @param change such as {@code delete the snippet Top sellers}
     */
    record Change(String agent, Optional<Instant> deadline, String change) implements Approval {}
}
