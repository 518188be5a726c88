package wardsql.tools.diagnosis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.diagnosis.IndexCandidate;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.sql.plan.PlanReview;

/** Gives a query's plan, with its hotspots and what to do about them. */
@Component
public final class ExplainTool implements Tool<ExplainTool.Arguments> {
    private static final int MOST_HOTSPOTS = 8;
    private static final int MOST_CANDIDATES = 4;
    private static final double NOTABLY_CHEAPER = 0.9;

    /** The arguments of {@code explain}. */
    public record Arguments(
            String connection,
            String sql,
            Optional<List<@Nullable Object>> params,

            @Describe("Run it for actual rows and times; needs level read")
            Optional<Boolean> analyze,

            @Describe("Add the database's own plan") Optional<Boolean> raw,
            Optional<String> database) {}

    @Override
    public String name() {
        return "explain";
    }

    @Override
    public String description() {
        return "Show a query's plan with its risk, hotspots and advice, such as indexes.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.SCHEMA;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        GatedDatabase database = context.database(arguments.connection(), arguments.database());
        PlanRequest request = new PlanRequest(
                arguments.sql(),
                arguments.params().orElse(List.of()),
                arguments.analyze().orElse(false),
                List.of());
        Plan plan = database.plan(request);
        Map<IndexCandidate, String> indexes = new LinkedHashMap<>();
        PlanReview review = database.withCatalog(catalog -> {
            PlanReview found = PlanReview.of(plan, arguments.sql(), catalog);
            found.candidates().stream()
                    .limit(MOST_CANDIDATES)
                    .forEach(index -> indexes.put(index, index.create(catalog)));
            return found;
        });

        List<List<String>> rows = new ArrayList<>(List.of(List.of("risk", summary(plan, review))));
        List<PlanReview.Hotspot> hotspots =
                review.hotspots().stream().limit(MOST_HOTSPOTS).toList();
        hotspots.forEach(hotspot -> rows.add(List.of("hotspot", hotspot.finding())));
        indexes.forEach((index, create) -> rows.add(List.of(
                "index", create + "; " + verdict(index, List.copyOf(indexes.keySet()), plan, request, database))));
        hotspots.stream()
                .map(PlanReview.Hotspot::advice)
                .filter(advice -> !advice.isEmpty())
                .distinct()
                .forEach(advice -> rows.add(List.of("advice", advice)));
        rows.add(List.of("plan", PlanText.of(plan.root())));
        if (arguments.raw().orElse(false)) {
            rows.add(List.of("raw", plan.raw()));
        }
        return context.list(List.of("part", "text"), rows, List.of());
    }

    private static String summary(Plan plan, PlanReview review) {
        int count = review.hotspots().size();
        return (count == 0 && !review.unsized().isEmpty() ? "unknown" : review.risk()) + ": "
                + (count == 0 ? "no hotspots" : count == 1 ? "1 hotspot" : count + " hotspots")
                + (plan.millis().isPresent()
                        ? "; it ran in " + PlanText.number(plan.millis().getAsDouble()) + " ms."
                        : "; not run.")
                + (review.unsized().isEmpty()
                        ? ""
                        : " Read whole, and of unknown size until the owner gathers statistics: "
                                + review.unsized().stream().limit(MOST_HOTSPOTS).collect(joining(", ")) + ".");
    }

    private static double cost(Plan plan) {
        return plan.root().get(PlanNode.Measure.COST).orElse(0);
    }

    /** Some help only beside the others, as under an OR. */
    private static String verdict(
            IndexCandidate index, List<IndexCandidate> all, Plan plan, PlanRequest request, GatedDatabase database) {
        if (plan.indexing() != Plan.Indexing.CAN_BE_TRIED) {
            return "a candidate, not checked.";
        }
        try {
            ToDoubleFunction<List<IndexCandidate>> costWith = assumed ->
                    cost(database.plan(new PlanRequest(request.sql(), request.parameters(), false, assumed)));
            double alone = costWith.applyAsDouble(List.of(index));
            String falls = "the cost falls from " + PlanText.number(cost(plan)) + " to ";
            if (alone < cost(plan) * NOTABLY_CHEAPER) {
                return "checked as a hypothetical index: " + falls + PlanText.number(alone) + ".";
            }
            double together = all.size() == 1 ? alone : costWith.applyAsDouble(all);
            return all.size() > 1
                            && together
                                    < NOTABLY_CHEAPER
                                            * costWith.applyAsDouble(all.stream()
                                                    .filter(other -> !other.equals(index))
                                                    .toList())
                    ? "checked as a hypothetical index: together with the others, " + falls + PlanText.number(together)
                            + "."
                    : "checked as a hypothetical index: it would not help.";
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR && e.code() != ErrorCode.NOT_ALLOWED) {
                throw e;
            }
            return "a candidate that could not be checked: " + e.getMessage();
        }
    }
}
