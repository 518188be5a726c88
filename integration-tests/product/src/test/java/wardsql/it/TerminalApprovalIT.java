package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.*;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.ServeTerminal;
import wardsql.it.support.StdioAgent;

/** {@code wardsql serve} on a real terminal. */
@EnabledOnOs(OS.LINUX)
class TerminalApprovalIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private StdioAgent agent;

    private int send(String sql, String reason) throws Exception {
        return agent.send(
                "tools/call",
                Json.object(
                        "name",
                        "execute",
                        "arguments",
                        Json.object("connection", "shop", "sql", sql, "reason", reason)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAnAnswerToTheQuestionApproves(boolean asRelay) throws Exception {
        product.share(
                "shop",
                AnyDatabase.create("sqlite", "shop", product.folder, "CREATE TABLE items (id int PRIMARY KEY)"),
                "--agents",
                "confirm");
        agent = asRelay ? product.agent("--agent", "writer") : null;
        ServeTerminal owner = new ServeTerminal(product);
        agent = asRelay ? agent : product.agent("--agent", "writer");

        owner.child.type("y\nyes");
        owner.until("yes");
        int call = send("INSERT INTO items VALUES (1) -- \u001b[2J\u202e\u009b", "\u0007tidy\nApproved.");
        assertThat(owner.question())
                .contains(
                        "writer wants to insert 1 row into items",
                        "⟨U+001B⟩[2J⟨U+202E⟩⟨U+009B⟩",
                        "| ⟨U+0007⟩tidy\n| Approved.",
                        "Profile: development")
                .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
        owner.answer("");
        agent.reply(call).failedWith("denied");

        call = send("INSERT INTO items VALUES (2)", "");
        owner.question();
        owner.child.type("y");
        owner.until("y");
        agent.notify("notifications/cancelled", Json.object("requestId", call));
        owner.until("Withdrawn.");
        owner.child.type("\n");
        call = send("INSERT INTO items VALUES (3)", "");
        assertThat(owner.question()).contains("VALUES (3)");
        owner.answer("n");
        agent.reply(call).failedWith("denied");

        call = send("INSERT INTO items VALUES (4)", "");
        owner.question();
        owner.answer("y");
        agent.reply(call).page();
        assertThat(agent.query("shop", "SELECT id FROM items").lines()).containsExactly("4");
    }
}
