package wardsql.it.support;

import com.google.gson.JsonObject;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** An MCP client on HTTP. */
public final class HttpAgent implements Agent {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public final Map<String, String> headers =
            new HashMap<>(Map.of("Content-Type", "application/json", "Accept", "application/json, text/event-stream"));
    private final URI endpoint;
    private int lastId;

    public HttpAgent(URI endpoint, String token) {
        this.endpoint = endpoint;
        headers.put("Authorization", "Bearer " + token);
    }

    public HttpAgent initialize() throws Exception {
        HttpResponse<String> response = post("initialize", Json.handshake("test", "2025-11-25"));
        headers.put(
                "Mcp-Session-Id",
                response.headers().firstValue("Mcp-Session-Id").orElseThrow());
        return this;
    }

    public HttpResponse<String> post(String method, JsonObject params) throws Exception {
        return send("POST", Json.request(++lastId, method, params).toString());
    }

    public HttpResponse<String> send(String verb, String body) throws Exception {
        return CLIENT.send(request(verb, body), HttpResponse.BodyHandlers.ofString());
    }

    /** Returns once the response has begun. Closing the lines drops the connection. */
    public Stream<String> open(String verb, String body) throws Exception {
        return CLIENT.send(request(verb, body), HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    public Reply call(JsonObject params) throws Exception {
        return Reply.of(request("tools/call", params));
    }

    @Override
    public Reply call(String tool, Object... arguments) throws Exception {
        return call(Json.object("name", tool, "arguments", Json.object(arguments)));
    }

    @Override
    public JsonObject request(String method, JsonObject params) throws Exception {
        return Json.parse(post(method, params).body().replaceFirst("(?s)^[^{]*", ""));
    }

    private HttpRequest request(String verb, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoint)
                .timeout(Child.PATIENCE)
                .method(verb, HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        return request.build();
    }
}
