package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Checkout;
import wardsql.it.support.Child;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Product;

/** The official MCP conformance suite, on the product with the test bundle added. */
@Tag("conformance")
class ConformanceIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static String url;

    @BeforeAll
    static void serve() throws Exception {
        product.addFixtures();
        Child proxy = product.spawn(
                Map.of("TOKEN", product.token("suite")),
                "node",
                Checkout.TESTS.resolve("conformance/token-proxy.mjs"),
                product.serve().endpoint());
        Eventually.check(() -> assertThat(proxy.out()).endsWith("\n"));
        url = proxy.out().strip();
    }

    private static String suite(Object... options) throws Exception {
        return product.spawn(
                        Map.of(),
                        Stream.concat(
                                        Stream.of(Checkout.npmProgram("conformance"), "server", "--url", url),
                                        Stream.of(options))
                                .toArray())
                .finish()
                .succeeded();
    }

    /** The suite also fails if a scenario that is listed as an expected failure passes. */
    @ParameterizedTest
    @ValueSource(strings = {"2025-11-25", Json.STATELESS})
    void allPassesButSamplingRootsAndLogging(String revision) throws Exception {
        String report = suite(
                "--requirements",
                revision,
                "--expected-failures",
                Checkout.TESTS.resolve("conformance/left-out-" + revision + ".yml"));
        Files.writeString(Path.of("target", "conformance-" + revision + ".txt"), report);
        assertThat(report).contains("✓ tools-call-simple-text");
    }

    @Test
    void headersAreCheckedAgainstTheBody() throws Exception {
        assertThat(suite("--spec-version", Json.STATELESS, "--scenario", "http-header-validation"))
                .contains(" 0 failed");
    }
}
