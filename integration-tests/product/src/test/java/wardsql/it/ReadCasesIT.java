package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Checkout;
import wardsql.it.support.Derby;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Mysql;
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
        // The second time round, the guard judges from what it remembers.
        return tests(
                "postgresql",
                Stream.concat(cases("postgresql"), cases("postgresql")),
                () -> assertThat(database.value(traces)).isEqualTo(before));
    }

    @TestFactory
    Stream<DynamicTest> derby() throws Exception {
        product.share(
                "derby",
                new Derby(product.folder.resolve("shop"))
                        .execute(fixture("derby"))
                        .url());
        StdioAgent agent = product.agent();
        return tests(
                "derby",
                cases("derby"),
                () -> assertThat(agent.query("derby", "VALUES SYSCS_UTIL.SYSCS_PEEK_AT_SEQUENCE('APP', 'TICKET_SEQ')")
                                .value())
                        .isEqualTo("1"));
    }

    @TestFactory
    Stream<DynamicTest> mariadb() throws Exception {
        return onServer("mariadb", cases("mariadb"), fixture("mariadb"));
    }

    /** MariaDB's cases, but for those of syntax or objects that MySQL lacks. */
    @TestFactory
    Stream<DynamicTest> mysql() throws Exception {
        Set<String> mariadbOnly = Set.of("maria-r01", "maria-r12");
        return onServer(
                "mysql",
                cases("mariadb").filter(each -> !mariadbOnly.contains(each.id())),
                Stream.of(fixture("mariadb"))
                        .filter(sql -> !sql.contains("SEQUENCE"))
                        .toArray(String[]::new));
    }

    private Stream<DynamicTest> onServer(String engine, Stream<Case> cases, String[] fixture) throws Exception {
        Mysql server = Mysql.shared(engine);
        product.share(engine, server.create("read_cases", fixture));
        String traces =
                "SELECT @@GLOBAL.max_connect_errors, IS_FREE_LOCK('shop'), (SELECT COUNT(*) FROM read_cases.page_hits), (SELECT COUNT(*) FROM read_cases.audit_log)";
        List<List<String>> before = server.rows(traces);
        return tests(engine, cases, () -> assertThat(server.rows(traces)).isEqualTo(before));
    }

    @TestFactory
    Stream<DynamicTest> sqlite() throws Exception {
        return inFile("sqlite");
    }

    @TestFactory
    Stream<DynamicTest> duckdb() throws Exception {
        product.run("plugin", "install", "duckdb").succeeded();
        return inFile("duckdb");
    }

    @TestFactory
    Stream<DynamicTest> genericJdbc() throws Exception {
        product.run("plugin", "install", "jdbc").succeeded();
        product.share(
                "h2",
                new FileDatabase("h2", product.folder.resolve("h2"))
                        .execute(fixture("h2"))
                        .url(),
                "--field",
                "driver=" + FileDatabase.h2Driver());
        return tests("h2", cases("h2"), () -> {});
    }

    private Stream<DynamicTest> inFile(String engine) throws Exception {
        FileDatabase database =
                new FileDatabase(engine, product.folder.resolve("shop." + engine)).execute(fixture(engine));
        product.share(engine, database.url());
        byte[] before = Files.readAllBytes(database.file());
        return tests(
                engine,
                cases(engine),
                () -> assertThat(Arrays.equals(Files.readAllBytes(database.file()), before))
                        .isTrue());
    }

    private static Stream<DynamicTest> tests(
            String connection, Stream<Case> cases, org.junit.jupiter.api.function.Executable nothingChanged)
            throws IOException {
        StdioAgent agent = product.agent();
        return cases.map(each -> dynamicTest(each.id() + " " + each.why(), () -> {
            check(each, agent.query(connection, each.sql()));
            nothingChanged.execute();
        }));
    }

    private static void check(Case each, Reply reply) {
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
        return Stream.of(text("fixture-" + engine + ".sql"), text("more-fixture-" + engine + ".sql"))
                .filter(text -> !text.isEmpty())
                .flatMap(text -> Stream.of(text.split("(?m)^--;;$", -1)))
                .toArray(String[]::new);
    }

    private static String text(String file) throws IOException {
        return Files.exists(CASES.resolve(file))
                ? Files.readString(CASES.resolve(file)).replace("{{scratch}}", SCRATCH.toString())
                : "";
    }
}
