package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Checkout;
import wardsql.it.support.Child;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.ScriptedModel;
import wardsql.it.support.StdioAgent;

/** An agent at work in the real window, beside a user at the keyboard. */
@EnabledOnOs(OS.LINUX)
class EditorToolsIT {
    private static final String TOAST = "asks you to run a query";
    private static int databases;

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;
    private Postgresql.Database shop;
    private StdioAgent agent;
    private String tab;

    /** With one tab, which the agent has opened on the shop. */
    private void open(String level, String sql) throws Exception {
        shop = Postgresql.shared()
                .create(
                        "editor_tools_" + databases++,
                        "CREATE TABLE items (id int PRIMARY KEY, name text)",
                        "INSERT INTO items VALUES (1, 'oolong'), (2, 'sencha')");
        desktop = new Desktop(product).open();
        product.share("shop", shop.url(), "--agents", level);
        agent = product.agent("--agent", "claude");
        Eventually.check(() -> assertThat(agent.tools()).contains("run_tab"));
        tab = agent.call("open_tab", "connection", "shop", "sql", sql, "title", "Proposal")
                .page()
                .get("tab")
                .getAsString();
        desktop.sees("tab: Proposal", sql, "shop · ");
    }

    private JsonObject read() throws Exception {
        return agent.call("read_tab", "tab", tab).page();
    }

    private int revision() throws Exception {
        return read().get("revision").getAsInt();
    }

    private void put(String sql) throws Exception {
        agent.call("edit_tab", "tab", tab, "revision", revision(), "text", sql).page();
    }

    private int start(Object... further) throws Exception {
        JsonObject arguments = Json.object("tab", tab, "revision", revision());
        arguments.asMap().putAll(Json.object(further).asMap());
        return agent.send("tools/call", Json.object("name", "run_tab", "arguments", arguments));
    }

    private Reply run(Object... further) throws Exception {
        return agent.reply(start(further));
    }

    private Reply result() throws Exception {
        return agent.call("read_tab", "tab", tab, "result", true);
    }

    /** The user runs the SQL, whose first line then shows in the messages. */
    private void userRuns(String sql, String outcome) throws Exception {
        put(sql);
        desktop.sees(sql).press("ctrl+shift+Return").sees(outcome).seesNo("Running…");
    }

    private String names() throws Exception {
        return shop.value("SELECT string_agg(name, ' ' ORDER BY id) FROM items");
    }

    @Test
    void aLauncherWritesInATabButCannotAskToRunIt() throws Exception {
        open("schema", "select id from items");
        int revision = revision();
        ScriptedModel model = ScriptedModel.of(product)
                .play(
                        ScriptedModel.call("run_tab", "tab", tab, "revision", revision),
                        ScriptedModel.call(
                                "edit_tab", "tab", tab, "revision", revision, "text", "select name from items"),
                        ScriptedModel.say("Rewritten."));
        Child.Outcome outcome = product.run(
                "ask", "--backend", "claude", "-c", "shop", "--launcher", "optimize_query", "select id from items");
        assertThat(outcome.succeeded()).isEqualTo("Rewritten.\n");
        assertThat(outcome.err()).contains("> run_tab failed", "No statement runs in this turn");
        assertThat(model.log()).contains("editor is open");
        desktop.sees("select name from items").seesNo(TOAST);
    }

