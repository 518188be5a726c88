package wardsql.engine.duckdb;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** Reads DuckDB's JSON: an array of steps, or after a run an object that has them under {@code operator}. */
final class DuckdbPlan {
    private static final Set<String> UNREMARKABLE = Set.of("PROJECTION", "RESULT_COLLECTOR", "EXPLAIN_ANALYZE");
    private static final Set<String> LOOPS = Set.of("NESTED_LOOP_JOIN", "BLOCKWISE_NL_JOIN", "CROSS_PRODUCT");

    private DuckdbPlan() {}

    static Plan read(String text) {
        JsonElement json = JsonParser.parseString(text);
        JsonObject run = json instanceof JsonObject object ? object : null;
        PlanNode.Builder root = step((run == null ? json : run.get("operator"))
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject());
        long spilled = run == null
                ? 0
                : run.getAsJsonObject("system").get("peak_temp_dir_size").getAsLong();
        root.spill = spilled > 0 ? spilled / 1024 + " kB on disk" : "";
        return new Plan(
                root.build(),
                run == null
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(
                                run.getAsJsonObject("query").get("total_time").getAsDouble() * 1000),
                Plan.Indexing.NOT_NEEDED,
                json.toString());
    }

    private static PlanNode.Builder step(JsonObject json) {
        String name = json.get(json.has("name") ? "name" : "type").getAsString().strip();
        List<PlanNode.Builder> children = Stream.ofNullable(json.getAsJsonArray("children"))
                .flatMap(array -> array.asList().stream())
                .map(child -> step(child.getAsJsonObject()))
                .toList();
        if (UNREMARKABLE.contains(name) && children.size() == 1) {
            return children.get(0);
        }
        JsonObject extra = Objects.requireNonNullElseGet(json.getAsJsonObject("extra_info"), JsonObject::new);
        PlanNode.Builder step = new PlanNode.Builder(kind(name, extra), name);
        step.children.addAll(children);
        texts(extra, "Table").forEach(table -> {
            step.reads(table.substring(table.lastIndexOf('.') + 1).replace("\"", ""));
            step.operation += " " + step.alias;
        });
        Stream.of("Filters", "Conditions", "Condition", "Expression", "Order By")
                .flatMap(key -> texts(extra, key))
                .forEach(step.conditions::add);
        texts(extra, "Estimated Cardinality")
                .filter(rows -> rows.matches("[1-9]\\d*"))
                .forEach(rows -> step.measures.put(Measure.ROWS, Double.valueOf(rows)));
        texts(json, "intermediate_rows").forEach(rows -> step.measures.put(Measure.ACTUAL_ROWS, Double.valueOf(rows)));
        texts(json, "rows_scanned").forEach(rows -> step.measures.put(Measure.SCANNED_ROWS, Double.valueOf(rows)));
        double below = children.stream()
                .mapToDouble(child -> child.measures.getOrDefault(Measure.MILLIS, 0.0))
                .sum();
        texts(json, "timing")
                .forEach(seconds -> step.measures.put(Measure.MILLIS, below + Double.parseDouble(seconds) * 1000));
        if (LOOPS.contains(name) && children.size() == 2) {
            children.get(1).perRow = true;
        }
        return step;
    }

    private static PlanNode.Kind kind(String name, JsonObject extra) {
        if (extra.has("Table")) {
            return texts(extra, "Type").anyMatch(type -> type.startsWith("Index"))
                    ? PlanNode.Kind.LOOKUP
                    : PlanNode.Kind.SCAN;
        }
        return name.endsWith("JOIN") || LOOPS.contains(name)
                ? PlanNode.Kind.JOIN
                : name.equals("ORDER_BY") || name.equals("TOP_N")
                        ? PlanNode.Kind.SORT
                        : name.contains("LIMIT")
                                ? PlanNode.Kind.LIMIT
                                : name.matches(".*(GROUP_BY|AGGREGATE)|WINDOW")
                                        ? PlanNode.Kind.COLLECT
                                        : PlanNode.Kind.OTHER;
    }

    private static Stream<String> texts(JsonObject json, String key) {
        return (json.get(key) instanceof JsonArray array ? array.asList().stream() : Stream.ofNullable(json.get(key)))
                .map(JsonElement::getAsString);
    }
}
