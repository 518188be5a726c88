package wardsql.engine.postgresql;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import wardsql.api.catalog.ObjectName;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** Reads the JSON of {@code EXPLAIN}. */
final class PostgresqlPlan {
    private static final List<String> CONDITIONS = List.of(
            "Index Cond",
            "Recheck Cond",
            "TID Cond",
            "Hash Cond",
            "Merge Cond",
            "Join Filter",
            "One-Time Filter",
            "Filter",
            "Sort Key");

    /** With the default settings, for rows that lie in the index's order. A lower cost may be of a few scattered ones. */
    private static final double COST_OF_A_ROW = 0.04;

    private static final double TELLING_COST = 1000;

    private PostgresqlPlan() {}

    static Plan read(String text, Plan.Indexing indexing) {
        // Each level of a plan is an object in an array, and a plan can be deeper than Gson's usual limit.
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setNestingLimit(4000);
        JsonElement json = JsonParser.parseReader(reader);
        JsonObject top = json.getAsJsonArray().get(0).getAsJsonObject();
        return new Plan(
                step(top.getAsJsonObject("Plan")).build(), number(top, "Execution Time"), indexing, json.toString());
    }

    private static PlanNode.Builder step(JsonObject json) {
        PlanNode.Builder step = new PlanNode.Builder(kind(json), operation(json));
        if (json.has("Relation Name")) {
            step.table = Optional.of(new ObjectName(text(json, "Schema"), text(json, "Relation Name")));
            step.alias = text(json, "Alias");
        }
        CONDITIONS.stream()
                .map(key -> text(json, key))
                .filter(condition -> !condition.isEmpty())
                .forEach(step.conditions::add);
        number(json, "Total Cost").ifPresent(cost -> step.measures.put(Measure.COST, cost));
        number(json, "Plan Rows").ifPresent(rows -> step.measures.put(Measure.ROWS, rows));
        number(json, "Actual Loops").ifPresent(runs -> {
            double rows = number(json, "Actual Rows").orElse(0);
            step.measures.putAll(Map.of(
                    Measure.RUNS,
                    runs,
                    Measure.ACTUAL_ROWS,
                    rows,
                    Measure.MILLIS,
                    number(json, "Actual Total Time").orElse(0) * runs));
            step.measures.put(
                    Measure.SCANNED_ROWS,
                    (rows + number(json, "Rows Removed by Filter").orElse(0)) * runs);
        });
        // What an index gives to a filter is not printed, but shows in the cost.
        double cost = number(json, "Total Cost").orElse(0)
                - number(json, "Startup Cost").orElse(0);
        if (step.kind == PlanNode.Kind.LOOKUP && json.has("Filter") && cost >= TELLING_COST) {
            step.measures.put(Measure.EXAMINED_ROWS, cost / COST_OF_A_ROW);
        }
        step.spill = text(json, "Sort Space Type").equals("Disk")
                ? text(json, "Sort Space Used") + " kB on disk"
                : number(json, "Disk Usage").orElse(0) > 0
                        ? text(json, "Disk Usage") + " kB on disk"
                        : number(json, "Hash Batches").orElse(1) > 1
                                ? text(json, "Hash Batches") + " batches"
                                : text(json, "Storage").equals("Disk")
                                        ? text(json, "Maximum Storage") + " kB on disk"
                                        : "";
        List<JsonObject> inputs = Stream.ofNullable(json.getAsJsonArray("Plans"))
                .flatMap(plans -> plans.asList().stream())
                .map(JsonElement::getAsJsonObject)
                .sorted(Comparator.comparing(child -> child.has("Subplan Name")))
                .toList();
        String expressions = inputs.stream().anyMatch(child -> child.has("Subplan Name"))
                ? String.join(" ", step.conditions) + text(json, "Output")
                : "";
        for (JsonObject input : inputs) {
            PlanNode.Builder child = step(input);
            String role = text(input, "Parent Relationship");
            child.perRow = (role.equals("Inner") && text(json, "Node Type").equals("Nested Loop"))
                    || (role.equals("SubPlan") && !expressions.contains("hashed " + text(input, "Subplan Name")));
            step.children.add(child);
        }
        return step;
    }

    private static PlanNode.Kind kind(JsonObject json) {
        return switch (text(json, "Node Type")) {
            case "Seq Scan" -> PlanNode.Kind.SCAN;
            case "Index Scan", "Index Only Scan" -> json.has("Index Cond") ? PlanNode.Kind.LOOKUP : PlanNode.Kind.SCAN;
            case "Bitmap Heap Scan", "Bitmap Index Scan", "Tid Scan", "Tid Range Scan" -> PlanNode.Kind.LOOKUP;
            case "Nested Loop", "Hash Join", "Merge Join" -> PlanNode.Kind.JOIN;
            case "Sort" -> PlanNode.Kind.SORT;
            case "Limit" -> PlanNode.Kind.LIMIT;
            case "Aggregate" -> text(json, "Strategy").equals("Sorted") ? PlanNode.Kind.OTHER : PlanNode.Kind.COLLECT;
            case "Hash", "Materialize", "SetOp" -> PlanNode.Kind.COLLECT;
            default -> PlanNode.Kind.OTHER;
        };
    }

    private static String operation(JsonObject json) {
        String source = Stream.of("Relation Name", "CTE Name", "Function Name")
                .map(key -> text(json, key))
                .collect(joining());
        String join = text(json, "Join Type");
        return (json.has("Subplan Name") ? text(json, "Subplan Name") + ": " : "")
                + (text(json, "Parallel Aware").equals("true") ? "Parallel " : "")
                + text(json, "Node Type")
                + (join.isEmpty() || join.equals("Inner") ? "" : " (" + join + ")")
                + (json.has("Index Name") ? " using " + text(json, "Index Name") : "")
                + (source.isEmpty()
                        ? ""
                        : " on " + source + (source.equals(text(json, "Alias")) ? "" : " " + text(json, "Alias")));
    }

    private static String text(JsonObject json, String key) {
        return json.get(key) instanceof JsonArray items
                ? items.asList().stream().map(JsonElement::getAsString).collect(joining(", "))
                : json.has(key) ? json.get(key).getAsString() : "";
    }

    private static OptionalDouble number(JsonObject json, String key) {
        return json.has(key) ? OptionalDouble.of(json.get(key).getAsDouble()) : OptionalDouble.empty();
    }
}
