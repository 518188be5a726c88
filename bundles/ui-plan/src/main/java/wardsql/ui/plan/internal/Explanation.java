package wardsql.ui.plan.internal;

import java.util.List;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.tool.GatedDatabase;
import wardsql.sql.plan.PlanReview;
import wardsql.ui.Widgets;

/**
 * A plan with its review.
 *
 * @param indexes the statements that would create the review's candidates
 */
record Explanation(Plan plan, PlanReview review, List<String> indexes) {
    /** Asks the database, and so blocks. */
    static Explanation of(GatedDatabase database, PlanRequest request) {
        Plan plan = database.plan(request);
        return database.withCatalog(catalog -> {
            PlanReview review = PlanReview.of(plan, request.sql(), catalog);
            return new Explanation(
                    plan,
                    review,
                    review.candidates().stream()
                            .map(index -> index.create(catalog) + ";")
                            .toList());
        });
    }

    /** By identity, since a plan may have steps that are alike. */
    @SuppressWarnings("ReferenceEquality")
    List<PlanReview.Hotspot> hotspotsAt(PlanNode step) {
        return review.hotspots().stream()
                .filter(hotspot -> hotspot.step() == step)
                .toList();
    }

    String summary() {
        int hotspots = review.hotspots().size();
        boolean measured = Figure.ACTUAL_ROWS.isIn(plan.root());
        return String.join(
                "  ·  ",
                plan.millis().isPresent()
                        ? "Ran in " + Figure.number(plan.millis().getAsDouble()) + " ms"
                        : measured ? "Run" : "Estimated, not run",
                Widgets.count(plan.root().steps().size(), "step"),
                hotspots == 0 ? "no hotspots found" : Widgets.count(hotspots, "hotspot"));
    }
}
