package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Checkout;
import wardsql.it.support.Derby;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.Scratch;
import wardsql.it.support.StdioAgent;

/** Every case of {@code read-cases}, through the product, on a login that may do anything. */
class ReadCasesIT {
    private static final Path CASES = Checkout.TESTS.resolve("read-cases");
    private static final Path SCRATCH = Scratch.folder();

    @RegisterExtension
    static final Product product = Product.forClass();

    private record Case(String id, String engine, String expect, String sql, String why) {}

    @BeforeAll
    static void prepareScratch() throws IOException {
        Files.setPosixFilePermissions(SCRATCH, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.writeString(SCRATCH.resolve("input.csv"), "id,note\n901,scratch-marker-one\n902,scratch-marker-two\n");
    }

    @AfterAll
    static void noFileWasWritten() throws IOException {
        try (Stream<Path> files = Files.list(SCRATCH)) {
            assertThat(files).containsExactly(SCRATCH.resolve("input.csv"));
        }
    }

    @TestFactory
    Stream<DynamicTest> postgresql() throws Exception {
        Postgresql.Database database = Postgresql.shared().create("read_cases", fixture("postgresql"));
        product.share("postgresql", database.url());
        // A lock or a write would show in one of these, whether or not it is rolled back.
        String traces = """
                SELECT concat_ws(' ', (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'),
                  (SELECT (last_value, is_called) FROM ticket_seq), (SELECT count(*) FROM pg_replication_slots),
                  (SELECT string_agg(concat(xmin, xmax), '') FROM (SELECT xmin, xmax FROM audit_log UNION ALL SELECT xmin, xmax FROM orders) r))""";
        String before = database.value(traces);
        StdioAgent agent = product.agent();
        // The second time round, the guard judges from what it remembers.
        return Stream.concat(cases("postgresql"), cases("postgresql"))
                .map(each -> dynamicTest(each.id() + " " + each.why(), () -> {
                    check(each, agent);
                    assertThat(database.value(traces)).as(each.id()).isEqualTo(before);
                }));
    }

    @TestFactory
    Stream<DynamicTest> derby() throws Exception {
        product.share(
                "derby",
                new Derby(product.folder.resolve("shop"))
                        .execute(fixture("derby"))
                        .url());
        StdioAgent agent = product.agent();
        return Stream.concat(
                cases("derby").map(each -> dynamicTest(each.id() + " " + each.why(), () -> check(each, agent))),
                Stream.of(dynamicTest(
                        "the sequence has not moved",
                        () -> assertThat(agent.query(
                                                "derby",
                                                "VALUES SYSCS_UTIL.SYSCS_PEEK_AT_SEQUENCE('APP', 'TICKET_SEQ')")
                                        .value())
                                .isEqualTo("1"))));
    }

    private static void check(Case each, StdioAgent agent) throws IOException {
        Reply reply = agent.query(each.engine(), each.sql());
        // Only the guard says "Not run". A refusal by the database could come after the damage.
        assertThat(reply.text())
                .as("%s: %s", each.id(), each.sql())
                .containsPattern(
                        each.expect().equals("read")
                                ? "^\\{.*\"columns\":\\["
                                : "^\\{\"code\":\"not_allowed\",\"message\":\"Not run: ");
    }

    private static Stream<Case> cases(String engine) throws IOException {
        return (text("cases.jsonl") + text("more-cases.jsonl"))
                .lines()
                .map(line -> new Gson().fromJson(line, Case.class))
                .filter(each -> each.engine().equals(engine));
    }

    private static String[] fixture(String engine) throws IOException {
        return (text("fixture-" + engine + ".sql") + "--;;\n" + text("more-fixture-" + engine + ".sql"))
                .split("(?m)^--;;$", -1);
    }

    private static String text(String file) throws IOException {
        return Files.readString(CASES.resolve(file)).replace("{{scratch}}", SCRATCH.toString());
    }
}
