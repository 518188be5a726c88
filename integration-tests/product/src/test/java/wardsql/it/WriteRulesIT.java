package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Child;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Mysql;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StandInApprover;
import wardsql.it.support.StdioAgent;

/**
 * Level × profile × kind of statement × route, on real databases, with {@link StandInApprover} for the owner. The command line
 * starts a process for each call, so it gets one kind of each row in turn, and all of them with {@code --full}.
 */
@EnabledOnOs(OS.LINUX)
class WriteRulesIT {
    /**
     * {@code runs}: unasked. {@code asks}: nothing changes if the owner denies it, and it is applied if the owner approves.
     * {@code no}: refused, and nobody is asked. {@code hidden}: as if there were no such connection. {@code toast}: refused, but
     * in a tab the owner is asked to run it.
     */
    private static final String RULES = """
        level    profile      READ    WRITE   DDL     NO_WHERE  DROP    TRUNCATE  OUTSIDE  UNKNOWN  UNLEXABLE
        write    development  runs    runs    runs    asks      asks    asks      asks     asks     no
        write    production   runs    asks    asks    asks      asks    asks      asks     asks     no
        write    frozen       runs    no      no      no        no      no        no       no       no
        write    unattended   runs    runs    runs    runs      runs    runs      asks     asks     no
        confirm  development  runs    asks    asks    asks      asks    asks      asks     asks     no
        confirm  production   runs    asks    asks    asks      asks    asks      asks     asks     no
        confirm  frozen       runs    no      no      no        no      no        no       no       no
        confirm  unattended   runs    asks    asks    asks      asks    asks      asks     asks     no
        read     development  runs    no      no      no        no      no        no       no       no
        read     production   runs    no      no      no        no      no        no       no       no
        read     frozen       runs    no      no      no        no      no        no       no       no
        read     unattended   runs    no      no      no        no      no        no       no       no
        schema   development  toast   no      no      no        no      no        no       no       no
        schema   production   toast   no      no      no        no      no        no       no       no
        schema   frozen       toast   no      no      no        no      no        no       no       no
        schema   unattended   toast   no      no      no        no      no        no       no       no
        none     development  hidden  hidden  hidden  hidden    hidden  hidden    hidden   hidden   hidden
        none     production   hidden  hidden  hidden  hidden    hidden  hidden    hidden   hidden   hidden
        none     frozen       hidden  hidden  hidden  hidden    hidden  hidden    hidden   hidden   hidden
        none     unattended   hidden  hidden  hidden  hidden    hidden  hidden    hidden   hidden   hidden
        """;

    private static final String FILL = "INSERT INTO items VALUES (1, 10), (2, 20)";
    private static final String SPARE = "CREATE TABLE spare (n int)";
    private static final String BUMP = "UPDATE items SET n = n + 1 WHERE id = 1";
    private static final String UNBUMP = "UPDATE items SET n = 10 WHERE id = 1";

    @RegisterExtension
    static final Product PRODUCT = Product.forClass();

    private static Desktop desktop;
    private static StdioAgent agent;

    private String engine;
    private Connection direct;
    private String tab;
    private int revision;

    private enum Route {
        TOOL,
        TAB,
        PLUGIN,
        COMMAND_LINE
    }

    /** A statement, and what undoes it. */
    private record Sample(String sql, String undo) {}

    @BeforeAll
    static void start() throws Exception {
        desktop = new Desktop(PRODUCT).open();
        PRODUCT.run("plugin", "install", StandInApprover.pack(PRODUCT.folder.resolve("stand-in.jar")))
                .succeeded();
        Files.write(PRODUCT.data.resolve(StandInApprover.REQUESTS), new byte[0]);
        PRODUCT.run("profile", "add", "frozen", "--read-only").succeeded();
        PRODUCT.run("profile", "add", "unattended", "--waive", "write,definition,no_where,truncate,drop")
                .succeeded();
        // It keeps every tool on offer, so that what refuses is the gate.
        PRODUCT.share("other", AnyDatabase.create("sqlite", "other", PRODUCT.folder, SPARE), "--agents", "write");
        agent = PRODUCT.agent();
        Eventually.check(() -> assertThat(agent.tools()).contains("run_tab", "any_sql"));
    }

