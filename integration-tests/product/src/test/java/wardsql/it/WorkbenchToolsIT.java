package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** Running work, snippets and settings, with no window. Every agent here has the owner key in its environment. */
class WorkbenchToolsIT {
    @RegisterExtension
    static final Product PRODUCT = Product.forClass();

    private static Postgresql.Database database;
    private static StdioAgent agent;
    private static StdioAgent limited;

    @BeforeAll
    static void start() throws Exception {
        agent = PRODUCT.agent();
        database = Postgresql.shared().create("workbench", "CREATE TABLE items (id int PRIMARY KEY)");
        PRODUCT.share("shop", database.url(), "--agents", "write", "--profile", "staging");
        PRODUCT.share("live", database.url(), "--profile", "production");
        PRODUCT.share("secret", database.url(), "--agents", "none");
        limited = PRODUCT.agent("--connection", "shop");
    }

    private static Reply set(StdioAgent who, String name, String value) throws Exception {
        return who.call("settings", "name", name, "value", value);
    }

    private static Reply get(StdioAgent who, String name) throws Exception {
        return who.call("settings", "name", name);
    }

    @Test
    void anAgentListsAndCancelsOnlyItsOwnWork() throws Exception {
        int call = agent.sendQuery("shop", "SELECT pg_sleep(600)");
        database.awaitSleeping(1);
        String handle = agent.call("execute", "connection", "shop", "sql", "BEGIN")
                .page()
                .get("transaction")
                .getAsString();
        Reply running = agent.call("running");
        assertThat(running.cells())
                .extracting(row -> row.get(3))
                .containsExactly("SELECT pg_sleep(600)", "open transaction");

        assertThat(limited.call("running").rows()).isEmpty();
        limited.call("running", "cancel", running.value()).failedWith("expired");
        limited.call("running", "cancel", handle).failedWith("expired");

        agent.call("running", "cancel", running.value()).page();
        agent.reply(call).failedWith("cancelled", "You cancelled");
        database.awaitSleeping(0);
        agent.call("running", "cancel", handle).page();
        agent.query("shop", "SELECT 1", "transaction", handle).failedWith("expired", "you cancelled");
    }

    @Test
    void snippetsOfOtherConnectionsAreInvisibleAndNoneIsLostUnasked() throws Exception {
        agent.call("snippets", "name", "top", "connection", "live", "text", "SELECT 'live'")
                .page();
        limited.call("snippets", "name", "top", "text", "SELECT 1").page();
        limited.call("snippets", "name", "top", "rename", "best").page();
        assertThat(agent.call("snippets").lines()).containsExactly(" | best | SELECT 1", "live | top | SELECT 'live'");
        assertThat(limited.call("snippets").lines()).containsExactly(" | best | SELECT 1");
        assertThat(limited.call("snippets", "name", "top", "connection", "live"))
                .isEqualTo(limited.call("snippets", "name", "top", "connection", "absent"));

        limited.call("snippets", "name", "best", "text", "SELECT 2").failedWith("denied");
        limited.call("snippets", "name", "best", "delete", true).failedWith("denied");
        limited.call("snippets", "delete", true).failedWith("invalid_argument");
        assertThat(limited.call("snippets", "name", "best").lines()).containsExactly(" | best | SELECT 1");
    }

    @Test
    void appearanceTakesOnlyKnownNamesAndValues() throws Exception {
        set(agent, "appearance/theme", "dark").page();
        set(agent, "appearance/font_size", "2").failedWith("invalid_argument", "8 to 32");
        set(agent, "appearance/font", "Wingdings").failedWith("invalid_argument", "monospaced");
        set(agent, "appearance/settings.http", "on").failedWith("invalid_argument");
        assertThat(get(agent, "appearance").cells())
                .extracting(row -> row.get(1))
                .containsExactly("dark", "", "");
        get(agent, "shortcut").failedWith("not_allowed", "window");
    }

    @Test
    void aFolderShowsAndMovesOnlyTheCallersConnections() throws Exception {
        set(agent, "connection/shop/folder", "Work").page();
        set(agent, "connection/live/folder", "Work").page();
        assertThat(get(limited, "folder").text() + get(limited, "connection").text())
                .contains("Work")
                .doesNotContain("live", "secret");
        set(limited, "folder/Work", "Mine").page();
        set(limited, "folder/Mine", "").failedWith("denied");
        assertThat(get(agent, "folder").cells())
                .extracting(row -> row.get(0) + " " + row.get(1))
                .containsExactly("folder/Mine shop", "folder/Work live");
        for (String part : List.of("folder", "name", "profile", "password", "level")) {
            Reply hidden = set(agent, "connection/secret/" + part, "x");
            hidden.failedWith("not_exposed");
            assertThat(hidden).isEqualTo(set(agent, "connection/absent/" + part, "x"));
        }
    }

    @Test
    void aProfileIsCopiedAndTightened() throws Exception {
        PRODUCT.share("report", database.url(), "--agents", "write");
        set(agent, "profile/frozen", "development").page();
        set(agent, "profile/frozen", "staging").failedWith("conflict");
        set(agent, "profile/frozen/timeout", "5").page();
        set(agent, "connection/report/profile", "frozen").page();
        set(limited, "profile/frozen/read_only", "true").failedWith("denied");
        set(agent, "profile/frozen/read_only", "true").page();
        agent.call("execute", "connection", "report", "sql", "INSERT INTO items VALUES (1)")
                .failedWith("not_allowed");

        set(agent, "profile/frozen/read_only", "false").failedWith("not_allowed", "wardsql profile set frozen");
        set(agent, "connection/report/profile", "staging").failedWith("not_allowed");
        set(agent, "profile/frozen", "").failedWith("conflict", "in use");
        set(agent, "profile/spare", "frozen").page();
        set(agent, "profile/spare", "").failedWith("denied");
    }

    @ParameterizedTest
    @CsvSource({
        "connection/live/level, write",
        "connection/live/host, localhost",
        "connection/live/timeout, 600",
        "connection/live/password, admin-secret",
        "connection/live/profile, staging",
        "connection/shop/profile, development",
        "connection/shop, ''",
        "profile/production/confirms, drop",
        "profile/production/timeout, 31",
        "profile/production/lock_timeout, 6",
        "profile/production, ''",
        "agents_add_connections, allow",
        "window_screenshots, on",
        "settings.http, on",
        "terminal/shell, /bin/sh",
        "engine/duckdb, installed"
    })
    void looseningIsRefusedWithNobodyAsked(String name, String value) throws Exception {
        String before = Files.readString(PRODUCT.data.resolve("connections.json"));
        set(agent, name, value).failedWith("not_allowed", "wardsql ");
        assertThat(PRODUCT.data.resolve("connections.json")).hasContent(before);
    }

    @Test
    void callIsNoOwnerEither() throws Exception {
        PRODUCT.run("call", "settings", Json.object("name", "profile/staging/confirms", "value", ""))
                .failedWith("not_allowed");
    }

    @Test
    void enginesAreListedWithTheirFields() throws Exception {
        assertThat(get(agent, "engine").lines())
                .anyMatch(line -> line.startsWith("engine/sqlite/file | required | "))
                .anyMatch(line -> line.startsWith("engine/postgresql/sslkey | optional, the owner's"));
    }
}
