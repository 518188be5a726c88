package wardsql.mcp;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** The revisions of the protocol that are spoken. */
public final class Revision {
    public static final String STATELESS = "2026-07-28";
    public static final String LATEST_HANDSHAKE = "2025-11-25";
    public static final String WITH_BATCHES = "2025-03-26";
    public static final List<String> HANDSHAKE = List.of(LATEST_HANDSHAKE, "2025-06-18", WITH_BATCHES);

    private Revision() {}

    public static JsonArray all() {
        JsonArray all = new JsonArray();
        all.add(STATELESS);
        HANDSHAKE.forEach(all::add);
        return all;
    }

    public static RpcError unsupported(String requested) {
        JsonObject data = new JsonObject();
        data.add("supported", all());
        data.addProperty("requested", requested);
        return new RpcError(RpcError.UNSUPPORTED_VERSION, "Unsupported protocol version", data);
    }
}
