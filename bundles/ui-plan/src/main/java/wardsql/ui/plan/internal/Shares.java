package wardsql.ui.plan.internal;

import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import wardsql.api.diagnosis.PlanNode;

/** How a plan's time, or else its cost, divides among its steps. A step's share leaves out the steps below it. */
final class Shares {
    private final Figure figure;
    private final IdentityHashMap<PlanNode, Double> own = new IdentityHashMap<>();
    private final double total;

    private Shares(PlanNode root, Figure figure) {
        this.figure = figure;
        divide(root);
        total = own.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Empty if the plan has neither times nor costs. */
    static Optional<Shares> of(PlanNode root) {
        return Stream.of(Figure.TIME, Figure.COST)
                .map(figure -> new Shares(root, figure))
                .filter(shares -> shares.total > 0)
                .findFirst();
    }

    /** A step may show less than its inputs: a limit ends them early, and parallel workers' times add up. */
    private double divide(PlanNode step) {
        double below = 0;
        for (PlanNode child : step.children()) {
            below += divide(child);
        }
        OptionalDouble whole = step.get(figure.measure);
        if (whole.isPresent()) {
            own.put(step, Math.max(0, whole.getAsDouble() - below));
        }
        return whole.orElse(below);
    }

    String title() {
        return figure == Figure.TIME ? "Share of time" : "Share of cost";
    }

    /** From 0 to 1, or empty if the database gave no figure for this step. */
    OptionalDouble at(PlanNode step) {
        Double part = own.get(step);
        return part == null ? OptionalDouble.empty() : OptionalDouble.of(part / total);
    }

    String percent(PlanNode step) {
        return at(step).stream()
                .mapToObj(share -> share > 0 && share < 0.01 ? "<1%" : Math.round(share * 100) + "%")
                .findFirst()
                .orElse("");
    }
}
