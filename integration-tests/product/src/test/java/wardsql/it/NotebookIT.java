package wardsql.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Child;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** Notebooks in the real window, for the owner and for an agent. */
@EnabledOnOs(OS.LINUX)
class NotebookIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;
    private StdioAgent agent;
    private String tab;

    private Postgresql.Database open(String name) throws Exception {
        Postgresql.Database shop = Postgresql.shared()
                .create(
                        name,
                        "CREATE TABLE items (id int PRIMARY KEY, name text)",
                        "INSERT INTO items VALUES (1, 'oolong'), (2, 'sencha')");
        desktop = new Desktop(product).open();
        product.share("shop", shop.url(), "--agents", "confirm");
        desktop.sees("row: shop");
        return shop;
    }

    private void connect() throws Exception {
        desktop.press("ctrl+k")
                .sees("focus: Text")
                .type("shop")
                .sees("text: shop", "chosen: shop")
                .press("Return")
                .sees("shop · ", "focus: ");
    }

    private void openFile(Path file) throws Exception {
        desktop.press("ctrl+o")
                .seesWindow("Open SQL file")
                .press("ctrl+l")
                .type(file.toString())
                .press("Return");
    }

    private void addSql(int number, String sql) throws Exception {
        desktop.press("ctrl+alt+b").sees(number + " · SQL").write(sql);
    }

    @Test
    void theOwnerWritesRunsSavesAndReopens() throws Exception {
        open("notebook_owner");
        desktop.press("ctrl+alt+n").sees("tab: Notebook 1");
        connect();
        desktop.press("ctrl+shift+m").sees("1 · Markdown").write("# Stock **report**");
        addSql(2, "begin; create temp table t as select name, id from items;");
        addSql(3, "select * from t;");
        addSql(4, "select 1 / 0;");
        addSql(5, "select pg_sleep(600);");
        desktop.press("ctrl+shift+Return").sees("Stopped at cell 4", "division by zero", "tab: Notebook 1 (failed)");
        desktop.press("ctrl+alt+r")
                .seesNo("(failed)")
                .press("ctrl+Return")
                .sees("· cell 5")
                .press("ctrl+period")
                .seesNo("Running…");
        desktop.press("ctrl+shift+d").seesNo("pg_sleep(600);").press("ctrl+z").sees("pg_sleep(600);");
        desktop.press("alt+shift+Up ctrl+shift+d")
                .seesNo("pg_sleep(600);")
                .press("ctrl+shift+d")
                .seesNo("select 1 / 0;");
        desktop.press("ctrl+shift+Return").sees("Ran 2 cells", "2 rows", "tab: Notebook 1 (open)");
        desktop.press("ctrl+alt+c")
                .sees("Committed")
                .command("Keep this result")
                .sees("Kept in the file");
        desktop.command("Show or hide chart").picture("notebook");

        Eventually.check(() -> assertThat(storedTabs()).contains("oolong"));
        desktop.window().process.destroyForcibly().waitFor();
        desktop.open().sees("tab: Notebook 1", "Stock report", "select * from t;", "oolong | 1");

        Path file = product.folder.resolve("stock.ipynb");
        desktop.press("ctrl+s")
                .seesWindow("Save notebook")
                .press("ctrl+a")
                .type(file.toString())
                .press("Return")
                .sees("tab: stock.ipynb");
        String saved = Files.readString(file);
        assertThat(JsonParser.parseString(saved).getAsJsonObject().getAsJsonArray("cells"))
                .hasSize(3);
        Instant later = Files.getLastModifiedTime(file).toInstant().plusSeconds(10);
        Files.setLastModifiedTime(Files.writeString(file, saved.replace("Stock", "Their")), FileTime.from(later));
        desktop.press("ctrl+s").sees("shell: File has changed").press("Return").sees("shell: wardsql");
        openFile(file);
        desktop.sees("Their report").press("ctrl+w").seesNo("stock.ipynb\n");
        openFile(file);
        desktop.sees("Their report", "suggests the connection “shop”", "Choose a connection");
        openFile(Files.writeString(product.folder.resolve("bad.ipynb"), "{\n<<<<<<<"));
        desktop.sees("not valid JSON at line 2");

        String python = System.getenv("WARDSQL_TEST_NBFORMAT");
        assumeTrue(python != null, "Jupyter's validator is not installed");
        Child.run(
                        python,
                        "-W",
                        "error::FutureWarning",
                        "-c",
                        "import json, nbformat, sys; nbformat.validate(json.loads(sys.argv[1]))",
                        saved)
                .succeeded();
    }

    private String storedTabs() throws Exception {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.list(product.data)) {
            for (Path file : files.filter(each -> each.getFileName().toString().matches("tab-\\d+\\.json"))
                    .toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }

    private JsonObject read() throws Exception {
        return agent.call("read_tab", "tab", tab).page();
    }

    private int start(String tool, Object... further) throws Exception {
        JsonObject arguments =
                Json.object("tab", tab, "revision", read().get("revision").getAsInt());
        arguments.asMap().putAll(Json.object(further).asMap());
        return agent.send("tools/call", Json.object("name", tool, "arguments", arguments));
    }

    private Reply call(String tool, Object... further) throws Exception {
        return agent.reply(start(tool, further));
    }

    private String add(String type, String text) throws Exception {
        return call("edit_tab", "add", type, "text", text).page().get("cell").getAsString();
    }

    private String screenshot() throws Exception {
        return agent.request("tools/call", Json.object("name", "screenshot", "arguments", Json.object()))
                .toString();
    }

    @Test
    void anAgentsCellsAreJudgedInTurn() throws Exception {
        Postgresql.Database shop = open("notebook_agent");
        product.run("setting", "set", "window_screenshots", "on").succeeded();
        agent = product.agent("--agent", "claude");
        Eventually.check(() -> assertThat(agent.tools()).contains("run_tab", "screenshot"));
        JsonObject opened = agent.call(
                        "open_tab",
                        "connection",
                        "shop",
                        "notebook",
                        true,
                        "sql",
                        "update items set name = 'assam' where id = 1")
                .page();
        tab = opened.get("tab").getAsString();
        String note = add("markdown", "Then *check* it");
        String second = add("sql", "select name from items where id = 1");
        call(
                        "edit_tab",
                        "cell",
                        second,
                        "text",
                        "",
                        "revision",
                        opened.get("revision").getAsInt())
                .failedWith("conflict");
        call("run_tab", "cell", note).failedWith("invalid_argument", "not SQL");
        call("edit_tab", "cell", second, "old", "name", "text", "id").page();
        desktop.sees("Then check it", "select id from")
                .press("ctrl+l")
                .sees("focus: StyledText")
                .press("ctrl+z")
                .sees("select name from");

        int rewritten = start("run_tab");
        desktop.sees("shell: Approve a write");
        call("edit_tab", "cell", second, "text", "delete from items where id = 2")
                .page();
        desktop.approve();
        agent.reply(rewritten).failedWith("conflict", second, "1 cell before it ran");
        assertThat(shop.value("SELECT string_agg(name, ' ' ORDER BY id) FROM items"))
                .isEqualTo("assam sencha");

        call("edit_tab", "cell", second, "text", "select name from items where id = 1")
                .page();
        int whole = start("run_tab");
        desktop.approve();
        assertThat(agent.reply(whole).page().get("ran").getAsInt()).isEqualTo(2);
        Eventually.check(() -> assertThat(
                        agent.call("read_tab", "cell", second, "result", true).value())
                .isEqualTo("assam"));
        Eventually.check(() -> assertThat(screenshot()).contains("image/png"));
        desktop.picture("notebook-agent");

        call("edit_tab", "cell", second, "text", "select rolname from pg_authid limit 3")
                .page();
        desktop.sees("pg_authid").press("ctrl+Return").sees("3 rows").press("alt+Up alt+Up");
        agent.call("read_tab", "cell", second, "result", true).failedWith("not_allowed", "withheld");
        assertThat(screenshot()).contains("may not see");

        String cells = IntStream.range(0, 200)
                .mapToObj(number -> """
                {"cell_type": "code", "source": "select %d as a_long_name_so_that_the_cells_need_two_pages_of_a_reply",
                 "outputs": [{"output_type": "stream", "text": "a secret"}]}""".formatted(number))
                .collect(joining(","));
        openFile(Files.writeString(
                product.folder.resolve("long.ipynb"), "{\"nbformat\": 4, \"cells\": [" + cells + "]}"));
        desktop.sees("tab: long.ipynb", "a secret").seesNo("select 199");
        agent.call("read_tab").failedWith("not_exposed");
        connect();
        JsonObject page = agent.call("read_tab").page();
        JsonElement next = page.get("next");
        assertThat(page.toString()).contains("withheld").doesNotContain("a secret");
        assertThat(agent.call("read_tab", "from", next.getAsInt()).page().getAsJsonArray("cells"))
                .hasSize(200 - next.getAsInt());
        assertThat(screenshot()).contains("may not see");

        tab = page.get("tab").getAsString();
        product.run("connection", "set", "shop", "--agents", "schema").succeeded();
        call("run_tab").failedWith("not_allowed", "one cell at a time");
    }
}
