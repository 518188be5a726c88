package wardsql.engine.derby;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** Reads Derby's runtime statistics: a line for each step, indented by tabs, with its figures on the lines after it. */
final class DerbyPlan {
    private static final String START = "Statement Execution Plan Text:";
    private static final Pattern STEP = Pattern.compile(
            "(.+?) ?ResultSet(?: for (.+?)(?: using ((?:index|constraint) .+?))?(?: at \\w.*|:)|[^:]*:) *|(Row Count) \\(.*");
    private static final Pattern FIGURE = Pattern.compile("(.+?) ?[=:] *([\\d.]+)");

    private record Open(int depth, PlanNode.Builder step, Map<String, Double> figures) {}

    private DerbyPlan() {}

    /** @param millis present if the query was run */
    static Plan read(String statistics, OptionalDouble millis) {
        String text = statistics
                .substring(statistics.lastIndexOf(START) + START.length())
                .strip();
        List<Open> all = new ArrayList<>(
                List.of(new Open(-1, new PlanNode.Builder(PlanNode.Kind.OTHER, "Query"), new HashMap<>())));
        Deque<Open> open = new ArrayDeque<>(all);
        String previous = "";
        for (String line : text.lines().toList()) {
            String words = line.strip();
            Matcher step = STEP.matcher(words);
            Matcher figure = FIGURE.matcher(words);
            if (step.matches()) {
                int depth = line.indexOf(words);
                while (open.element().depth() >= depth) {
                    open.pop();
                }
                Open next = new Open(depth, step(step), new HashMap<>());
                PlanNode.Builder parent = open.element().step();
                next.step().perRow = parent.operation.startsWith("Nested Loop") && !parent.children.isEmpty();
                parent.children.add(next.step());
                open.push(next);
                all.add(next);
            } else if (figure.matches()) {
                open.element().figures().putIfAbsent(figure.group(1), Double.valueOf(figure.group(2)));
            } else if (previous.endsWith(" position:")
                    && words.contains("column(s)")
                    && open.element().step().kind == PlanNode.Kind.SCAN
                    && !open.element().step().operation.startsWith("Table")) {
                open.element().step().kind = PlanNode.Kind.LOOKUP;
            }
            previous = words;
        }
        all.forEach(each -> measure(each, millis.isPresent()));
        PlanNode.Builder root = all.get(0).step();
        return new Plan(withoutProjections(root).build(), millis, Plan.Indexing.HELPS, text);
    }

    private static PlanNode.Builder step(Matcher line) {
        String name = Objects.requireNonNullElse(line.group(1), "Row Count");
        PlanNode.Kind kind = name.endsWith("Scan")
                ? (name.startsWith("Last Key") ? PlanNode.Kind.LOOKUP : PlanNode.Kind.SCAN)
                : name.endsWith("Join")
                        ? PlanNode.Kind.JOIN
                        : name.equals("Sort")
                                ? PlanNode.Kind.SORT
                                : name.equals("Row Count")
                                        ? PlanNode.Kind.LIMIT
                                        : name.endsWith("Aggregate") || name.equals("Hash Table")
                                                ? PlanNode.Kind.COLLECT
                                                : PlanNode.Kind.OTHER;
        PlanNode.Builder step = new PlanNode.Builder(kind, name);
        if (line.group(2) != null) {
            step.reads(line.group(2));
            step.operation += " on " + line.group(2)
                    + (line.group(3) == null
                            ? ""
                            : " using " + line.group(3).replaceFirst("constraint SQL\\d{10,}.*", "a key"));
        }
        return step;
    }

    /** Derby's counts and estimates are for all runs together. */
    private static void measure(Open open, boolean ran) {
        Map<String, Double> figures = open.figures();
        PlanNode.Builder step = open.step();
        double runs = ran ? Math.max(1, figures.getOrDefault("Number of opens", 1.0)) : 1;
        Optional.ofNullable(figures.get("optimizer estimated cost"))
                .ifPresent(cost -> step.measures.put(Measure.COST, cost));
        Optional.ofNullable(figures.get("optimizer estimated row count"))
                .ifPresent(rows -> step.measures.put(Measure.ROWS, rows / runs));
        if (ran) {
            double seen = figures.getOrDefault("Rows seen", Double.NaN) - figures.getOrDefault("Rows filtered", 0.0);
            double given = figures.getOrDefault("Rows returned", seen);
            step.measures.put(Measure.RUNS, runs);
            step.measures.compute(Measure.ACTUAL_ROWS, (unused, none) -> Double.isNaN(given) ? null : given / runs);
            step.measures.compute(Measure.SCANNED_ROWS, (unused, none) -> figures.get("Number of rows visited"));
        }
        step.spill = figures.getOrDefault("Number of merge runs", 0.0) > 0 ? "an external sort" : "";
    }

    private static PlanNode.Builder withoutProjections(PlanNode.Builder step) {
        step.children.replaceAll(DerbyPlan::withoutProjections);
        if (step.children.size() != 1 || !step.operation.matches("Query|Project-Restrict|Scroll Insensitive")) {
            return step;
        }
        step.children.get(0).perRow |= step.perRow;
        return step.children.get(0);
    }
}
