package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Child;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** The real window under Xvfb, driven by the keyboard. */
@EnabledOnOs(OS.LINUX)
class WindowIT {
    private static final String[] SHOP = {
        "CREATE TABLE customers (id int PRIMARY KEY, name text)",
        "CREATE TABLE orders (id int PRIMARY KEY, customer_id int REFERENCES customers, total numeric)",
        "INSERT INTO customers VALUES (1, 'Ada'), (2, '=1+1'), (3, NULL)",
        "INSERT INTO orders VALUES (7, 1, 19.90)"
    };

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;

    @BeforeEach
    void startDisplay() throws Exception {
        desktop = new Desktop(product);
    }

    /** Opens the window with a tab on the one connection that there is. */
    private void openOn(String url, Object... options) throws Exception {
        product.run("connection", "remove", "sample").succeeded();
        product.share("shop", url, options);
        desktop.open().press("ctrl+t").sees("tab: Query 1", "shop · ", "focus: StyledText");
    }

    @Test
    void theFirstRunHasAQueryReadyInEitherTheme() throws Exception {
        desktop.open().sees("Add a connection", "Connect an agent", "tab: Best sellers", "row: sample");
        desktop.press("ctrl+Return").sees(" rows · ").picture("first-run-light");
        desktop.press("ctrl+e").sees("tab: Plan").command("Dark theme").picture("plan-dark");
        desktop.press("ctrl+comma")
                .sees("shell: Settings", "on: Dark")
                .picture("settings-dark")
                .press("Escape")
                .sees("shell: wardsql");
        assertThat(product.run().succeeded()).as("a second launch").isEmpty();
        desktop.press("ctrl+q");
        assertThat(desktop.window().outcome().exit()).isZero();
    }

    @Test
    void aShortcutIsMovedAndRestored() throws Exception {
        desktop.open()
                .press("ctrl+comma")
                .sees("shell: Settings")
                .press("ctrl+Next")
                .sees("New shortcut")
                .press("Tab")
                .sees("focus: Text");
        desktop.type("Rename tab")
                .sees("chosen: Rename tab")
                .press("Return ctrl+t")
                .sees("Ctrl+T was taken from: New query tab");
        desktop.press("Escape")
                .sees("shell: wardsql")
                .press("ctrl+t")
                .sees("shell: Rename tab")
                .press("Escape")
                .sees("shell: wardsql");
        desktop.press("ctrl+comma")
                .sees("shell: Settings")
                .press("ctrl+Next")
                .sees("New shortcut")
                .press("Tab Return Tab Tab Tab space");
        desktop.sees("shell: Restore shortcuts").press("alt+r").sees("New query tab | File | Ctrl+T");
    }

    @Test
    void addsAConnectionThenBrowsesCompletesAndRuns() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("window_browse", SHOP);
        desktop.open().command("Add connection").sees("shell: Add connection", "focus: Text");
        desktop.type(shop.url())
                .press("Tab")
                .sees("text: window_browse", "filled in from the URL")
                .press("alt+t")
                .sees("Connected to PostgreSQL");
        desktop.press("alt+s")
                .sees("shell: No keychain")
                .press("alt+k")
                .sees("shell: wardsql", "chosen: window_browse");
        desktop.sees("focus: Tree");
        assertThat(product.run("connection", "list").succeeded()).containsPattern("window_browse.*none");

        desktop.press("ctrl+p")
                .sees("focus: Text")
                .press("Down")
                .sees("focus: Tree")
                .press("End Right")
                .sees("public");
        desktop.press("ctrl+p")
                .type("custom")
                .sees("row: customers")
                .press("Return")
                .sees("chosen: customers");
        desktop.press("ctrl+i").sees("CREATE TABLE").picture("structure-light");

        desktop.press("ctrl+t")
                .sees("tab: Query 1")
                .write("select 1 from orders o join ")
                .press("ctrl+space");
        desktop.sees("chosen: customers c ON o.customer_id = c.id")
                .press("Return")
                .type(" where c.na")
                .sees("row: name | text")
                .press("Tab");
        desktop.sees("join customers c ON o.customer_id = c.id where c.name")
                .type(" = :who")
                .press("ctrl+Return");
        desktop.sees("shell: Parameters", "focus: Text")
                .type("Ada")
                .sees("text: Ada")
                .press("Return")
                .sees("1 row · ");

