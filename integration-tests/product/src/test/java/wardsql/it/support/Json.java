package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** Builds messages. */
public final class Json {
    public static final String STATELESS = "2026-07-28";
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    private Json() {}

    /** From names and values in turn. */
    public static JsonObject object(Object... namesAndValues) {
        JsonObject object = new JsonObject();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.add((String) namesAndValues[i], GSON.toJsonTree(namesAndValues[i + 1]));
        }
        return object;
    }

    public static JsonObject parse(String json) {
        return JsonParser.parseString(json).getAsJsonObject();
    }

    /** Follows a path such as {@code result.content.0.text}. */
    public static JsonElement at(JsonElement root, String path) {
        JsonElement found = root;
        for (String step : path.split("\\.", -1)) {
            found = found.isJsonArray()
                    ? found.getAsJsonArray().get(Integer.parseInt(step))
                    : found.getAsJsonObject().get(step);
            assertThat(found).as("%s in %s", path, root).isNotNull();
        }
        return found;
    }

    public static JsonObject request(Object id, String method, JsonObject params) {
        return object("jsonrpc", "2.0", "id", id, "method", method, "params", params);
    }

    public static JsonObject handshake(String client, String revision) {
        return object(
                "protocolVersion",
                revision,
                "capabilities",
                object(),
                "clientInfo",
                object("name", client, "version", "1"));
    }

    public static JsonObject query(String connection, String sql, Object... further) {
        JsonObject arguments = object("connection", connection, "sql", sql);
        arguments.asMap().putAll(object(further).asMap());
        return object("name", "query", "arguments", arguments);
    }

    public static JsonObject stateless(JsonObject params) {
        params.add(
                "_meta",
                object(
                        "io.modelcontextprotocol/protocolVersion",
                        STATELESS,
                        "io.modelcontextprotocol/clientCapabilities",
                        object()));
        return params;
    }
}
