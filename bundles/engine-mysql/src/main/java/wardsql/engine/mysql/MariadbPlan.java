package wardsql.engine.mysql;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanNode.Measure;

/** Reads MariaDB's JSON, in which a step is a key, and the tables of a join are a list. */
final class MariadbPlan {
    private MariadbPlan() {}

    static Plan read(String text) {
        PlanNode.Builder root = new PlanNode.Builder(PlanNode.Kind.OTHER, "Query");
        try {
            JsonObject json = JsonParser.parseString(text).getAsJsonObject();
            root.children.addAll(steps(json));
            return new Plan(
                    (root.children.size() == 1 ? root.children.get(0) : root).build(),
                    number(json.getAsJsonObject("query_block"), "r_total_time_ms"),
                    Plan.Indexing.HELPS,
                    json.toString());
        } catch (JsonParseException e) {
            throw new Failure(
                    ErrorCode.SQL_ERROR,
                    "MariaDB printed a plan that is not valid JSON, as it does for some strings. Try another literal.",
                    e);
        }
    }

    private static List<PlanNode.Builder> steps(JsonElement json) {
        List<PlanNode.Builder> steps = new ArrayList<>();
        if (json instanceof JsonArray items) {
            items.forEach(item -> steps.addAll(steps(item)));
        } else if (json instanceof JsonObject object) {
            object.asMap().forEach((key, value) -> steps.addAll(steps(key, value)));
        }
        return steps;
    }

    private static List<PlanNode.Builder> steps(String key, JsonElement json) {
        List<PlanNode.Builder> inner = steps(json);
        JsonObject object = json instanceof JsonObject own ? own : new JsonObject();
        return switch (key) {
            case "table" -> List.of(table(object, inner));
            case "nested_loop", "duplicates_removal" ->
                inner.stream()
                        .reduce((outer, next) -> outer.loopOver(next, !next.operation.endsWith("(hashed)")))
                        .stream()
                        .toList();
            case "block-nl-join" -> {
                PlanNode.Builder table = inner.get(0);
                text(object, "attached_condition").ifPresent(table.conditions::add);
                table.operation += text(object, "join_type").orElse("").endsWith("H") ? " (hashed)" : " (buffered)";
                table.measures.compute(
                        Measure.RUNS,
                        (unused, runs) -> number(object, "r_loops").stream()
                                .boxed()
                                .findFirst()
                                .orElse(null));
                yield List.of(table);
            }
            case "filesort" -> {
                PlanNode.Builder sort = around(PlanNode.Kind.SORT, "Sort", inner);
                text(object, "sort_key").ifPresent(sort.conditions::add);
                sort.spill = text(object, "r_sort_passes")
                        .map(passes -> passes + " merge passes")
                        .orElse("");
                yield List.of(sort);
            }
            case "temporary_table" -> List.of(around(PlanNode.Kind.COLLECT, "Temporary table", inner));
            case "materialized" -> List.of(around(PlanNode.Kind.COLLECT, "Materialize", inner));
            case "union_result", "recursive_union" -> List.of(around(PlanNode.Kind.OTHER, "Union", inner));
            // Only a subquery that depends on the outer row gets a cache.
            case "subquery_cache", "expression_cache" -> {
                PlanNode.Builder subquery = around(PlanNode.Kind.OTHER, "Dependent subquery", inner);
                subquery.perRow = true;
                yield List.of(subquery);
            }
            default -> inner;
        };
    }

    private static PlanNode.Builder table(JsonObject json, List<PlanNode.Builder> inner) {
        String access = text(json, "access_type").orElse("");
        Optional<String> name = text(json, "table_name");
        if (name.isEmpty()) {
            return around(PlanNode.Kind.OTHER, text(json, "message").orElse("No table"), inner);
        }
        boolean whole = access.matches("(hash_)?(ALL|index)");
        PlanNode.Builder step = around(
                whole ? PlanNode.Kind.SCAN : PlanNode.Kind.LOOKUP,
                (access.endsWith("ALL") ? "Table scan" : whole ? "Index scan" : "Index lookup (" + access + ")")
                        + " on " + name.get()
                        + text(json, "key").map(index -> " using " + index).orElse(""),
                inner);
        step.reads(name.get());
        Stream.of("index_condition", "attached_condition")
                .forEach(key -> text(json, key).ifPresent(step.conditions::add));
        number(json, "rows")
                .ifPresent(rows -> step.measures.put(
                        Measure.ROWS, rows * number(json, "filtered").orElse(100) / 100));
        number(json, "rows").ifPresent(rows -> step.measures.put(Measure.EXAMINED_ROWS, rows));
        number(json, "cost").ifPresent(cost -> step.measures.put(Measure.COST, cost));
        number(json, "r_loops").ifPresent(runs -> step.measures.put(Measure.RUNS, runs));
        number(json, "r_table_time_ms")
                .ifPresent(millis -> step.measures.put(
                        Measure.MILLIS, millis + number(json, "r_other_time_ms").orElse(0)));
        number(json, "r_rows").ifPresent(rows -> {
            step.measures.put(
                    Measure.ACTUAL_ROWS, rows * number(json, "r_filtered").orElse(100) / 100);
            step.measures.put(
                    Measure.SCANNED_ROWS, rows * number(json, "r_loops").orElse(1));
        });
        return step;
    }

    private static PlanNode.Builder around(PlanNode.Kind kind, String operation, List<PlanNode.Builder> inner) {
        PlanNode.Builder step = new PlanNode.Builder(kind, operation);
        step.children.addAll(inner);
        return step;
    }

    private static Optional<String> text(JsonObject json, String key) {
        return json.get(key) instanceof JsonPrimitive value ? Optional.of(value.getAsString()) : Optional.empty();
    }

    private static OptionalDouble number(JsonObject json, String key) {
        return json.get(key) instanceof JsonPrimitive value && value.isNumber()
                ? OptionalDouble.of(value.getAsDouble())
                : OptionalDouble.empty();
    }
}