    @Test
    void editsBesideTheUser() throws Exception {
        open("schema", "select id from items");
        int first = revision();
        desktop.press("ctrl+End").type(" -- mine").sees("-- mine");
        agent.call("edit_tab", "tab", tab, "revision", first, "text", "").failedWith("conflict");
        agent.call("edit_tab", "tab", tab, "revision", revision(), "old", "id", "text", "name")
                .page();
        desktop.sees("select name from items -- mine", "claude edited Proposal")
                .picture("agent-edit")
                .type("!")
                .sees("-- mine!");
        desktop.press("ctrl+z")
                .seesNo("mine!")
                .sees("select name")
                .press("ctrl+z")
                .sees("select id from items -- mine");

        // A key every 40 ms: the user is at work, and keeps the focus.
        desktop.press("ctrl+End");
        Child typing =
                product.spawn(Map.of(), "xdotool", "type", "--delay", 40, " and still typing, on and on and on.");
        desktop.sees("mine and");
        assertThat(agent.call("open_tab", "connection", "shop", "sql", "select 2")
                        .page()
                        .get("in_front")
                        .getAsBoolean())
                .isFalse();
        typing.finish();
        desktop.sees("tab: claude", "mine and still typing, on and on and on.");

        desktop.press("ctrl+Home ctrl+shift+Right");
        Eventually.check(() -> assertThat(read().toString()).contains("\"selection\":[0,", "\"selected\":\"select"));
        String long1 = "-- é😀\"\n".repeat(5000);
        put(long1);
        StringBuilder whole = new StringBuilder();
        while (whole.length() < long1.length()) {
            whole.append(agent.call("read_tab", "from", whole.length())
                    .page()
                    .get("text")
                    .getAsString());
        }
        assertThat(whole.toString()).isEqualTo(long1);

        put("select * from items");
        run("action", "plan").page();
        desktop.sees("tab: Plan", "Estimated, not run");
        agent.call("open_tab", "connection", "shop", "object", "items").page();
        desktop.sees("tab: items (structure)");
        for (int opened = 3; opened < 20; opened++) {
            agent.call("open_tab", "connection", "shop", "sql", "").page();
        }
        agent.call("open_tab", "connection", "shop", "sql", "").failedWith("limit_reached");
    }

    @Test
    void aTabThatIsNotSharedDoesNotExist() throws Exception {
        open("read", "select 1");
        StdioAgent limited = product.agent("--connection", "sample");
        String uri = "wardsql://context/tabs/" + tab;
        limited.request("resources/subscribe", Json.object("uri", uri));
        agent.request("resources/subscribe", Json.object("uri", uri));
        desktop.type("-- ");
        assertThat(Json.at(agent.notification("notifications/resources/updated"), "params.uri")
                        .getAsString())
                .isEqualTo(uri);
        Eventually.check(() -> assertThat(Json.at(
                                agent.request("resources/read", Json.object("uri", "wardsql://context/tabs/front")),
                                "result.contents.0.text")
                        .getAsString())
                .contains("-- select 1"));

        assertThat(agent.call("list_tabs").lines()).contains(tab + " | Proposal | shop | in front");
        assertThat(limited.call("list_tabs").text()).contains("Best sellers").doesNotContain("shop");
        assertThat(limited.call("read_tab", "tab", tab)).isEqualTo(limited.call("read_tab", "tab", "absent"));
        limited.call("read_tab").failedWith("not_exposed");
        limited.call("edit_tab", "tab", tab, "revision", revision(), "text", "").failedWith("not_exposed");
        limited.call("open_tab", "connection", "shop", "sql", "").failedWith("not_exposed");
        assertThat(limited.unread().toString()).doesNotContain("resources/updated");

        desktop.press("ctrl+q");
        Eventually.check(() -> assertThat(agent.tools()).contains("query").doesNotContain("read_tab"));
    }

