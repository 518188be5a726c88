package wardsql.engine.postgresql.guard;

import java.util.Optional;
import wardsql.api.catalog.ObjectName;

/**
 * What is known of a link's target.
 *
 * @param label how a refusal names it on the way to an effect, or empty if it goes unnamed
 * @param relation its name, if it is a table or view
 * @param runsInPlanning whether it is a user's function that the planner may call
 */
record Node(String label, Findings findings, Optional<ObjectName> relation, boolean runsInPlanning) {
    Node(String label) {
        this(label, new Findings(), Optional.empty(), false);
    }
}
