package wardsql.api.diagnosis;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import wardsql.api.catalog.ObjectName;

/**
 * One step of a plan.
 *
 * @param operation the database's own words for it
 * @param table what it reads. With an empty schema it is a name or an alias as the statement has it
 * @param alias the name by which conditions refer to the table, or empty
 * @param conditions its filters and join conditions, or a sort's keys, as the database prints them
 * @param spill how it used the disk for lack of memory, or empty
 * @param perRow whether it runs again for each row of its first sibling, or if it has none, of its parent
 */
public record PlanNode(
        Kind kind,
        String operation,
        Optional<ObjectName> table,
        String alias,
        List<String> conditions,
        Map<Measure, Double> measures,
        String spill,
        boolean perRow,
        List<PlanNode> children) {
    /** What a step does. */
    public enum Kind {
        /** Reads a whole table, or a whole index of it. */
        SCAN,
        /** Finds rows through an index. */
        LOOKUP,
        JOIN,
        SORT,
        LIMIT,
        /** Needs all of its input before it gives a row, as grouping and hashing do. */
        COLLECT,
        OTHER
    }

    /** The figures that a database may give. */
    public enum Measure {
        /** In the database's own unit, with that of the steps below. */
        COST,
        /** Expected from one run. */
        ROWS,
        /** Expected to be read in one run, before any filter, where that is more. */
        EXAMINED_ROWS,
        /** Given by one run, on average. */
        ACTUAL_ROWS,
        /** Read before any filter, in all runs together. */
        SCANNED_ROWS,
        RUNS,
        /** For all runs together, with that of the steps below. */
        MILLIS
    }

    public OptionalDouble get(Measure measure) {
        Double value = measures.get(measure);
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** This step and all below it, parents first. */
    public List<PlanNode> steps() {
        List<PlanNode> steps = new ArrayList<>(List.of(this));
        children.forEach(child -> steps.addAll(child.steps()));
        return steps;
    }

    /** A step that is still being read. */
    public static final class Builder {
        public Kind kind;
        public String operation;
        public Optional<ObjectName> table = Optional.empty();
        public String alias = "";
        public String spill = "";
        public boolean perRow;
        public final List<String> conditions = new ArrayList<>();
        public final Map<Measure, Double> measures = new EnumMap<>(Measure.class);
        public final List<Builder> children = new ArrayList<>();

        public Builder(Kind kind, String operation) {
            this.kind = kind;
            this.operation = operation;
        }

        /** Says that it reads the table that the statement calls so. */
        public void reads(String nameOrAlias) {
            table = Optional.of(new ObjectName("", nameOrAlias));
            alias = nameOrAlias;
        }

        /** Joins this step to the next in a nested loop. */
        public Builder loopOver(Builder inner, boolean runsPerRow) {
            Builder loop = new Builder(Kind.JOIN, "Nested loop");
            inner.perRow = runsPerRow;
            loop.children.addAll(List.of(this, inner));
            return loop;
        }

        public PlanNode build() {
            return new PlanNode(
                    kind,
                    operation,
                    table,
                    alias,
                    List.copyOf(conditions),
                    Map.copyOf(measures),
                    spill,
                    perRow,
                    children.stream().map(Builder::build).toList());
        }
    }
}
