package wardsql.ui.plan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wardsql.api.diagnosis.PlanNode;

class SharesTest {
    private static PlanNode step(Map<PlanNode.Measure, Double> measures, PlanNode... children) {
        return new PlanNode(
                PlanNode.Kind.OTHER, "Step", Optional.empty(), "", List.of(), measures, "", false, List.of(children));
    }

    private static PlanNode costing(double cost, PlanNode... children) {
        return step(Map.of(PlanNode.Measure.COST, cost), children);
    }

    private static List<String> percents(PlanNode root) {
        return root.steps().stream().map(Shares.of(root).orElseThrow()::percent).toList();
    }

    @Test
    void leavesOutTheStepsBelowAlsoWhereTheyAreAlike() {
        assertThat(percents(costing(100, costing(40), costing(40)))).containsExactly("20%", "40%", "40%");
    }

    @Test
    void looksThroughAStepWithoutAFigure() {
        assertThat(percents(costing(100, step(Map.of(), costing(99.5))))).containsExactly("<1%", "", "100%");
    }

    @Test
    void givesNothingToALimitThatCostsLessThanItsInput() {
        assertThat(percents(costing(1, costing(500)))).containsExactly("0%", "100%");
    }

    @Test
    void prefersTimeToCost() {
        PlanNode root = step(
                Map.of(PlanNode.Measure.COST, 100.0, PlanNode.Measure.MILLIS, 4.0),
                step(Map.of(PlanNode.Measure.COST, 99.0, PlanNode.Measure.MILLIS, 1.0)));
        assertThat(percents(root)).containsExactly("75%", "25%");
    }

    @Test
    void hasNoSharesWithoutCostsOrTimes() {
        assertThat(Shares.of(step(Map.of(PlanNode.Measure.ROWS, 5.0), costing(0))))
                .isEmpty();
    }
}
