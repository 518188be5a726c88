package wardsql.api.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to plan.
 *
 * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
 * @param analyze whether the query is run, to get actual rows and times
 * @param assumed indexes to plan with although they do not exist; see {@link Plan.Indexing#CAN_BE_TRIED}
 */
public record PlanRequest(
        String sql, List<@Nullable Object> parameters, boolean analyze, List<IndexCandidate> assumed) {}
