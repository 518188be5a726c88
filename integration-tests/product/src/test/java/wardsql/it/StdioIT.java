package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Child;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** The protocol on stdio, which the conformance suite does not cover. */
class StdioIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private static int errorCode(JsonElement response) {
        return Json.at(response, "error.code").getAsInt();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void badMessagesGetAnErrorAndTheServerGoesOn(boolean throughAHost) throws Exception {
        if (throughAHost) {
            product.agent();
        }
        StdioAgent agent = product.agent();
        Map<String, Integer> codes = Map.of(
                "{\"jsonrpc\":",
                -32700,
                "[".repeat(100_000),
                -32700,
                "{'jsonrpc':'2.0'}",
                -32700,
                "42",
                -32600,
                "[]",
                -32600,
                "{\"jsonrpc\":\"2.0\",\"id\":{},\"method\":\"ping\"}",
                -32600,
                Json.request("big", "ping", Json.object("text", "x".repeat(20_000_000)))
                        .toString(),
                -32600);
        for (Map.Entry<String, Integer> bad : codes.entrySet()) {
            agent.child.type(bad.getKey() + "\n");
            assertThat(errorCode(agent.take(any -> true))).isEqualTo(bad.getValue());
        }
        assertThat(errorCode(agent.request("absent", Json.object()))).isEqualTo(-32601);
        assertThat(errorCode(agent.request("tools/call", Json.object("name", "absent"))))
                .isEqualTo(-32602);
        agent.call("query", "connection", "sample").failedWith("invalid_argument", "sql is missing");
        agent.query("sample", "VALUES 1", "rows", 5).failedWith("invalid_argument", "no argument rows");
        agent.child.type(Json.request(0, "tools/call", Json.query("sample", "VALUES 'half'"))
                        .toString()
                        .replace("half", "\\ud800")
                + "\n");
        agent.reply(0).failedWith("invalid_argument", "surrogate");
        agent.query("sample", "VALUES 1", "limit", 0).failedWith("invalid_argument", "1 or more");
        assertThat(agent.query("sample", "VALUES 1").value()).isEqualTo("1");
        assertThat(agent.child.finish()).isEqualTo(new Child.Outcome(0, "", ""));
    }

    @Test
    void idsComeBackAsTheyWereSent() throws Exception {
        StdioAgent agent = product.agent();
        for (String id : List.of("9007199254740993", "\"7\"", "\"a\\\"é\"", "-1")) {
            agent.child.type("\r\n{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"method\":\"ping\"}\r\n");
            assertThat(Json.at(agent.take(any -> true), "id")).hasToString(id);
        }
    }

    @Test
    void theStatelessEraNeedsNoHandshakeAndOpensNoDatabaseToBeDiscovered() throws Exception {
        StdioAgent agent = product.agentWithoutHandshake();
        assertThat(Json.at(agent.request("server/discover", Json.stateless(Json.object())), "result.supportedVersions")
                        .toString())
                .contains(Json.STATELESS, "2025-03-26");
        assertThat(product.data.resolve("sample")).doesNotExist();
        assertThat(Reply.of(agent.request("tools/call", Json.stateless(Json.query("sample", "VALUES 1"))))
                        .value())
                .isEqualTo("1");
        assertThat(errorCode(agent.request("tools/list", Json.object()))).isEqualTo(-32602);

        int listening = agent.send(
                "subscriptions/listen",
                Json.stateless(Json.object("notifications", Json.object("toolsListChanged", true))));
        agent.notification("notifications/subscriptions/acknowledged");
        product.run("connection", "set", "sample", "--agents", "none").succeeded();
        assertThat(agent.notification("notifications/tools/list_changed").toString())
                .contains("subscriptionId\":" + listening);
    }

    @Test
    void theOldestRevisionTakesBatches() throws Exception {
        StdioAgent agent = product.agentWithoutHandshake().initialize("test", "2025-03-26");
        agent.child.type(List.of(
                        Json.request("a", "ping", Json.object()),
                        Json.request("b", "tools/call", Json.query("sample", "VALUES 1")))
                + "\n");
        assertThat(agent.take(JsonElement::isJsonArray).getAsJsonArray())
                .extracting(response -> Json.at(response, "id").getAsString())
                .containsExactly("a", "b");
    }

    @Test
    void requestsThatArePipedInAreAllAnswered() throws Exception {
        Child child = product.start(Map.of(), "mcp");
        child.type(Json.request(1, "initialize", Json.handshake("script", "2025-11-25")) + "\n"
                + Json.request(2, "tools/call", Json.object("name", "list_connections")) + "\n");
        assertThat(child.finish().succeeded()).contains("sample");
    }

    @Test
    void everyBuiltInToolThatOnlyReadsSaysSo() throws Exception {
        assertThat(Json.at(product.agent().request("tools/list", Json.object()), "result.tools")
                        .getAsJsonArray())
                .filteredOn(tool -> !List.of("running", "settings", "snippets")
                        .contains(Json.at(tool, "name").getAsString()))
                .hasSize(10)
                .allSatisfy(tool -> assertThat(Json.at(tool, "annotations"))
                        .isEqualTo(Json.object(
                                "readOnlyHint",
                                true,
                                "destructiveHint",
                                false,
                                "idempotentHint",
                                true,
                                "openWorldHint",
                                false)));
    }
}
