package wardsql.cli.output;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A page of rows, as a tool gives it, laid out for a person. */
public record PageTable(TextTable table, int rows, boolean hasMore, boolean hasCutValues) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    public static PageTable of(String json) {
        JsonObject page = JsonParser.parseString(json).getAsJsonObject();
        List<String> columns = cells(page.get("columns"));
        List<List<String>> rows = page.getAsJsonArray("rows").asList().stream()
                .map(PageTable::cells)
                .toList();
        TextTable table = new TextTable(columns);
        rows.forEach(table::add);
        IntStream.range(0, columns.size())
                .filter(i -> rows.stream()
                        .allMatch(row -> row.get(i).equals("NULL")
                                || NUMBER.matcher(row.get(i)).matches()))
                .forEach(table::alignRight);
        List<String> notes = page.has("notes") ? cells(page.get("notes")) : List.of();
        boolean incomplete = notes.stream().anyMatch(note -> note.startsWith("Incomplete"));
        return new PageTable(
                table,
                rows.size(),
                page.has("cursor") || incomplete,
                notes.stream().anyMatch(note -> note.startsWith("Values")));
    }

    private static List<String> cells(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(cell -> cell.isJsonNull() ? "NULL" : cell.getAsString())
                .toList();
    }
}
