package wardsql.mcp.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;

/** Builds the protocol's objects. */
final class Json {
    private Json() {}

    /** From names and values in turn. A value is a JSON element, a string, a number, a boolean or a list of these. */
    static JsonObject object(Object... namesAndValues) {
        JsonObject object = new JsonObject();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.add((String) namesAndValues[i], value(namesAndValues[i + 1]));
        }
        return object;
    }

    private static JsonElement value(Object value) {
        if (value instanceof List<?> items) {
            JsonArray array = new JsonArray();
            items.forEach(item -> array.add(value(item)));
            return array;
        } else if (value instanceof Number number) {
            return new JsonPrimitive(number);
        } else if (value instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        }
        return value instanceof JsonElement json ? json : new JsonPrimitive((String) value);
    }

    static JsonBuffer notification(String method, JsonObject params) {
        return bytes(object("jsonrpc", "2.0", "method", method, "params", params));
    }

    static JsonBuffer bytes(JsonElement json) {
        return new JsonBuffer(0).raw(json.toString());
    }

    static JsonObject content(Content content) {
        if (content instanceof Content.Media media) {
            return object(
                    "type",
                    media.mimeType().startsWith("audio/") ? "audio" : "image",
                    "data",
                    media.base64(),
                    "mimeType",
                    media.mimeType());
        } else if (content instanceof Content.Resource resource) {
            return object("type", "resource", "resource", resource(resource));
        }
        return object("type", "text", "text", ((Content.Text) content).text());
    }

    static JsonObject resource(Content.Resource resource) {
        return object(
                "uri",
                resource.uri(),
                "mimeType",
                resource.mimeType(),
                resource.binary() ? "blob" : "text",
                resource.body());
    }
}
