package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Checkout;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** Results against the JSON Schema that the specification publishes for each revision. */
class McpSchemaIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    @ParameterizedTest
    @ValueSource(strings = {"2025-06-18", "2025-11-25", Json.STATELESS})
    void resultsFitTheSchema(String revision) throws Exception {
        JsonObject schema = Json.parse(Files.readString(Checkout.outsideData("mcp-schema/" + revision + ".json")));
        product.addFixtures();
        StdioAgent agent = product.agentWithoutHandshake();
        boolean stateless = revision.equals(Json.STATELESS);
        record Exchange(String method, JsonObject params, String type) {}
        for (Exchange exchange : List.of(
                stateless
                        ? new Exchange("server/discover", Json.object(), "DiscoverResult")
                        : new Exchange("initialize", Json.handshake("test", revision), "InitializeResult"),
                new Exchange("tools/list", Json.object(), "ListToolsResult"),
                new Exchange("tools/call", Json.query("sample", "VALUES 1"), "CallToolResult"),
                new Exchange("tools/call", Json.query("sample", "DROP TABLE orders"), "CallToolResult"),
                new Exchange("tools/call", Json.object("name", "test_multiple_content_types"), "CallToolResult"),
                new Exchange("resources/list", Json.object(), "ListResourcesResult"),
                new Exchange("resources/templates/list", Json.object(), "ListResourceTemplatesResult"),
                new Exchange("resources/read", Json.object("uri", "test://static-binary"), "ReadResourceResult"),
                new Exchange("prompts/list", Json.object(), "ListPromptsResult"),
                new Exchange("prompts/get", Json.object("name", "test_prompt_with_image"), "GetPromptResult"),
                new Exchange(
                        "completion/complete",
                        Json.object(
                                "ref",
                                Json.object("type", "ref/prompt", "name", "test_prompt_with_arguments"),
                                "argument",
                                Json.object("name", "arg1", "value", "a")),
                        "CompleteResult"))) {
            JsonObject response =
                    agent.request(exchange.method(), stateless ? Json.stateless(exchange.params()) : exchange.params());
            JsonObject ofType = schema.deepCopy();
            ofType.addProperty("$ref", "#/" + (schema.has("$defs") ? "$defs/" : "definitions/") + exchange.type());
            var validator = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(ofType.toString());
            assertThat(validator.validate(Json.at(response, "result").toString(), InputFormat.JSON))
                    .as(exchange.method())
                    .isEmpty();
            assertThat(validator.validate("{}", InputFormat.JSON)).isNotEmpty();
        }
    }
}