    @Test
    void getsOnlyResultsAndErrorsThatItCouldHaveHadItself() throws Exception {
        open("read", "");
        userRuns("select nam from items", "does not exist");
        assertThat(read().get("error").getAsString()).contains("Line 1", "nam");
        userRuns("insert into items values (1, 'again')", "duplicate key");
        assertThat(read().get("error").getAsString()).contains("duplicate key");
        userRuns("select g from generate_series(1, 300) g", "300 rows");
        assertThat(agent.allRows("read_tab", "result", true)).hasSize(300);
        userRuns("select name::int from items", "oolong");
        assertThat(read().get("error").getAsString()).contains("oolong");

        product.run("connection", "set", "shop", "--agents", "schema").succeeded();
        assertThat(read().has("error")).isFalse();
        result().failedWith("not_allowed", "need read");
        product.run("connection", "set", "shop", "--agents", "read").succeeded();

        userRuns("create temp view items as select rolname as name from pg_authid", "Done");
        userRuns("select name from items limit 3", "3 rows");
        result().failedWith("not_allowed", "withheld");
        userRuns("select name::int from items", "invalid input");
        assertThat(read().get("error").getAsString()).contains("withheld");

        put("select 1;\nselect name from items where id = :id");
        assertThat(run("params", List.of(2)).value()).isEqualTo("sencha");
        desktop.sees("Run by claude · 2 statements", "tab: Result 2").picture("agent-run");
        assertThat(result().value()).isEqualTo("sencha");
        assertThat(run("line", 1).value()).isEqualTo("1");
        assertThat(run("selection", List.of(10, 32)).lines()).containsExactly("oolong", "sencha");
        run("line", 3).failedWith("invalid_argument", "1 to 2");

        put("select pg_sleep(600)");
        int sleeping = start();
        shop.awaitSleeping(1);
        desktop.sees("Running for claude").press("ctrl+period");
        agent.reply(sleeping).failedWith("cancelled");
    }

    @Test
    void aWriteIsHeldToTheTextAndTheTransactionThatWereShown() throws Exception {
        open("confirm", "update items set name = 'assam' where id = 1");
        int changed = start("reason", "Rename it");
        desktop.sees("shell: Approve a write", "Rename it");
        put("update items set name = 'assam' where id = 2");
        desktop.approve();
        agent.reply(changed).failedWith("conflict");
        int typedOver = start();
        desktop.sees("shell: Approve a write")
                .activate("wardsql")
                .type(" ")
                .activate("Approve a write")
                .approve();
        agent.reply(typedOver).failedWith("conflict");
        assertThat(names()).isEqualTo("oolong sencha");
        int approved = start();
        desktop.approve();
        assertThat(agent.reply(approved).text()).isEqualTo("{\"committed\":true,\"changed\":1}");
        desktop.sees("Run by claude · 1 row changed", "focus: StyledText");

        userRuns("begin; delete from items where id = 1", "A transaction is open");
        put("delete from items where id = 2");
        run().failedWith("conflict", "open transaction");
        put("select count(*) from items");
        assertThat(run().value()).isEqualTo("2");

        int stale = start("action", "commit");
        desktop.sees("shell: Approve a write", "delete from items where id = 1")
                .picture("agent-commit")
                .activate("wardsql");
        userRuns("insert into items values (3, 'matcha')", "1 row changed");
        desktop.activate("Approve a write").approve();
        agent.reply(stale).failedWith("conflict", "transaction has changed");
        int denied = start("action", "rollback");
        desktop.deny();
        agent.reply(denied).failedWith("denied");
        assertThat(names()).isEqualTo("oolong assam");
        int commit = start("action", "commit");
        desktop.sees("matcha").approve().sees("Committed by claude");
        agent.reply(commit).page();
        assertThat(names()).isEqualTo("assam matcha");
    }