    private Optional<Sample> sample(String kind) {
        return Optional.ofNullable(
                switch (kind) {
                    case "READ" -> new Sample("SELECT n FROM items WHERE id = 2", "");
                    case "WRITE" -> new Sample(BUMP, UNBUMP);
                    case "DDL" -> new Sample("CREATE TABLE made (n int)", "DROP TABLE made");
                    case "NO_WHERE" -> new Sample("DELETE FROM items", FILL);
                    case "DROP" -> new Sample("DROP TABLE spare", SPARE);
                    case "TRUNCATE" -> engine.equals("sqlite") ? null : new Sample("TRUNCATE TABLE items", FILL);
                    case "OUTSIDE" ->
                        engine.equals("sqlite")
                                ? new Sample("VACUUM INTO '" + copy() + "'", "SELECT 1")
                                : new Sample("CREATE ROLE rules_role", "DROP ROLE rules_role");
                    case "UNKNOWN" ->
                        switch (engine) {
                            case "postgresql" -> new Sample("DO $$ BEGIN " + BUMP + "; END $$", UNBUMP);
                            case "mariadb" -> new Sample("CALL bump()", UNBUMP);
                            default -> new Sample("PRAGMA user_version = 7", "PRAGMA user_version = 0");
                        };
                    default -> new Sample("UPDATE items SET n = 'open", "");
                });
    }

    private static Path copy() {
        return PRODUCT.folder.resolve("copy.db");
    }

