package wardsql.ui.editor.internal.ipynb;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/**
 * The content of an {@code .ipynb} file. What is not understood is written back as it was read.
 *
 * @param fields those of the file's root, never changed. Their cells are outdated by {@code cells}.
 * @param style the file's line ends and indentation
 */
public record Notebook(JsonObject fields, List<Cell> cells, FormattingStyle style) {
    public static final int MOST_CELLS = 2000;

    /** Escaped once more, it has to fit the file in which an open tab is kept. */
    public static final int MOST_MEGABYTES = 7;

    private static final int MINOR_VERSION = 5;
    private static final String METADATA = "metadata";
    private static final String OURS = "wardsql";
    private static final TypeAdapter<JsonElement> JSON = new Gson().getAdapter(JsonElement.class);
    private static final Pattern ID = Pattern.compile("[a-zA-Z0-9_-]{1,64}");
    private static final Pattern INDENT = Pattern.compile("\\{\r?\n([ \t]{1,8})\"");
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");
    private static final Pattern HALF_CHARACTER = Pattern.compile("\\p{Cs}");
    private static final String BLANK = """
            {"cells": [], "metadata": {"language_info": {"name": "sql"}}, "nbformat": 4, "nbformat_minor": 5}""";

    public static Notebook of(String sql) {
        return new Notebook(
                JsonParser.parseString(BLANK).getAsJsonObject(), List.of(Cell.of(Cell.Kind.SQL, sql)), styleOf(""));
    }

    /** Fails with a message that starts with the name. */
    public static Notebook parse(String name, String text) {
        if (!(json(name, text) instanceof JsonObject root) || !root.has("nbformat")) {
            throw invalid(name, "it has no nbformat");
        } else if (!root.get("nbformat").toString().equals("4")) {
            throw invalid(name, "its nbformat is not 4. Jupyter can convert an older one");
        } else if (root.has(METADATA) && !root.get(METADATA).isJsonObject()) {
            throw invalid(name, "its metadata is not an object");
        }
        if (!(root.get("cells") instanceof JsonArray listed)) {
            throw invalid(name, "it has no list of cells");
        } else if (listed.size() > MOST_CELLS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED, name + " has more than 2,000 cells, the most that a notebook holds.");
        }
        List<Cell> cells = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (JsonElement each : listed) {
            String which = "cell " + (cells.size() + 1);
            if (!(each instanceof JsonObject cell) || !(cell.get("cell_type") instanceof JsonPrimitive)) {
                throw invalid(name, which + " has no cell_type");
            }
            String source = cell.has("source")
                    ? Cell.joined(cell.get("source"))
                            .orElseThrow(() -> invalid(name, "the source of " + which + " is not text"))
                    : "";
            String id = Cell.joined(cell.get("id"))
                    .filter(ID.asMatchPredicate())
                    .filter(ids::add)
                    .orElseGet(Cell::newId);
            cells.add(new Cell(id, source, cell));
        }
        return new Notebook(root, List.copyOf(cells), styleOf(text));
    }

    private static JsonElement json(String name, String text) {
        try (JsonReader reader = new JsonReader(new StringReader(text))) {
            reader.setStrictness(Strictness.STRICT);
            JsonElement root = JSON.read(reader);
            // It fails if anything follows.
            var unused = reader.peek();
            return root;
        } catch (IOException e) {
            String message = String.valueOf(e.getMessage());
            Matcher place = PLACE.matcher(message);
            throw invalid(
                    name,
                    (message.startsWith("Nesting") ? "it is nested too deeply" : "it is not valid JSON")
                            + (place.find() ? " at " + place.group() : ""));
        }
    }

    private static Failure invalid(String name, String reason) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, name + " cannot be opened as a notebook: " + reason + ".");
    }

    private static FormattingStyle styleOf(String text) {
        Matcher indent = INDENT.matcher(text);
        return FormattingStyle.PRETTY
                .withNewline(text.contains("\r\n") ? "\r\n" : "\n")
                .withIndent(indent.lookingAt() ? indent.group(1) : " ");
    }

    /** One that shares its values. */
    static JsonObject copy(@Nullable JsonElement object) {
        JsonObject copy = new JsonObject();
        if (object instanceof JsonObject members) {
            copy.asMap().putAll(members.asMap());
        }
        return copy;
    }

    /** The name that the file suggests, or empty. */
    public String connection() {
        return Cell.joined(copy(copy(fields.get(METADATA)).get(OURS)).get("connection"))
                .orElse("");
    }

    /** An empty connection leaves the file's suggestion. */
    public Notebook with(List<Cell> newCells, String connection) {
        JsonObject root = copy(fields);
        JsonObject metadata = copy(root.get(METADATA));
        if (!connection.isEmpty()) {
            JsonObject ours = copy(metadata.get(OURS));
            ours.addProperty("connection", connection);
            metadata.add(OURS, ours);
        }
        root.add(METADATA, metadata);
        return new Notebook(root, List.copyOf(newCells), style);
    }

    public String text() {
        JsonObject root = copy(fields);
        JsonArray listed = new JsonArray();
        cells.forEach(cell -> listed.add(cell.json()));
        root.add("cells", listed);
        // Cells have ids from that version on.
        if (!String.valueOf(root.get("nbformat_minor")).matches("[5-9]|[1-9]\\d+")) {
            root.addProperty("nbformat_minor", MINOR_VERSION);
        }
        StringWriter text = new StringWriter();
        try (JsonWriter writer = new JsonWriter(text)) {
            writer.setFormattingStyle(style);
            JSON.write(writer, root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Neither UTF-8 nor strict JSON has a form for these.
        return HALF_CHARACTER.matcher(text + style.getNewline()).replaceAll("\uFFFD");
    }
}
