package wardsql.sql.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.IndexCandidate;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;

/**
 * What is costly in a plan, and what to do about it.
 *
 * @param candidates indexes that do not exist, and might help
 * @param unsized the tables that are read whole, and whose size the database does not know
 */
public record PlanReview(List<Hotspot> hotspots, List<IndexCandidate> candidates, List<String> unsized) {
    /** How much a query may cost its server. */
    public enum Risk {
        LOW,
        MEDIUM,
        HIGH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A costly step.
     *
     * @param advice what to do about it, or empty if an index is all
     */
    public record Hotspot(PlanNode step, Risk risk, String finding, String advice) {}

    /** The catalog gives the tables' sizes, columns and indexes. */
    public static PlanReview of(Plan plan, String sql, Catalog catalog) {
        return new Reviewer(plan, sql, catalog).review();
    }

    public Risk risk() {
        return hotspots.stream()
                .map(Hotspot::risk)
                .max(Comparator.naturalOrder())
                .orElse(Risk.LOW);
    }
}
