package wardsql.api.tool;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;

/**
 * One write, or a script of them.
 *
 * @param parameters only for a single statement: each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
 * @param reason shown to the owner, or empty
 * @param lastCheck runs after any approval and before anything else; it throws a {@link Failure} to call the write off
 */
public record WriteRequest(String sql, List<@Nullable Object> parameters, String reason, Runnable lastCheck) {
    public WriteRequest(String sql, List<@Nullable Object> parameters, String reason) {
        this(sql, parameters, reason, () -> {});
    }
}
