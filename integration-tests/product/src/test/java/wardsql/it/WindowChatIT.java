package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static wardsql.it.support.ScriptedModel.call;
import static wardsql.it.support.ScriptedModel.say;
import static wardsql.it.support.ScriptedModel.sayAndHang;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Desktop;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.ScriptedModel;

/** The sidebar in the real window, with the real CLIs and a scripted stand-in for their model. */
@EnabledOnOs(OS.LINUX)
class WindowChatIT {
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static final String QUERY = "SELECT n\nFROM items\nWHERE id = 1";
    private static final String ANSWER = """
            ## Two items
            The **first** has `n = 10`. See [the manual](https://example.invalid/manual) <b>now</b>.

            - Both rows have a key, and this line is long enough to wrap in the sidebar
            - Neither is *null*

            > Counted just now.

            | Column | Meaning |
            |---|---|
            | `id` | The key, which the database does not generate by itself |
            | `n` | A count |

            ```sql
            SELECT sum(n) FROM items WHERE id > 0
            ```
            """;

    @RegisterExtension
    final Product product = Product.forEachTest();

    private ScriptedModel model;
    private Desktop desktop;
    private Postgresql.Database shop;

    private void prepare(String level) throws Exception {
        model = ScriptedModel.of(product);
        desktop = new Desktop(product);
        shop = Postgresql.shared()
                .create(
                        "chat_" + DATABASES.incrementAndGet(),
                        "CREATE TABLE items (id int PRIMARY KEY, n int); INSERT INTO items VALUES (1, 10), (2, 20)");
        product.share("shop", shop.url(), "--agents", level);
        product.run("connection", "remove", "sample").succeeded();
        Files.writeString(
                product.data.resolve("tab-1.json"),
                Json.object("version", 1, "values", Json.object("title", "Items", "connection", "shop", "text", QUERY))
                        .toString());
    }

    private Desktop send(String message) throws Exception {
        return desktop.press("ctrl+shift+j")
                .sees("focus: MessageField")
                .type(message)
                .sees(message)
                .press("Return");
    }

    private void answered(String text) {
        desktop.sees(text, "\nSend\n");
    }

    /** Replaces the script, once what the last one was sent has been checked. */
    private void play(List<?>... replies) throws Exception {
        assertThat(model.log()).doesNotContain(Postgresql.PASSWORD);
        for (JsonObject request : model.requests()) {
            assertThat(request.getAsJsonArray("tools").asList())
                    .extracting(JsonElement::getAsString)
                    .allMatch(tool -> tool.matches("mcp__wardsql_chat__\\w+|functions__(list|read)_mcp_resource\\w*"));
        }
        model.play(replies);
    }

