package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.*;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.ServeTerminal;
import wardsql.it.support.StdioAgent;

/** Approval in the real window. */
@EnabledOnOs(OS.LINUX)
class WindowApprovalIT {
    private static final String ASKING = "shell: Approve a write";

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Desktop desktop;
    private StdioAgent agent;
    private FileDatabase shop;

    @BeforeEach
    void open() throws Exception {
        desktop = new Desktop(product);
        shop = new FileDatabase("sqlite", product.folder.resolve("shop.db"))
                .execute("CREATE TABLE items (id int PRIMARY KEY, n int)", "INSERT INTO items VALUES (1, 10), (2, 20)");
        product.run("connection", "remove", "sample").succeeded();
        product.share("shop", shop.url(), "--agents", "confirm", "--profile", "production");
        desktop.open();
        agent = product.agent("--agent", "writer");
    }

    private int send(String sql, Object... further) throws Exception {
        Object[] arguments = Stream.concat(Stream.of("connection", "shop", "sql", sql), Stream.of(further))
                .toArray();
        return agent.send("tools/call", Json.object("name", "execute", "arguments", Json.object(arguments)));
    }

    private List<String> values() throws Exception {
        return agent.query("shop", "SELECT n FROM items ORDER BY id").lines();
    }

    @Test
    void requestsQueueAndAreApprovedDeniedOrWithdrawn() throws Exception {
        int first = send("UPDATE items SET n = ? WHERE id = 1 -- \u202e", "params", List.of(11), "reason", "A typo");
        desktop.sees(
                ASKING,
                "writer wants to update 1 row in items",
                "shop (sqlite)",
                "production",
                "A typo",
                "⟨U+202E⟩",
                "#1: 11",
                "row: before | 1 | 10",
                "row: after | 1 | 11",
                " s left.");
        int second = send("DROP TABLE items");
        desktop.picture("approval").approve();
        agent.reply(first).page();
        desktop.sees("DROP TABLE items", "No preview").deny();
        agent.reply(second).failedWith("denied");

        int third = send("DELETE FROM items WHERE id = 1");
        desktop.sees("wants to delete 1 row", "enabled: &Approve").press("Return");
        agent.reply(third).failedWith("denied");

        int fourth = send("DELETE FROM items");
        desktop.sees("wants to delete 2 rows", "with no WHERE");
        agent.notify("notifications/cancelled", Json.object("requestId", fourth));
        desktop.sees("shell: wardsql", "was withdrawn");

        int huge = send("UPDATE items SET n = 1 WHERE id = 1;" + "\n".repeat(5000) + "DROP TABLE items; -- "
                + "x".repeat(990_000));
        desktop.sees("⟨4999 blank lines⟩\nDROP TABLE items", "Scroll to see them all")
                .press("alt+F4");
        agent.reply(huge).failedWith("denied");
        assertThat(values()).containsExactly("11", "20");
    }

    @Test
    void aHeldKeyAnswersNothing() throws Exception {
        for (String key : List.of("space", "Return")) {
            int first = send("UPDATE items SET n = n + 1 WHERE id = 1");
            desktop.sees("WHERE id = 1", "enabled: &Approve");
            int second = send("DELETE FROM items WHERE id = 2");
            desktop.press("Tab").hold(key, () -> {
                agent.reply(first).page();
                desktop.sees("DELETE FROM items");
                // By then a dialog that had been left alone could be approved.
                Eventually.check(() -> assertThat(desktop.text())
                        .containsPattern("(?m)^(4\\d|5[01]) s left")
                        .doesNotContain("enabled: &Approve"));
                desktop.press("Tab alt+a");
            });
            desktop.deny();
            agent.reply(second).failedWith("denied");
        }
        assertThat(values()).containsExactly("12", "20");
    }

