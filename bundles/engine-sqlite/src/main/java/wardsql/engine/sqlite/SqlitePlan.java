package wardsql.engine.sqlite;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;

/** Reads the rows of {@code EXPLAIN QUERY PLAN}: each step's id, its parent's, nothing of use, and its words. */
final class SqlitePlan {
    private static final Pattern ACCESS =
            Pattern.compile("(SCAN|SEARCH) (.+?)(?: USING .*| VIRTUAL TABLE.*| LEFT-JOIN| EXISTS.*)?");

    private SqlitePlan() {}

    static Plan read(List<List<String>> steps, OptionalLong rows, OptionalDouble millis) {
        PlanNode.Builder root = new PlanNode.Builder(PlanNode.Kind.OTHER, "Query");
        fill(root, "0", steps.stream().collect(groupingBy(step -> step.get(1))));
        rows.ifPresent(count -> root.measures.put(PlanNode.Measure.ACTUAL_ROWS, (double) count));
        return new Plan(
                root.build(),
                millis,
                Plan.Indexing.HELPS,
                steps.stream()
                        .map(step -> step.get(0) + "|" + step.get(1) + "|" + step.get(3))
                        .collect(joining("\n")));
    }

    /** The tables of one level are nested loops, outermost first, and a sort there takes in what came before it. */
    private static void fill(PlanNode.Builder parent, String id, Map<String, List<List<String>>> byParent) {
        PlanNode.Builder flow = null;
        for (List<String> row : byParent.getOrDefault(id, List.of())) {
            String words = row.get(3);
            PlanNode.Builder step = new PlanNode.Builder(
                    words.startsWith("MATERIALIZE") ? PlanNode.Kind.COLLECT : PlanNode.Kind.OTHER, words);
            fill(step, row.get(0), byParent);
            Matcher access = ACCESS.matcher(words);
            if (access.matches()) {
                // An automatic index is built by a scan, each time that the statement runs.
                boolean automatic = words.contains(" USING AUTOMATIC ");
                step.kind = access.group(1).equals("SCAN") || automatic || !words.contains(" USING ")
                        ? PlanNode.Kind.SCAN
                        : PlanNode.Kind.LOOKUP;
                step.reads(access.group(2));
                if (automatic) {
                    step.conditions.add(words.substring(words.lastIndexOf('('), words.lastIndexOf(')') + 1));
                    step.operation = words.substring(0, words.lastIndexOf('(')).strip();
                }
                flow = flow == null ? step : flow.loopOver(step, !automatic);
            } else if (words.startsWith("USE TEMP B-TREE") && flow != null) {
                step.kind = words.endsWith("ORDER BY") ? PlanNode.Kind.SORT : PlanNode.Kind.COLLECT;
                step.children.add(flow);
                flow = step;
            } else {
                step.perRow = words.startsWith("CORRELATED");
                parent.children.add(step);
            }
        }
        if (flow != null) {
            parent.children.add(0, flow);
        }
    }
}
