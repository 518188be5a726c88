package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** An MCP client on stdio. Whatever is on the product's standard output must be a message. */
public final class StdioAgent implements Agent {
    public final Child child;
    private final List<JsonElement> unread = new ArrayList<>();
    private int lastId;

    StdioAgent(Child child) {
        this.child = child;
    }

    public StdioAgent initialize(String client, String revision) throws IOException {
        assertThat(Json.at(request("initialize", Json.handshake(client, revision)), "result.protocolVersion")
                        .getAsString())
                .isEqualTo(revision);
        notify("notifications/initialized", Json.object());
        return this;
    }

    public void notify(String method, JsonObject params) throws IOException {
        child.type(Json.object("jsonrpc", "2.0", "method", method, "params", params) + "\n");
    }

    /** Returns the request's id without waiting. */
    public int send(String method, JsonObject params) throws IOException {
        child.type(Json.request(++lastId, method, params) + "\n");
        return lastId;
    }

    public int sendQuery(String connection, String sql, Object... further) throws IOException {
        return send("tools/call", Json.query(connection, sql, further));
    }

    @Override
    public JsonObject request(String method, JsonObject params) throws IOException {
        return response(send(method, params));
    }

    @Override
    public Reply call(String tool, Object... arguments) throws IOException {
        return Reply.of(request("tools/call", Json.object("name", tool, "arguments", Json.object(arguments))));
    }

    public Reply query(String connection, String sql, Object... further) throws IOException {
        return reply(sendQuery(connection, sql, further));
    }

    public Reply reply(int id) {
        return Reply.of(response(id));
    }

    public List<String> tools() throws IOException {
        return Json.at(request("tools/list", Json.object()), "result.tools").getAsJsonArray().asList().stream()
                .map(tool -> Json.at(tool, "name").getAsString())
                .toList();
    }

    public JsonObject response(int id) {
        return take(message -> message instanceof JsonObject object && new JsonPrimitive(id).equals(object.get("id")))
                .getAsJsonObject();
    }

    public JsonObject notification(String method) {
        return take(message ->
                        message instanceof JsonObject object && new JsonPrimitive(method).equals(object.get("method")))
                .getAsJsonObject();
    }

    /** Waits for the first message that matches. */
    public JsonElement take(Predicate<JsonElement> wanted) {
        long deadline = System.nanoTime() + Child.PATIENCE.toNanos();
        while (unread().stream().noneMatch(wanted)) {
            assertThat(child.process.isAlive() && deadline - System.nanoTime() > 0)
                    .as(() -> "still waiting, after: " + unread + child.err())
                    .isTrue();
            LockSupport.parkNanos(500_000);
        }
        JsonElement message = unread.stream().filter(wanted).findFirst().orElseThrow();
        unread.remove(message);
        return message;
    }

    public List<JsonElement> unread() {
        for (String line : child.takeLines()) {
            assertThat(line).matches("\\[?\\{\"jsonrpc\":\"2.0\",(?s:.*)");
            unread.add(JsonParser.parseString(line));
        }
        return unread;
    }
}
