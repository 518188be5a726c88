package wardsql.ui.chat.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a tool's arguments and reply for display. What is not in a known form is shown as it is. */
final class CallDetails {
    private static final int MOST_ROWS = 10;
    private static final int MOST_COLUMNS = 20;
    private static final int LONGEST_CELL = 80;
    private static final int LONGEST_TEXT = 4000;

    private CallDetails() {}

    /** The first rows of a page under their header, and how many the page has. */
    record Rows(List<List<String>> table, int count) {}

    static Optional<String> sql(String arguments) {
        JsonObject given = object(arguments);
        return Stream.of("sql", "text")
                .map(given::get)
                .filter(Objects::nonNull)
                .map(CallDetails::text)
                .findFirst();
    }

    /** The arguments other than the SQL and the connection, which is always the tab's. */
    static String others(String arguments) {
        return object(arguments).entrySet().stream()
                .filter(entry ->
                        !Set.of("sql", "text", "connection", "tab", "revision").contains(entry.getKey()))
                .map(entry -> entry.getKey() + ": " + text(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    static Optional<Rows> rows(String result) {
        JsonObject page = object(result);
        if (!(page.get("columns") instanceof JsonArray columns && page.get("rows") instanceof JsonArray rows)
                || columns.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Rows(
                Stream.concat(Stream.of(columns), rows.asList().stream().limit(MOST_ROWS))
                        .map(row -> (row instanceof JsonArray cells ? cells.asList() : List.of(row))
                                .stream()
                                        .limit(MOST_COLUMNS)
                                        .map(cell -> cut(text(cell), LONGEST_CELL))
                                        .toList())
                        .toList(),
                rows.size()));
    }

    /** A failure's message, or else the start of the reply. */
    static String message(String result, boolean isError) {
        JsonElement message = isError ? object(result).get("message") : null;
        return cut(message == null ? result : text(message), LONGEST_TEXT);
    }

    private static String cut(String text, int most) {
        return text.length() > most ? text.substring(0, most) + "…" : text;
    }

    private static String text(JsonElement value) {
        return value.isJsonNull() ? "NULL" : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }

    private static JsonObject object(String json) {
        try {
            return JsonParser.parseString(json) instanceof JsonObject object ? object : new JsonObject();
        } catch (JsonParseException notJson) {
            return new JsonObject();
        }
    }
}