    private String told() throws Exception {
        return model.lastRequest().get("userTexts").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void converses(String cli) throws Exception {
        prepare("confirm");
        desktop.open().sees("Welcome.").click("AI").sees("Chat beside your SQL", "Claude Code", "Codex");
        desktop.click(cli.equals("codex") ? "Codex" : "Claude Code");
        answersWithAMentionAndACall(cli);
        editsTheTab(cli);
        writesOnlyWithApproval();

        play(sayAndHang("Half of it "), sayAndHang("About to die "), say("Back again."));
        send("Go on").sees("Half of it", "\nStop\n").press("Escape");
        answered("Stopped.");
        send("And now").sees("About to die");
        desktop.window().process.descendants().forEach(ProcessHandle::destroyForcibly);
        desktop.sees("The turn did not finish").picture("chat-problem-" + cli).click("Retry");
        answered("Back again.");

        desktop.press("ctrl+t")
                .sees("Chat beside your SQL")
                .press("ctrl+w")
                .sees("Back again.")
                .press("ctrl+q");
        desktop.window().finish().succeeded();
        play(say("I remember."), say("So I was told."));
        desktop.open().sees("Back again.");
        send("Remember?");
        answered("I remember.");
        assertThat(told()).contains("What is in @items");
        assertThat(model.lastRequest().get("path").getAsString())
                .endsWith(cli.equals("codex") ? "responses" : "messages");

        desktop.click(cli.equals("codex") ? "Claude Code" : "Codex");
        send("And you?");
        answered("So I was told.");
        assertThat(told()).contains("I remember.");
        assertThat(model.lastRequest().get("path").getAsString())
                .endsWith(cli.equals("codex") ? "messages" : "responses");
        play();

        Path saved = product.data.resolve("chats/tab-1");
        assertThat(saved).exists();
        desktop.command("Close tab").sees("Unsaved text").press("alt+d").sees("No tab to chat about");
        Eventually.check(() -> assertThat(saved).doesNotExist());
    }

    private void answersWithAMentionAndACall(String cli) throws Exception {
        play(call("query", "connection", "shop", "sql", "SELECT id, n * 111 AS scaled FROM items"), say(ANSWER));
        desktop.sees("focus: MessageField")
                .type("What is in @it")
                .sees("chosen: items | table")
                .picture("chat-mention")
                .press("Tab");
        // Here it sends the message, and does not run the tab.
        desktop.sees("What is in @items ").press("ctrl+Return");
        answered("SELECT sum(n) FROM items WHERE id > 0");
        desktop.sees(
                "Two items",
                "the manual (https://example.invalid/manual) <b>now</b>",
                "Column\tMeaning",
                "Results appear here");
        assertThat(told()).contains("tab-1", "postgresql", "WHERE id = 1", "mentioned_objects", "items: {");
        desktop.click("query · SELECT id")
                .sees("id\tscaled\n1\t1110\n2\t2220", "2 rows")
                .picture("chat-answer-" + cli);
        desktop.click("Copy");
        Eventually.check(() -> assertThat(desktop.clipboard()).isEqualTo("SELECT sum(n) FROM items WHERE id > 0"));
    }

    private void editsTheTab(String cli) throws Exception {
        Matcher revision = Pattern.compile("revision\\W+(\\d+)").matcher(told());
        assertThat(revision.find()).isTrue();
        play(
                call(
                        "edit_tab",
                        "tab",
                        "tab-1",
                        "revision",
                        Integer.valueOf(revision.group(1)),
                        "old",
                        "SELECT n",
                        "text",
                        "SELECT id, n AS amount"),
                say("Edited."));
        desktop.command("Dark theme");
        send("Add the key");
        answered("Edited.");
        desktop.sees("SELECT id, n AS amount\nFROM", "edited this tab").picture("chat-edit-dark-" + cli);
        desktop.press("ctrl+l")
                .sees("focus: StyledText")
                .press("ctrl+End")
                .type(" -- mine")
                .sees("-- mine");
        desktop.click("Revert").sees(QUERY + " -- mine").seesNo("edited this tab");
    }

    private void writesOnlyWithApproval() throws Exception {
        play(
                call("execute", "connection", "shop", "sql", "UPDATE items SET n = 11 WHERE id = 1"),
                call("execute", "connection", "shop", "sql", "DELETE FROM items"),
                say("One of two."));
        send("Tidy up")
                .sees("shell: Approve a write", "SET n = 11")
                .approve()
                .sees("wants to delete 2 rows")
                .deny();
        answered("One of two.");
        assertThat(shop.value("SELECT sum(n) FROM items")).isEqualTo("31");
        assertThat(model.lastRequest().get("toolResults").toString()).contains("denied");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void launches(String cli) throws Exception {
        prepare("read");
        Files.delete(model.programs.resolve(cli.equals("codex") ? "claude" : "codex"));
        play(call("query", "connection", "shop", "sql", "TABLE items"), say("Optimized."));
        desktop.open().sees("Welcome.").click("Optimize this query");
        answered("Optimized.");
        assertThat(told()).contains("WHERE id = 1");
        assertThat(model.lastRequest().get("toolResults").toString()).contains("not_allowed");

        play(say("A typo."), say("Answer 0."), say("Answer 1."), say("Answer 2."), say("Answer 3."));
        desktop.write("SELECT nope FROM items")
                .press("ctrl+Return")
                .sees("Explain this error", "does not exist")
                .picture("chat-error")
                .click("Explain this error");
        answered("A typo.");
        assertThat(told()).contains("SELECT nope FROM items", "does not exist");

        desktop.press("ctrl+p")
                .sees("focus: Text")
                .press("Down")
                .sees("focus: Tree", "chosen: shop")
                .press("Right")
                .sees("row: public")
                .press("ctrl+p")
                .sees("focus: Text")
                .type("items")
                .sees("row: items")
                .press("Down")
                .sees("chosen: items");
        List<String> launchers = List.of(
                "Explain this table: items",
                "Generate test data: items",
                "Document this schema: public",
                "Diagnose server load");
        for (int i = 0; i < launchers.size(); i++) {
            desktop.command(launchers.get(i).replaceFirst(":.*", "")).sees(launchers.get(i));
            answered("Answer " + i + ".");
        }
        play();
        desktop.click("New chat").sees("Chat beside your SQL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void runsANotebookButNotForALauncher(String cli) throws Exception {
        prepare("read");
        Files.delete(model.programs.resolve(cli.equals("codex") ? "claude" : "codex"));
        play(say("Hello."));
        desktop.open()
                .sees("WHERE id = 1")
                .press("ctrl+alt+n")
                .sees("Notebook 1")
                .write("SELECT n*777 FROM items");
        send("Look here");
        answered("Hello.");
        Matcher tab = Pattern.compile("tab is (tab-\\d+).*?revision\\W+(\\d+)").matcher(told());
        assertThat(tab.find()).isTrue();
        List<JsonObject> run = call("run_tab", "tab", tab.group(1), "revision", Integer.valueOf(tab.group(2)));

        play(run, say("Optimized."), run, say("It ran."));
        desktop.command("Optimize this query");
        answered("Optimized.");
        assertThat(model.lastRequest().get("toolResults").toString()).contains("No statement runs in this turn");
        send("Run it");
        answered("It ran.");
        desktop.sees("Run by", "2 rows");
        play();
    }

    @Test
    void asksForACliAndALevelFirst() throws Exception {
        prepare("none");
        Path aside = Files.move(model.programs, product.folder.resolve("aside"));
        desktop.open()
                .press("ctrl+j")
                .sees("Chat needs a CLI", "claude", "@openai/codex", "Check again")
                .picture("chat-install");
        Files.move(aside, model.programs);
        desktop.command("Look for the chat's CLIs again").sees("Agents may not see shop yet");

        play(say("Try this:\n```sql\nVALUES (42)\n```"));
        desktop.write("SELECT (n + 4710 || 'x')::int FROM items")
                .press("ctrl+Return")
                .sees("4720x");
        send("Why?")
                .sees("shell: Agent access")
                .press("Escape")
                .sees("is sent once you choose")
                .picture("chat-level");
        assertThat(model.requests()).isEmpty();
        desktop.click("Level…")
                .sees("shell: Agent access")
                .press("alt+s")
                .sees("on: &Schema")
                .press("Return");
        answered("VALUES (42)");
        assertThat(model.log()).contains("n + 4710").doesNotContain("4720x");

        desktop.click("Insert")
                .sees("VALUES (42)SELECT")
                .click("Open in tab")
                .sees("tab: Query 1", "VALUES (42)", "Chat beside your SQL");
    }
}
