package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** The open window, as agents change what it shows. */
@EnabledOnOs(OS.LINUX)
class WindowToolsIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;
    private StdioAgent agent;

    @BeforeEach
    void open() throws Exception {
        desktop = new Desktop(product).open().sees("tab: Best sellers");
        agent = product.agent();
    }

    private Reply set(String name, String value) throws Exception {
        return agent.call("settings", "name", name, "value", value);
    }

    private int send(String tool, Object... arguments) throws Exception {
        return agent.send("tools/call", Json.object("name", tool, "arguments", Json.object(arguments)));
    }

    @Test
    void itFollowsAppearanceShortcutsAndSnippets() throws Exception {
        set("shortcut/editor.run", "F7").failedWith("not_allowed", "Settings > Shortcuts");
        set("shortcut/editor.commit", "none").failedWith("not_allowed");
        set("shortcut/view.snippets", "Mod+Period").failedWith("conflict", "editor.cancel");
        set("shortcut/view.snippets", "Mod+V").failedWith("invalid_argument");
        set("shortcut/view.snippets", "F7").page();
        desktop.press("F7").sees("No snippets yet");

        agent.call("snippets", "name", "Proposed", "connection", "sample", "text", "VALUES 1")
                .page();
        desktop.sees("1 snippet");
        int call = send("snippets", "name", "Proposed", "connection", "sample", "delete", true);
        desktop.sees("the snippet Proposed of sample").approve().sees("No snippets yet");
        agent.reply(call).page();

        set("appearance/font_size", "20").page();
        set("appearance/theme", "dark").page();
        desktop.press("ctrl+comma").sees("shell: Settings").press("Escape").seesNo("shell: Settings");
        // Zooming starts from the size that the window has.
        desktop.press("ctrl+equal");
        Eventually.check(
                () -> assertThat(agent.call("settings", "name", "appearance").cells())
                        .extracting(row -> row.get(1))
                        .containsExactly("dark", "Monospace", "21"));
    }

    @Test
    void aTabKeepsItsTransactionThroughARenaming() throws Exception {
        product.run("setting", "set", "agents_open_connections", "off").succeeded();
        agent.query("sample", "VALUES 1").failedWith("not_allowed", "expand sample");
        desktop.command("Switch auto-commit")
                .write("VALUES 7")
                .press("ctrl+Return")
                .sees("tab: Best sellers (open)");
        agent.query("sample", "VALUES 1").page();

        set("connection/sample/name", "teas").page();
        set("connection/teas/folder", "Demos").page();
        desktop.sees("Demos", "teas · ", "tab: Best sellers (open)")
                .press("ctrl+alt+r")
                .seesNo("(open)");
        desktop.write("VALUES 8").press("ctrl+Return").sees("tab: Best sellers (open)");
        agent.query("teas", "VALUES 1").page();
    }

    @Test
    void theOwnerApprovesANewConnectionAndOpensAndRenamesAnother() throws Exception {
        product.run("setting", "set", "agents_add_connections", "confirm").succeeded();
        String url = AnyDatabase.create("sqlite", "notes", product.folder, "CREATE TABLE notes (id int)");
        int call = send("add_connection", "name", "notes", "url", url);
        desktop.sees("the connection notes to sqlite:").approve();
        agent.reply(call).page();

        product.run("connection", "set", "notes", "--agents", "read").succeeded();
        product.run("setting", "set", "agents_open_connections", "off").succeeded();
        agent.query("notes", "SELECT 1").failedWith("not_allowed");
        desktop.press("ctrl+1").sees("focus: Tree").press("Home Right");
        Eventually.check(() -> agent.query("notes", "SELECT 1").page());

        desktop.command("Rename connection")
                .sees("shell: Rename connection", "focus: Text")
                .type("memos")
                .sees("text: memos")
                .press("Return")
                .sees("Renamed notes to memos");
        agent.query("memos", "SELECT 1").page();
    }
}