    /** All that any of the samples changes, read past wardsql. */
    private List<Object> state() throws SQLException {
        String further =
                switch (engine) {
                    case "postgresql" ->
                        "(SELECT count(*) FROM pg_tables WHERE schemaname = 'public'), (SELECT count(*) FROM pg_roles WHERE rolname = 'rules_role')";
                    case "mariadb" ->
                        "(SELECT count(*) FROM information_schema.tables WHERE table_schema = 'rules'), (SELECT count(*) FROM mysql.user WHERE user = 'rules_role')";
                    default -> "(SELECT count(*) FROM sqlite_master), (SELECT user_version FROM pragma_user_version)";
                };
        try (Statement statement = direct.createStatement();
                ResultSet row = statement.executeQuery("SELECT (SELECT sum(n) FROM items), " + further)) {
            row.next();
            return List.of(row.getLong(1), row.getLong(2), row.getLong(3), Files.exists(copy()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite"})
    void everyRouteIsJudgedAlike(String name) throws Exception {
        engine = name;
        PRODUCT.share(
                engine,
                AnyDatabase.create(
                        engine,
                        "rules",
                        PRODUCT.folder,
                        "CREATE TABLE items (id int PRIMARY KEY, n int)",
                        FILL,
                        SPARE,
                        engine.equals("mariadb") ? "CREATE PROCEDURE bump() " + BUMP : UNBUMP));
        JsonObject opened =
                agent.call("open_tab", "connection", engine, "sql", "").page();
        tab = opened.get("tab").getAsString();
        revision = opened.get("revision").getAsInt();
        List<List<String>> table =
                RULES.lines().map(line -> List.of(line.split(" +", -1))).toList();
        List<String> kinds = table.get(0).subList(2, table.get(0).size());
        try (Connection connection =
                switch (engine) {
                    case "postgresql" -> Postgresql.shared().database("rules").connect();
                    case "mariadb" -> Mysql.shared(engine).connect("rules");
                    default -> new FileDatabase(engine, PRODUCT.folder.resolve("sqlite_rules")).connect();
                }) {
            direct = connection;
            for (int number = 1; number < table.size(); number++) {
                List<String> row = table.get(number);
                PRODUCT.run("connection", "set", engine, "--agents", row.get(0), "--profile", row.get(1))
                        .succeeded();
                for (int column = 0; column < kinds.size(); column++) {
                    boolean commandLine = System.getenv("WARDSQL_TEST_FULL") != null
                            || column == (number + engine.length()) % kinds.size();
                    for (Route route : Route.values()) {
                        Optional<Sample> sample = sample(kinds.get(column));
                        if (sample.isPresent() && (commandLine || route != Route.COMMAND_LINE)) {
                            check(
                                    row.get(column + 2),
                                    route,
                                    sample.get(),
                                    String.join(
                                            " ",
                                            row.get(0),
                                            row.get(1),
                                            route.name(),
                                            sample.get().sql()));
                        }
                    }
                }
            }
        }
    }

    private void check(String rule, Route route, Sample sample, String what) throws Exception {
        boolean reads = sample.sql().startsWith("SELECT");
        switch (rule) {
            case "runs" ->
                assertThat(attempt(route, sample, "no", false)).as(what).isEqualTo(reads ? "read" : "ok, changed");
            case "asks" -> {
                assertThat(attempt(route, sample, "no", false)).as(what).isEqualTo("denied, asked");
                assertThat(attempt(route, sample, "yes", false)).as(what).isEqualTo("ok, asked, changed");
            }
            case "toast" ->
                assertThat(attempt(route, sample, "yes", route == Route.TAB))
                        .as(what)
                        .isEqualTo(route == Route.TAB ? "denied" : "not_allowed");
            case "hidden" ->
                assertThat(attempt(route, sample, "yes", false)).as(what).isEqualTo("not_exposed");
            default -> assertThat(attempt(route, sample, "yes", false)).as(what).isEqualTo("not_allowed");
        }
    }

    /** Tells what came of it, and puts the database back as it was. */
    private String attempt(Route route, Sample sample, String reason, boolean toast) throws Exception {
        Path requests = PRODUCT.data.resolve(StandInApprover.REQUESTS);
        long requestsBefore = Files.size(requests);
        List<Object> before = state();
        Reply reply = send(route, sample.sql(), reason, toast);
        String outcome = reply.isError()
                ? Json.parse(reply.text()).get("code").getAsString()
                : reply.text().contains("\"rows\":[[20]]") ? "read" : "ok";
        boolean changed = !state().equals(before);
        if (changed) {
            try (Statement statement = direct.createStatement()) {
                statement.execute(sample.undo());
            }
            Files.deleteIfExists(copy());
            assertThat(state()).isEqualTo(before);
        }
        return (outcome.equals("sql_error") ? reply.text() : outcome)
                + ", asked".repeat((int) (Files.size(requests) - requestsBefore))
                + (changed ? ", changed" : "");
    }

    private Reply send(Route route, String sql, String reason, boolean toast) throws Exception {
        boolean reads = sql.startsWith("SELECT");
        String tool = reads ? "query" : "execute";
        Object[] arguments = reads
                ? new Object[] {"connection", engine, "sql", sql}
                : new Object[] {"connection", engine, "sql", sql, "reason", reason};
        return switch (route) {
            case TOOL -> agent.call(tool, arguments);
            case PLUGIN -> agent.call("any_sql", "connection", engine, "sql", sql, "write", !reads, "reason", reason);
            case TAB -> inTab(sql, reason, toast);
            case COMMAND_LINE -> {
                // With the owner's key, which widens no call.
                Child.Outcome outcome = PRODUCT.run("call", tool, Json.object(arguments));
                yield outcome.exit() == 0
                        ? new Reply(outcome.out(), false)
                        : new Reply(outcome.err().substring(outcome.err().indexOf('{')), true);
            }
        };
    }

    private Reply inTab(String sql, String reason, boolean toast) throws Exception {
        Reply edit = agent.call("edit_tab", "tab", tab, "revision", revision, "text", sql);
        revision = edit.isError() ? revision : edit.page().get("revision").getAsInt();
        int call = agent.send(
                "tools/call",
                Json.object(
                        "name",
                        "run_tab",
                        "arguments",
                        Json.object("tab", tab, "revision", revision, "reason", reason)));
        if (toast) {
            desktop.sees("asks you to run")
                    .press("ctrl+shift+a")
                    .sees("focus: Button")
                    .press("Escape")
                    .seesNo("asks you to run");
        }
        return agent.reply(call);
    }
}
