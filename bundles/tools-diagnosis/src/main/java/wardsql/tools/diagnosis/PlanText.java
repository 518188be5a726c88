package wardsql.tools.diagnosis;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** A plan as indented lines. */
final class PlanText {
    private static final int MOST_LINES = 120;
    private static final int MOST_SIBLINGS = 12;
    private static final int LONGEST_CONDITION = 240;

    private final List<String> lines = new ArrayList<>();

    private PlanText() {}

    static String of(PlanNode root) {
        PlanText text = new PlanText();
        text.add(root, "");
        int beyond = text.lines.size() - MOST_LINES;
        return text.lines.stream().limit(MOST_LINES).collect(joining("\n"))
                + (beyond > 0 ? "\n… " + beyond + " more steps; raw has all" : "");
    }

    private void add(PlanNode step, String indent) {
        String figures = Stream.of(
                        figure(step, Measure.COST, "cost ", ""),
                        figure(step, Measure.ROWS, "rows ", ""),
                        step.get(Measure.RUNS).orElse(1) == 0
                                ? "never run"
                                : figure(step, Measure.ACTUAL_ROWS, "actual ", ""),
                        step.get(Measure.RUNS).orElse(1) > 1 ? figure(step, Measure.RUNS, "", " runs") : "",
                        figure(step, Measure.MILLIS, "", " ms"))
                .filter(figure -> !figure.isEmpty())
                .collect(joining(", "));
        String conditions = String.join("; ", step.conditions()).replaceAll("\\s+", " ");
        lines.add(indent
                + step.operation()
                + (figures.isEmpty() ? "" : " [" + figures + "]")
                + (conditions.isEmpty()
                        ? ""
                        : " "
                                + (conditions.length() <= LONGEST_CONDITION
                                        ? conditions
                                        : conditions.substring(0, LONGEST_CONDITION) + "…")));
        step.children().stream().limit(MOST_SIBLINGS).forEach(child -> add(child, indent + " "));
        if (step.children().size() > MOST_SIBLINGS) {
            lines.add(indent + " … " + (step.children().size() - MOST_SIBLINGS) + " more inputs; raw has all");
        }
    }

    private static String figure(PlanNode step, Measure measure, String before, String after) {
        return step.get(measure).stream()
                .mapToObj(value -> before + number(value) + after)
                .findFirst()
                .orElse("");
    }

    static String number(double value) {
        return value >= 100
                ? String.format(Locale.ROOT, "%.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(2))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
