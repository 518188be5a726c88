package wardsql.ui.plan.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import wardsql.api.diagnosis.PlanNode;

/** The figures of a step that get a column, if the plan has them. */
enum Figure {
    TIME("Time (ms)", PlanNode.Measure.MILLIS, "For all runs, with the steps below"),
    COST("Cost", PlanNode.Measure.COST, "In the database's own unit, with the steps below"),
    ESTIMATED_ROWS("Est. rows", PlanNode.Measure.ROWS, "Expected from one run"),
    ACTUAL_ROWS("Actual rows", PlanNode.Measure.ACTUAL_ROWS, "Given by one run, on average"),
    RUNS("Runs", PlanNode.Measure.RUNS, "How often the step ran");

    final String title;
    final PlanNode.Measure measure;
    final String meaning;

    Figure(String title, PlanNode.Measure measure, String meaning) {
        this.title = title;
        this.measure = measure;
        this.meaning = meaning;
    }

    /** Runs say nothing if each step ran once. */
    boolean isIn(PlanNode root) {
        return root.steps().stream()
                .flatMapToDouble(step -> step.get(measure).stream())
                .anyMatch(value -> this != RUNS || value != 1);
    }

    String of(PlanNode step) {
        if (this == ACTUAL_ROWS && step.get(PlanNode.Measure.RUNS).orElse(1) == 0) {
            return "never run";
        }
        return step.get(measure).isPresent() ? number(step.get(measure).getAsDouble()) : "";
    }

    static String number(double value) {
        return value >= 100 || !Double.isFinite(value)
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
