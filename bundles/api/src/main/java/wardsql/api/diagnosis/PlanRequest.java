package wardsql.api.diagnosis;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What to plan.
 *
 * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
 * @param analyze whether the query is run, to get actual rows and times
 * @param assumed an index to plan with although it does not exist; see {@link Plan.Indexing#CAN_BE_TRIED}
 */
public record PlanRequest(
        String sql, List<@Nullable Object> parameters, boolean analyze, Optional<IndexCandidate> assumed) {}