    @Test
    void whatChangesWhileTheDialogIsOpenStopsTheWrite() throws Exception {
        int moved = send("DELETE FROM items WHERE n = 10");
        desktop.sees(ASKING);
        shop.execute("UPDATE items SET n = 30 - n");
        desktop.approve();
        agent.reply(moved).failedWith("conflict", "as many, but not the same");

        int lowered = send("DELETE FROM items WHERE id = 1");
        desktop.sees("WHERE id = 1");
        product.run("connection", "set", "shop", "--agents", "read").succeeded();
        assertThat(agent.reply(lowered).isError()).isTrue();
        desktop.sees("shell: wardsql");
        assertThat(values()).containsExactly("20", "10");
    }

    @Test
    void noAnswerTimesOutAndTheWindowWinsOverATerminal() throws Exception {
        ServeTerminal terminal = new ServeTerminal(product);
        int unanswered = send("DELETE FROM items WHERE id = 1");
        desktop.sees(ASKING);
        agent.reply(unanswered).failedWith("timeout", "55 s");
        desktop.sees("shell: wardsql", "timed out");
        assertThat(terminal.child.out()).doesNotContain("DELETE");
    }

    @Test
    void aReadOnlyProfileRefusesTheEditorTheGridAndAnImport() throws Exception {
        assertThat(agent.call("settings", "name", "profile/production/read_only", "value", "true")
                        .isError())
                .isFalse();
        desktop.press("ctrl+t")
                .sees("tab: Query 1", "shop · ")
                .write("DELETE FROM items WHERE id = 1")
                .press("ctrl+Return")
                .sees("which is read-only");
        desktop.write("SELECT * FROM items")
                .press("ctrl+Return")
                .sees("2 rows · ")
                .press("F6")
                .sees("focus: Grid")
                .press("ctrl+Home Right");
        desktop.press("F2").sees("focus: Text");
        desktop.press("ctrl+a")
                .type("7")
                .press("Return ctrl+alt+s")
                .sees("shell: Apply changes", "will run on shop (")
                .press("alt+a")
                .sees("shell: Apply changes", "which is read-only")
                .press("Escape");
        Path file = Files.writeString(product.folder.resolve("new.csv"), "id,n\n3,30\n");
        desktop.sees("shell: wardsql")
                .press("ctrl+1")
                .sees("focus: ")
                .press("Down Home")
                .sees("chosen: shop")
                .command("Import CSV")
                .sees("shell: Import CSV", "focus: Text");
        desktop.type(file.toString())
                .press("shift+Tab")
                .type("items")
                .sees("text: " + file, "enabled: &Import")
                .press("alt+i")
                .sees("which is read-only");
        assertThat(values()).containsExactly("10", "20");
    }

    @Test
    void aChangeIsAskedAndClosingTheWindowDenies() throws Exception {
        assertThat(agent.call("snippets", "name", "Top", "text", "SELECT 1").isError())
                .isFalse();
        int deletion = agent.send(
                "tools/call", Json.object("name", "snippets", "arguments", Json.object("name", "Top", "delete", true)));
        desktop.sees("shell: Approve a change", "Top", "enabled: &Approve")
                .picture("approval-change")
                .approve();
        assertThat(agent.reply(deletion).isError()).isFalse();

        int open = send("DELETE FROM items WHERE id = 2");
        desktop.sees(ASKING).focusWindow().press("ctrl+q");
        agent.reply(open).failedWith("denied");
    }

    @Test
    void theOwnersEditorIsHeldToTheProfile() throws Exception {
        desktop.press("ctrl+t")
                .sees("tab: Query 1", "shop · ")
                .write("UPDATE items SET n = 5 WHERE id = 1")
                .press("ctrl+Return");
        desktop.sees("shell: Confirm a write", "Update 1 row in items?", "Cancel")
                .deny()
                .sees("Not run, as you chose", "Cancelled · ");
        assertThat(values()).containsExactly("10", "20");
        desktop.press("ctrl+Return").approve();
        Eventually.check(() -> assertThat(values()).containsExactly("5", "20"));

        desktop.sees("shell: wardsql")
                .write("UPDATE items SET n = 6 WHERE id = 1; SELECT 1; DELETE FROM items WHERE id = 2")
                .command("Run script");
        desktop.sees("2 of the script's 3 statements").approve();
        Eventually.check(() -> assertThat(values()).containsExactly("6"));
    }
}