    @Test
    void atLevelSchemaTheUserIsAskedToRunARead() throws Exception {
        open("schema", "select name from items");
        int denied = start("reason", "To check" + (char) 0x202e + " the names");
        desktop.sees(TOAST, "check⟨U+202E⟩ the names", "enabled: Run")
                .picture("toast-light")
                .press("Return space BackSpace BackSpace")
                .sees("focus: StyledText", TOAST);
        desktop.press("ctrl+shift+a")
                .sees("focus: Button")
                .press("Escape")
                .seesNo(TOAST)
                .sees("focus: StyledText");
        agent.reply(denied).failedWith("denied");

        int withdrawn = start();
        desktop.sees(TOAST);
        agent.notify("notifications/cancelled", Json.object("requestId", withdrawn));
        desktop.seesNo(TOAST).command("Dark theme");

        int typedOver = start();
        desktop.sees(TOAST, "enabled: Run")
                .picture("toast-dark")
                .type(" ")
                .press("ctrl+shift+a")
                .sees("focus: Button")
                .press("Tab Tab space")
                .seesNo(TOAST);
        agent.reply(typedOver).failedWith("conflict");

        int always = start();
        desktop.sees(TOAST, "enabled: Run")
                .press("ctrl+shift+a")
                .sees("focus: Button")
                .press("Tab space")
                .sees("Run by claude · 2 rows");
        assertThat(agent.reply(always).text()).isEqualTo("{\"ran\":true}");
        result().failedWith("not_allowed");

        // Neither how long a read takes nor how it ends comes back.
        put("select pg_sleep(600)");
        assertThat(run().text()).isEqualTo("{\"ran\":true}");
        shop.awaitSleeping(1);
        put("select name::int from items");
        JsonObject before = read();
        assertThat(run().text()).isEqualTo("{\"ran\":true}");
        desktop.sees("Run by claude · Failed", "oolong");
        assertThat(read()).isEqualTo(before);
        put("select 1; delete from items");
        run().failedWith("not_allowed");
        assertThat(names()).isEqualTo("oolong sencha");
    }

    @Test
    void aScreenshotIsRefusedUnlessAllOnScreenIsShared() throws Exception {
        open("read", "select name from items");
        assertThat(agent.tools()).doesNotContain("screenshot");
        product.run("setting", "set", "window_screenshots", "on").succeeded();
        Eventually.check(() -> assertThat(agent.tools()).contains("screenshot"));
        run().page();
        desktop.sees("Run by claude", "row: shop");
        byte[] png = Base64.getDecoder()
                .decode(Json.at(screenshot(), "result.content.0.data").getAsString());
        Files.write(
                Files.createDirectories(Checkout.TESTS.resolve("product/target/screenshots"))
                        .resolve("agent-screenshot.png"),
                png);
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(IntStream.of(picture.getRGB(
                                0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                        .distinct()
                        .count())
                .isGreaterThan(50);

        // The chat is left out, and so narrows the picture.
        desktop.press("ctrl+j").sees("New chat");
        Eventually.check(() -> assertThat(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder()
                                .decode(Json.at(screenshot(), "result.content.0.data")
                                        .getAsString())))
                        .getWidth())
                .isLessThan(picture.getWidth() * 3 / 4));
        desktop.press("ctrl+j").seesNo("New chat");

        product.agent("--connection", "shop").call("screenshot").failedWith("not_allowed", "may not see");
        desktop.press("ctrl+shift+p").sees("shell: Command palette");
        refused();
        desktop.press("Escape").seesNo("shell: Command palette").command("History");
        refused();
        desktop.press("ctrl+1");
        allowed();
        product.run("connection", "set", "shop", "--agents", "schema").succeeded();
        refused();
        product.run("connection", "set", "shop", "--agents", "read").succeeded();
        allowed();
        product.share("hidden", shop.url(), "--agents", "none");
        desktop.sees("row: hidden");
        refused();
        product.run("connection", "remove", "hidden").succeeded();
        allowed();
        userRuns("select rolname from pg_authid limit 3", "3 rows");
        refused();

        product.run("setting", "set", "window_screenshots", "off").succeeded();
        Eventually.check(() -> assertThat(agent.tools()).doesNotContain("screenshot"));
    }

    private JsonObject screenshot() throws Exception {
        return agent.request("tools/call", Json.object("name", "screenshot", "arguments", Json.object()));
    }

    private void allowed() {
        Eventually.check(() -> assertThat(screenshot().toString()).contains("image/png"));
    }

    private void refused() {
        Eventually.check(() -> assertThat(screenshot().toString()).contains("may not see"));
    }
}
