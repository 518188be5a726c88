package wardsql.mcp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.jspecify.annotations.Nullable;
import wardsql.api.agent.CallSuspended;
import wardsql.api.rows.JsonBuffer;

/** A JSON-RPC error. It passes through a tool that is running, as {@link CallSuspended} does. */
public final class RpcError extends CallSuspended {
    public static final int PARSE_ERROR = -32700;
    public static final int INVALID_REQUEST = -32600;
    public static final int METHOD_NOT_FOUND = -32601;
    public static final int INVALID_PARAMS = -32602;
    public static final int INTERNAL_ERROR = -32603;
    public static final int RESOURCE_NOT_FOUND = -32002;
    public static final int HEADER_MISMATCH = -32020;
    public static final int MISSING_CAPABILITY = -32021;
    public static final int UNSUPPORTED_VERSION = -32022;

    private static final long serialVersionUID = 1L;

    private final int code;
    private final String error;

    public RpcError(int code, String message) {
        this(code, message, null);
    }

    public RpcError(int code, String message, @Nullable JsonObject data) {
        JsonObject json = new JsonObject();
        json.addProperty("code", code);
        json.addProperty("message", message.length() <= 500 ? message : message.substring(0, 500) + "…");
        if (data != null) {
            json.add("data", data);
        }
        this.code = code;
        error = json.toString();
    }

    public static RpcError tooLarge() {
        return new RpcError(INVALID_REQUEST, "The message is larger than " + McpServer.LARGEST_MESSAGE + " bytes.");
    }

    public int code() {
        return code;
    }

    /** The response to the request with this id, which is JSON's null if it is not known. */
    public JsonBuffer response(JsonElement id) {
        return new JsonBuffer(256).raw("{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"error\":" + error + "}");
    }
}
