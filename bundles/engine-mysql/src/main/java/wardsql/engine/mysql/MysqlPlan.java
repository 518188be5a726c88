package wardsql.engine.mysql;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** Reads MySQL's tree: a line for each step, indented, with its estimate and its run in brackets at the end. */
final class MysqlPlan {
    private static final String NUMBER = "([\\d.]+(?:e[+-]?\\d+)?)";
    private static final Pattern ESTIMATE =
            Pattern.compile(" +\\((?:cost=(?:[\\d.e+-]+?\\.\\.)?" + NUMBER + " )?rows=" + NUMBER + "\\)$");
    private static final Pattern RUN = Pattern.compile(" +\\((?:actual time=[\\d.e+-]+?\\.\\." + NUMBER + " rows="
            + NUMBER + " loops=" + NUMBER + "|never executed)\\)$");
    private static final Pattern ACCESS =
            Pattern.compile("(.*? (?:scan|lookup|search)[\\w ]*? on) (.+?)(?: using .*)?");
    private static final Pattern CONDITION =
            Pattern.compile("(Filter|Sort[^:]*): (.*?)(?:, limit input .*)?|(.*hash.*join|Hash .*join) (\\(.*)");

    private MysqlPlan() {}

    static Plan read(String text) {
        PlanNode.Builder top = new PlanNode.Builder(PlanNode.Kind.OTHER, "Query");
        Deque<Map.Entry<Integer, PlanNode.Builder>> open = new ArrayDeque<>(List.of(Map.entry(-1, top)));
        for (String line :
                text.lines().filter(line -> line.strip().startsWith("-> ")).toList()) {
            int depth = line.indexOf("-> ");
            while (open.element().getKey() >= depth) {
                open.pop();
            }
            PlanNode.Builder parent = open.element().getValue();
            PlanNode.Builder step = step(line.substring(depth + 3).strip());
            step.perRow |= parent.children.size() == 1
                    && (parent.operation.startsWith("Nested loop") || parent.conditions.contains("(no condition)"));
            parent.children.add(step);
            open.push(Map.entry(depth, step));
        }
        PlanNode root = withoutFilters(top.children.size() == 1 ? top.children.get(0) : top)
                .build();
        return new Plan(root, root.get(Measure.MILLIS), Plan.Indexing.HELPS, text.strip());
    }

    private static PlanNode.Builder step(String line) {
        PlanNode.Builder step = new PlanNode.Builder(PlanNode.Kind.OTHER, line);
        Matcher run = RUN.matcher(line);
        if (run.find()) {
            step.operation = line.substring(0, run.start());
            step.measures.put(Measure.RUNS, run.group(3) == null ? 0 : Double.parseDouble(run.group(3)));
            if (run.group(3) != null) {
                step.measures.put(Measure.ACTUAL_ROWS, Double.valueOf(run.group(2)));
                step.measures.put(Measure.MILLIS, Double.parseDouble(run.group(1)) * Double.parseDouble(run.group(3)));
            }
        }
        Matcher estimate = ESTIMATE.matcher(step.operation);
        if (estimate.find()) {
            step.measures.compute(
                    Measure.COST,
                    (unused, none) -> estimate.group(1) == null ? null : Double.valueOf(estimate.group(1)));
            step.measures.put(Measure.ROWS, Double.valueOf(estimate.group(2)));
            step.operation = step.operation.substring(0, estimate.start());
        }
        classify(step);
        return step;
    }

    private static void classify(PlanNode.Builder step) {
        Matcher condition = CONDITION.matcher(step.operation);
        if (condition.matches()) {
            step.operation = condition.group(condition.group(1) != null ? 1 : 3);
            step.conditions.add(condition.group(condition.group(1) != null ? 2 : 4));
        }
        String words = step.operation;
        Matcher access = ACCESS.matcher(words);
        step.perRow = words.startsWith("Select #") && words.contains("dependent");
        if (access.matches()) {
            step.kind = access.group(1).matches("(?i)(table|(covering )?index) scan on")
                    ? PlanNode.Kind.SCAN
                    : PlanNode.Kind.LOOKUP;
            step.reads(access.group(2).replace("`", ""));
            if (step.measures.containsKey(Measure.ACTUAL_ROWS)) {
                step.measures.put(
                        Measure.SCANNED_ROWS,
                        step.measures.get(Measure.ACTUAL_ROWS) * step.measures.getOrDefault(Measure.RUNS, 1.0));
            }
        } else {
            step.kind = words.startsWith("Sort")
                    ? PlanNode.Kind.SORT
                    : words.startsWith("Limit")
                            ? PlanNode.Kind.LIMIT
                            : words.matches("(Nested loop|.*[Hh]ash) .*join.*")
                                    ? PlanNode.Kind.JOIN
                                    : words.matches("(Aggregate|Hash|Materialize|Temporary|Count rows).*")
                                            ? PlanNode.Kind.COLLECT
                                            : PlanNode.Kind.OTHER;
        }
    }

    /** A filter becomes part of the step that it filters. */
    private static PlanNode.Builder withoutFilters(PlanNode.Builder step) {
        step.children.replaceAll(MysqlPlan::withoutFilters);
        if (!step.operation.equals("Filter")
                || step.children.isEmpty()
                || step.children.get(0).kind == PlanNode.Kind.SORT) {
            return step;
        }
        PlanNode.Builder input = step.children.get(0);
        input.conditions.addAll(step.conditions);
        input.measures.compute(
                Measure.EXAMINED_ROWS, (unused, known) -> known != null ? known : input.measures.get(Measure.ROWS));
        input.measures.putAll(step.measures);
        input.children.addAll(step.children.subList(1, step.children.size()));
        input.perRow |= step.perRow;
        return input;
    }
}
