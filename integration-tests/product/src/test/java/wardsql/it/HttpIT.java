package wardsql.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Child;
import wardsql.it.support.Eventually;
import wardsql.it.support.HttpAgent;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;

/** Tokens, sessions and limits on HTTP, which the conformance suite does not cover. */
class HttpIT {
    private static final String PING = Json.request(1, "ping", Json.object()).toString();

    @RegisterExtension
    static final Product product = Product.forClass();

    private static Postgresql.Database database;
    private static URI endpoint;
    private static String token;

    @BeforeAll
    static void serve() throws Exception {
        database = Postgresql.shared().create("http");
        product.share("pg", database.url());
        token = product.token("first");
        assertThat(product.data.resolve("mcp.json")).doesNotExist();
        endpoint = product.serve().endpoint();
    }

    private static HttpAgent agent() throws Exception {
        return new HttpAgent(endpoint, token).initialize();
    }

    @Test
    void everyRequestNeedsAToken() throws Exception {
        HttpAgent agent = agent();
        agent.headers.put("Authorization", "Bearer " + token + "x");
        assertThat(agent.send("POST", PING).statusCode()).isEqualTo(401);
        agent.headers.remove("Authorization");
        assertThat(agent.send("GET", "").statusCode()).isEqualTo(401);
        assertThat(product.storedText() + product.run("token", "list").succeeded())
                .doesNotContain(token);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Host: shop.example",
                "Host: localhost.example",
                "Host: localhost\r\nOrigin: https://shop.example",
                "Host: localhost\r\nOrigin: null"
            })
    void aForeignHostOrOriginIsForbidden(String headers) throws Exception {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), endpoint.getPort())) {
            socket.getOutputStream()
                    .write(("POST /mcp HTTP/1.1\r\n" + headers + "\r\nAuthorization: Bearer " + token
                                    + "\r\nContent-Length: 0\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 403");
        }
    }

    @Test
    void aTokenIsLimitedToItsConnectionsSessionsAndCursors() throws Exception {
        HttpAgent first = agent();
        HttpAgent second = new HttpAgent(endpoint, product.token("second", "--connection", "sample")).initialize();
        second.call(Json.query("pg", "SELECT 1")).failedWith("not_exposed");
        JsonObject fetch = Json.object(
                "name",
                "fetch",
                "arguments",
                Json.object(
                        "cursor",
                        first.call(Json.query("pg", "SELECT generate_series(1, 300)"))
                                .cursor()));
        second.call(fetch).failedWith("expired");
        assertThat(first.call(fetch).rows()).hasSize(100);
        second.headers.put("Mcp-Session-Id", first.headers.get("Mcp-Session-Id"));
        assertThat(second.send("POST", PING).statusCode()).isEqualTo(404);
    }

    @Test
    void revokingATokenEndsItsCalls() throws Exception {
        HttpAgent agent = new HttpAgent(endpoint, product.token("third")).initialize();
        try (Stream<String> events = agent.open(
                "POST",
                Json.request(5, "tools/call", Json.query("pg", "SELECT pg_sleep(100)"))
                        .toString())) {
            database.awaitSleeping(1);
            product.runWithoutKey("token", "revoke", "third").succeeded();
            database.awaitSleeping(0);
            assertThat(events).noneMatch(line -> line.startsWith("data"));
        }
        assertThat(agent.send("POST", PING).statusCode()).isEqualTo(401);
    }

    @Test
    void aCancelOrADroppedStatelessStreamStopsTheStatement() throws Exception {
        HttpAgent agent = agent();
        try (Stream<String> unused = agent.open(
                "POST",
                Json.request(5, "tools/call", Json.query("pg", "SELECT pg_sleep(100)"))
                        .toString())) {
            database.awaitSleeping(1);
            assertThat(agent.send(
                                    "POST",
                                    Json.object(
                                                    "jsonrpc",
                                                    "2.0",
                                                    "method",
                                                    "notifications/cancelled",
                                                    "params",
                                                    Json.object("requestId", 5))
                                            .toString())
                            .statusCode())
                    .isEqualTo(202);
            database.awaitSleeping(0);
        }
        agent.headers.putAll(
                Map.of("MCP-Protocol-Version", Json.STATELESS, "Mcp-Method", "tools/call", "Mcp-Name", "query"));
        try (Stream<String> unused = agent.open(
                "POST",
                Json.request(6, "tools/call", Json.stateless(Json.query("pg", "SELECT pg_sleep(100)")))
                        .toString())) {
            database.awaitSleeping(1);
        }
        database.awaitSleeping(0);
        assertThat(agent.call(Json.stateless(Json.query("pg", "SELECT 3, pg_sleep(1)")))
                        .value())
                .isEqualTo("3");
    }

    @Test
    void manySessionsAreOpenAtOnce() throws Exception {
        List<Callable<String>> calls = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            HttpAgent agent = agent();
            String sql = "SELECT " + i;
            calls.add(() -> agent.call(Json.query("pg", sql)).value());
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<String>> values = threads.invokeAll(calls);
        threads.shutdown();
        for (int i = 0; i < 100; i++) {
            assertThat(values.get(i).get()).isEqualTo(Integer.toString(i));
        }
    }

    @Test
    void aSessionHearsOfChangesUntilItIsDeleted() throws Exception {
        HttpAgent agent = agent();
        try (Stream<String> events = agent.open("GET", "")) {
            product.run("connection", "set", "sample", "--timeout", "29").succeeded();
            assertThat(events.filter(line -> line.startsWith("data"))
                            .findFirst()
                            .orElseThrow())
                    .contains("tools/list_changed");
        }
        assertThat(agent.send("DELETE", "").statusCode()).isEqualTo(200);
        assertThat(agent.send("POST", PING).statusCode()).isEqualTo(404);
    }

    @Test
    void badBodiesGetAProtocolErrorAndTheServerGoesOn() throws Exception {
        HttpAgent agent = agent();
        assertThat(agent.send("POST", "{").body()).contains("-32700");
        assertThat(agent.send("POST", "[".repeat(100_000)).body()).contains("-32700");
        HttpResponse<String> oversized = agent.send("POST", " ".repeat(5_000_000));
        assertThat(oversized.statusCode()).isEqualTo(413);
        assertThat(oversized.body()).contains("-32600");
        assertThat(agent.send("POST", PING).statusCode()).isEqualTo(200);
    }

    @Test
    void theDiscoveryFileLastsAsLongAsTheListenerAndABusyPortIsNamed() throws Exception {
        Map<String, String> elsewhere =
                Map.of("WARDSQL_HOME", product.folder.resolve("other").toString());
        product.start(elsewhere, "serve", "--port", endpoint.getPort())
                .finish()
                .failedWith("port " + endpoint.getPort(), "--port");

        Child server = product.start(elsewhere, "serve", "--port", 0);
        Path discovery = product.folder.resolve("other/mcp.json");
        Eventually.check(() -> assertThat(discovery).exists());
        assertThat(Files.readString(discovery))
                .matches("\\{\"version\":1,\"endpoint\":\"http://127.0.0.1:\\d+/mcp\",\"pid\":" + server.process.pid()
                        + "}\n");
        server.process.toHandle().destroy();
        server.outcome();
        assertThat(discovery).doesNotExist();
    }
}
