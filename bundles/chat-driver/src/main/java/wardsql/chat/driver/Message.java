package wardsql.chat.driver;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * An immutable piece of JSON. A CLI's messages change between versions, so whatever is missing or of another type reads
 * as empty. A path is member names joined by dots.
 */
public final class Message {
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(Message.class, (JsonSerializer<Message>) (message, type, context) -> message.json)
            .create();

    public static final Message NULL = new Message(JsonNull.INSTANCE);

    private final JsonElement json;

    private Message(JsonElement json) {
        this.json = json;
    }

    /** Gives {@link #NULL} for text that is not JSON. */
    public static Message parse(String text) {
        try {
            return new Message(JsonParser.parseString(text));
        } catch (JsonParseException e) {
            return NULL;
        }
    }

    /** An object of names and values in turn. A value is a string, number, boolean, list or message. */
    public static Message of(Object... namesAndValues) {
        return NULL.with(namesAndValues);
    }

    /** A copy with these members added or replaced. */
    public Message with(Object... namesAndValues) {
        JsonObject copy = new JsonObject();
        copy.asMap().putAll(members());
        for (int i = 0; i < namesAndValues.length; i += 2) {
            copy.add((String) namesAndValues[i], GSON.toJsonTree(namesAndValues[i + 1]));
        }
        return new Message(copy);
    }

    public Message at(String path) {
        Message found = this;
        for (String name : path.split("\\.", -1)) {
            found = new Message(found.members().getOrDefault(name, JsonNull.INSTANCE));
        }
        return found;
    }

    public boolean has(String path) {
        return !at(path).json.isJsonNull();
    }

    /** A string, number or boolean as text. */
    public String text(String path) {
        return at(path).text();
    }

    public String text() {
        return json.isJsonPrimitive() ? json.getAsString() : "";
    }

    public boolean isTrue(String path) {
        return text(path).equals("true");
    }

    public List<Message> list(String path) {
        JsonElement found = at(path).json;
        return found.isJsonArray()
                ? found.getAsJsonArray().asList().stream().map(Message::new).toList()
                : List.of();
    }

    /** The names of an object's members. */
    public List<String> names() {
        return List.copyOf(members().keySet());
    }

    /** The text of MCP content, which is a string or a list of blocks. */
    public String content(String path) {
        return text(path) + list(path).stream().map(block -> block.text("text")).collect(Collectors.joining("\n"));
    }

    private Map<String, JsonElement> members() {
        return json.isJsonObject() ? json.getAsJsonObject().asMap() : Map.of();
    }

    /** The JSON, on one line. */
    @Override
    public String toString() {
        return json.toString();
    }
}
