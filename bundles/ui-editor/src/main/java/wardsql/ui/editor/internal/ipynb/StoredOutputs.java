package wardsql.ui.editor.internal.ipynb;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.regex.Pattern;

/** The outputs that a file holds for a cell, as plain text. HTML, scripts and pictures are only named. */
public final class StoredOutputs {
    private static final int LONGEST = 20_000;
    private static final Pattern TERMINAL_COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

    private StoredOutputs() {}

    public static String text(Cell cell) {
        String all = cell.outputs().asList().stream()
                .map(StoredOutputs::text)
                .map(String::stripTrailing)
                .collect(joining("\n"));
        return TERMINAL_COLOUR
                .matcher(all.length() > LONGEST ? all.substring(0, LONGEST) + "…" : all)
                .replaceAll("");
    }

    private static String text(JsonElement stored) {
        JsonObject output = Notebook.copy(stored);
        JsonObject data = Notebook.copy(output.get("data"));
        return Cell.joined(output.get("text"))
                .or(() -> Cell.joined(data.get("text/plain")))
                .or(() -> Cell.joined(output.get("evalue")))
                .orElseGet(() ->
                        "(" + (data.isEmpty() ? "an output" : String.join(", ", data.keySet())) + ": kept, not shown)");
    }

    /** The outputs that show this text in Jupyter. */
    public static JsonArray of(String text) {
        JsonObject data = new JsonObject();
        data.add("text/plain", Cell.lines(text));
        JsonObject output = new JsonObject();
        output.add("data", data);
        output.add("metadata", new JsonObject());
        output.addProperty("output_type", "display_data");
        JsonArray outputs = new JsonArray();
        outputs.add(output);
        return outputs;
    }
}
