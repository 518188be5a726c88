package wardsql.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;

/** Any JSON value that a client sent. Its parts can be looked at before it is known to be a valid message. */
public record Message(JsonElement json) {
    public static final String META_PREFIX = "io.modelcontextprotocol/";

    private static final int DEEPEST = 64;
    private static final TypeAdapter<JsonElement> TREE = new Gson().getAdapter(JsonElement.class);

    /** Fails with an {@link RpcError}. */
    public static Message parse(byte[] utf8, int offset, int length) {
        try {
            String text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(utf8, offset, length))
                    .toString();
            JsonReader reader = new JsonReader(new StringReader(text));
            // Fully strict, Gson would refuse half a surrogate pair, and the error could not name its request.
            reader.setStrictness(Strictness.LEGACY_STRICT);
            reader.setNestingLimit(DEEPEST);
            JsonElement json = TREE.read(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("more than one value");
            }
            return new Message(json);
        } catch (CharacterCodingException e) {
            throw new RpcError(RpcError.PARSE_ERROR, "The message is not UTF-8.");
        } catch (IOException | JsonParseException e) {
            throw new RpcError(
                    RpcError.PARSE_ERROR,
                    "The message is not valid JSON, or is nested more than " + DEEPEST + " deep.");
        }
    }

    /** The id as it was written, or JSON's null if there is no valid one. */
    public JsonElement id() {
        return member(json, "id") instanceof JsonPrimitive id && !id.isBoolean() ? id : JsonNull.INSTANCE;
    }

    /** The method, or the empty text. */
    public String method() {
        return text(member(json, "method")).orElse("");
    }

    public JsonElement parameter(String name) {
        return member(member(json, "params"), name);
    }

    public JsonElement meta(String name) {
        return member(parameter("_meta"), name);
    }

    /** The revision that a stateless request names in its body. */
    public Optional<String> statelessRevision() {
        return text(meta(META_PREFIX + "protocolVersion"));
    }

    /** The member of an object; JSON's null if it is missing, or the parent is no object. */
    public static JsonElement member(JsonElement parent, String name) {
        JsonElement member = parent instanceof JsonObject object ? object.get(name) : null;
        return member == null ? JsonNull.INSTANCE : member;
    }

    public static Optional<String> text(JsonElement json) {
        return json instanceof JsonPrimitive value && value.isString()
                ? Optional.of(value.getAsString())
                : Optional.empty();
    }
}
