package wardsql.mcp.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import wardsql.api.Registration;
import wardsql.api.Unguessable;
import wardsql.mcp.Message;

/** Elicitation after a handshake: the server sends a request of its own, and the call waits for the response. */
final class Questions {
    private static final long PATIENCE_MINUTES = 10;

    private final Map<String, CompletableFuture<JsonElement>> open = new ConcurrentHashMap<>();

    JsonElement ask(Request request, JsonObject params) {
        String id = Unguessable.name(9);
        CompletableFuture<JsonElement> answer = new CompletableFuture<JsonElement>()
                .completeOnTimeout(JsonNull.INSTANCE, PATIENCE_MINUTES, TimeUnit.MINUTES);
        open.put(id, answer);
        try (Registration unused = request.call.cancellation().onCancel(() -> answer.complete(JsonNull.INSTANCE))) {
            request.outlet.send(Json.bytes(
                    Json.object("jsonrpc", "2.0", "id", id, "method", "elicitation/create", "params", params)));
            JsonElement result = answer.join();
            request.call.cancellation().check();
            return result;
        } finally {
            open.remove(id);
        }
    }

    void answered(Message response) {
        Message.text(response.id())
                .map(open::get)
                .ifPresent(answer -> answer.complete(Message.member(response.json(), "result")));
    }
}
