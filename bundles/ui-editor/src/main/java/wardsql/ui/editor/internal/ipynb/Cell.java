package wardsql.ui.editor.internal.ipynb;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell at one moment.
 *
 * @param fields all that its file had for it, never changed. Their source is outdated by {@code text}.
 */
public record Cell(String id, String text, JsonObject fields) {
    private static final String TYPE = "cell_type";
    private static final String SOURCE = "source";
    private static final String OUTPUTS = "outputs";
    private static final String COUNT = "execution_count";

    /** What is done with a cell's text. */
    public enum Kind {
        SQL,
        MARKDOWN,
        /** Raw, or of a type that is not known. It is only kept. */
        OTHER
    }

    public static Cell of(Kind kind, String text) {
        JsonObject fields = new JsonObject();
        fields.add("metadata", new JsonObject());
        return new Cell(newId(), text, fields).as(kind);
    }

    static String newId() {
        return UUID.randomUUID().toString().substring(0, 8);
    }

    /** The format has a text as one string, or as a list of them. Anything else gives nothing. */
    static Optional<String> joined(@Nullable JsonElement text) {
        if (text instanceof JsonArray lines) {
            return lines.asList().stream().allMatch(Cell::isString)
                    ? Optional.of(lines.asList().stream()
                            .map(JsonElement::getAsString)
                            .collect(joining()))
                    : Optional.empty();
        }
        return Optional.ofNullable(text).filter(Cell::isString).map(JsonElement::getAsString);
    }

    static JsonArray lines(String text) {
        JsonArray lines = new JsonArray();
        Stream.of(text.split("(?<=\n)")).filter(line -> !line.isEmpty()).forEach(lines::add);
        return lines;
    }

    private static boolean isString(JsonElement value) {
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isString();
    }

    public Kind kind() {
        return switch (joined(fields.get(TYPE)).orElse("")) {
            case "code" -> Kind.SQL;
            case "markdown" -> Kind.MARKDOWN;
            default -> Kind.OTHER;
        };
    }

    public Cell withText(String newText) {
        return new Cell(id, newText, fields);
    }

    /** Drops the fields that the format forbids for the new kind. */
    public Cell as(Kind kind) {
        JsonObject changed = Notebook.copy(fields);
        changed.addProperty(TYPE, kind == Kind.SQL ? "code" : kind == Kind.MARKDOWN ? "markdown" : "raw");
        (kind == Kind.SQL ? List.of("attachments") : List.of(OUTPUTS, COUNT)).forEach(changed::remove);
        Cell cell = new Cell(id, text, changed);
        return kind == Kind.SQL ? cell.withOutputs(new JsonArray()) : cell;
    }

    public JsonArray outputs() {
        return fields.get(OUTPUTS) instanceof JsonArray outputs ? outputs : new JsonArray();
    }

    public Cell withOutputs(JsonArray outputs) {
        JsonObject changed = Notebook.copy(fields);
        changed.add(COUNT, JsonNull.INSTANCE);
        changed.add(OUTPUTS, outputs);
        return new Cell(id, text, changed);
    }

    JsonObject json() {
        JsonObject json = Notebook.copy(fields);
        json.addProperty("id", id);
        if (!text.equals(joined(fields.get(SOURCE)).orElse("")) || (!json.has(SOURCE) && kind() != Kind.OTHER)) {
            json.add(SOURCE, lines(text));
        }
        if (!fields.has("id")) {
            // Jupyter sorts keys, and would otherwise move them at its next save.
            new TreeMap<>(json.asMap()).forEach((key, value) -> {
                json.remove(key);
                json.add(key, value);
            });
        }
        return json;
    }
}
