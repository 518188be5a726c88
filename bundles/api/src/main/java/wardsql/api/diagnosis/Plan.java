package wardsql.api.diagnosis;

import java.util.OptionalDouble;

/**
 * How a database runs a query.
 *
 * @param millis how long it took, if it was run
 * @param raw the plan as the database gave it
 */
public record Plan(PlanNode root, OptionalDouble millis, Indexing indexing, String raw) {
    /** What an index would do for this database. */
    public enum Indexing {
        /** It stores columns, and is built to scan them. */
        NOT_NEEDED,
        HELPS,
        /** It can also plan as if an index existed. */
        CAN_BE_TRIED
    }
}