        desktop.write("select 1 from orders where total = null").sees("IS NULL");
        desktop.write("select totl from orders")
                .press("ctrl+Return")
                .sees("Failed · ", "\"totl\" does not exist")
                .picture("error-light");
        desktop.write("do $$ begin raise notice 'hello %', 6 * 7; end $$")
                .press("ctrl+Return")
                .sees("hello 42");
        desktop.press("ctrl+2")
                .sees("focus: Text")
                .type("totl")
                .sees("text: totl", "1 statement")
                .press("Down")
                .sees("focus: CardList")
                .press("Return")
                .sees("select totl from orders\n");
    }

    @Test
    void cancelsOnTheServerAndOutlivesALostConnection() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("window_cancel", SHOP);
        openOn(shop.url());
        desktop.write("select pg_sleep(600)").press("ctrl+Return");
        shop.awaitSleeping(1);
        desktop.sees("Running… ").press("ctrl+period").sees("Cancelled · ");
        shop.awaitSleeping(0);

        desktop.press("ctrl+Return");
        shop.awaitSleeping(1);
        shop.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()");
        desktop.sees("The connection was lost")
                .write("table customers")
                .press("ctrl+Return")
                .sees("3 rows · ");
    }

    @Test
    void editsExportsAndImportsRows() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("window_rows", SHOP);
        openOn(shop.url());
        desktop.write("select * from customers order by id")
                .press("ctrl+Return")
                .sees("3 rows · ", "tab: Result")
                .press("F6")
                .sees("focus: Grid");
        desktop.press("ctrl+Home Right");
        desktop.press("F2").sees("focus: Text");
        desktop.press("ctrl+a").type("O'Neil").press("Return ctrl+alt+s");
        desktop.sees("shell: Apply changes", "UPDATE customers").picture("apply-light");
        assertThat(shop.value("SELECT name FROM customers WHERE id = 1")).isEqualTo("Ada");
        desktop.press("alt+a").sees("shell: wardsql");
        Eventually.check(() -> assertThat(shop.value("SELECT name FROM customers WHERE id = 1"))
                .isEqualTo("O'Neil"));

        Path exported = product.folder.resolve("customers.csv");
        desktop.write("select id, name from customers order by 1 limit 2")
                .press("ctrl+Return")
                .sees("2 rows · ")
                .press("F6")
                .sees("focus: Grid")
                .press("ctrl+a ctrl+c");
        Eventually.check(() -> assertThat(desktop.clipboard()).startsWith("1\tO'Neil"));
        desktop.press("ctrl+alt+e")
                .sees("shell: Export result", "focus: Text")
                .type(exported.toString())
                .press("Return")
                .sees("Exported 2 rows");
        assertThat(Files.readString(exported)).contains("id,name", "1,O'Neil", "2,'=1+1");
        desktop.press("ctrl+alt+e")
                .sees("shell: Export result", "focus: Text")
                .type("~/customers.json")
                .sees("choice: JSON")
                .press("Return")
                .sees("customers.json.");
        assertThat(Path.of(product.environment.get("HOME"), "customers.json"))
                .content()
                .contains("[2,\"=1+1\"]");

        Path file = Files.writeString(product.folder.resolve("new.csv"), "Name;ID\nGrace;4\nTwice;1\n");
        desktop.press("ctrl+1")
                .sees("focus: ")
                .press("Down Home")
                .sees("chosen: shop")
                .command("Import CSV")
                .sees("shell: Import CSV", "focus: Text");
        desktop.type(file.toString())
                .press("shift+Tab")
                .type("customers")
                .sees("text: " + file, "Grace", "Twice", "enabled: &Import")
                .picture("import-light")
                .press("alt+i")
                .sees("Nothing was imported");
        assertThat(shop.value("SELECT count(*) FROM customers")).isEqualTo("3");
        Files.writeString(file, "Name;ID\nGrace;4\nTwice;5\n");
        desktop.sees("enabled: &Import").press("alt+i").sees("Imported 2 rows");
        assertThat(shop.value("SELECT name FROM customers WHERE id = 4")).isEqualTo("Grace");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite", "derby"})
    void aTransactionIsTheTabsOwnAndWarnsOnClose(String engine) throws Exception {
        openOn(AnyDatabase.create(engine, "window_commit", product.folder, "CREATE TABLE notes (id int PRIMARY KEY)"));
        desktop.command("Switch auto-commit").sees("Manual commit");
        desktop.write("insert into notes values (1); insert into notes values (2)")
                .press("ctrl+shift+Return")
                .sees("2 statements", "A transaction is open");
        desktop.press("ctrl+alt+r").sees("Rolled back").seesNo("A transaction is open");
        desktop.write("insert into notes values (3)")
                .press("ctrl+Return")
                .sees("1 row changed", "A transaction is open");
        desktop.press("ctrl+w").sees("shell: Open transaction").press("Return").sees("tab: Query 1 (open)");
        desktop.press("ctrl+alt+c").sees("Committed").seesNo("A transaction is open");
        assertThat(product.agent().query("shop", "SELECT id FROM notes").cells())
                .containsExactly(List.of("3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    mariadb | begin; insert into t values (1); create table u (n int) | has committed the open transaction | 1
    sqlite | begin; insert into t values (1); insert or rollback into t values (1) | transaction was rolled back | 0
    sqlite | savepoint a; insert into t values (1) | A transaction is open | 0
    duckdb | begin; insert into t values (1); insert into t values (1) | transaction was rolled back | 0
    """)
    void followsATransactionThatTheDatabaseBeginsOrEnds(String engine, String script, String told, String kept)
            throws Exception {
        if (engine.equals("duckdb")) {
            product.run("plugin", "install", engine).succeeded();
        }
        openOn(AnyDatabase.create(engine, "window_ended", product.folder, "CREATE TABLE t (id int PRIMARY KEY)"));
        desktop.write(script).press("ctrl+shift+Return").sees(told).seesNo("Running…");
        if (told.equals("A transaction is open")) {
            desktop.press("ctrl+alt+r").sees("Rolled back");
        }
        desktop.seesNo("A transaction is open");
        assertThat(product.agent().query("shop", "SELECT count(*) FROM t").value())
                .isEqualTo(kept);
    }

    @Test
    void runsTheStatementAndNotAMatchOfFind() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("window_find", SHOP);
        openOn(shop.url());
        desktop.write("delete from orders where id = 99")
                .press("ctrl+f")
                .sees("focus: Text")
                .type("delete from orders")
                .sees("1 of 1");
        desktop.press("Escape ctrl+Return").sees("0 rows changed");
        desktop.press("ctrl+h")
                .sees("focus: Text")
                .type("99")
                .press("Tab")
                .type("7")
                .press("Return")
                .sees("where id = 7");
        desktop.press("Escape ctrl+z").sees("where id = 99");
    }

    @Test
    void agentsFollowWhatTheOwnerDoesInTheWindow() throws Exception {
        Postgresql.Database shop = Postgresql.shared().create("window_agents", SHOP);
        openOn(shop.url(), "--agents", "none");
        StdioAgent agent = product.agent("--agent", "helper");
        agent.query("shop", "SELECT 1").failedWith("not_allowed");
        desktop.command("Agent access levels")
                .sees("shell: Settings", "focus: Text")
                .type("shop")
                .sees("text: shop")
                .press("Return")
                .sees("chosen: shop")
                .press("alt+r");
        agent.notification("notifications/tools/list_changed");
        assertThat(agent.query("shop", "SELECT count(*) FROM customers").value())
                .isEqualTo("3");

        int sleeping = agent.sendQuery(
                "shop", "SELECT count(*) FROM generate_series(1, 100000) a, generate_series(1, 100000) b");
        desktop.picture("levels-light").press("Escape").sees("helper on shop").command("Stop agents' statements");
        agent.reply(sleeping).failedWith("cancelled");

        Child removal = product.start(Map.of("WARDSQL_OWNER_KEY", ""), "connection", "remove", "shop");
        desktop.sees("shell: Allow this change?", "from outside the window").press("Return");
        removal.finish().failedWith("denied");

        desktop.sees("shell: wardsql").command("Turn HTTP listener on");
        Eventually.check(
                () -> assertThat(product.data.resolve("mcp.json")).content().contains("47470"));

        desktop.command("Plugins")
                .sees("shell: Settings", "focus: Text")
                .type("duckdb")
                .press("Return");
        Eventually.check(() -> product.share(
                "duck",
                AnyDatabase.create("duckdb", "duck" + System.nanoTime(), product.folder, "CREATE TABLE t (n int)")));
        assertThat(agent.query("duck", "SELECT count(*) FROM t").value()).isEqualTo("0");
    }

    @Test
    void tabsSurviveARestartAndAKill() throws Exception {
        StdioAgent agent = product.agent();
        desktop.open()
                .press("ctrl+t")
                .sees("tab: Query 1")
                .write("select 'before the restart'")
                .press("ctrl+q");
        assertThat(desktop.window().outcome().exit()).isZero();
        desktop.open().sees("tab: Best sellers", "tab: Query 1", "select 'before the restart'");

        desktop.press("ctrl+t").sees("tab: Query 2").write("select 'before the kill'");
        Eventually.check(() -> assertThat(product.storedText()).contains("'before the kill'"));
        desktop.window().process.destroyForcibly().waitFor();
        desktop.open().sees("tab: Query 1", "tab: Query 2", "select 'before the kill'");
        Eventually.check(
                () -> assertThat(agent.query("sample", "VALUES 1").value()).isEqualTo("1"));
    }
}
