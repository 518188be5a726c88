package wardsql.it;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import static org.assertj.core.api.Assertions.assertThat;

import static wardsql.it.support.ScriptedModel.call;
import static wardsql.it.support.ScriptedModel.say;
import static wardsql.it.support.ScriptedModel.sayAndHang;
import static wardsql.it.support.ScriptedModel.refuse;
import com.google.gson.JsonElement;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.it.support.DrivenCli;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.ScriptedModel;

/** Each backend with its real CLI and wardsql's real tools. Only the model is a stand-in. */
@EnabledOnOs(OS.LINUX)
class ChatBackendsIT {
    @RegisterExtension
    static final Product server = Product.forClass();

    private static DrivenCli.Tools tools;

    @RegisterExtension
    final Product user = Product.forEachTest();

    private ScriptedModel model;

    @BeforeAll
    static void serve() throws Exception {
        tools = new DrivenCli.Tools(server.serve().endpoint(), server.token("chat"));
    }

    @BeforeEach
    void install() throws IOException {
        model = ScriptedModel.of(user);
    }

    private DrivenCli start(String cli) throws IOException {
        return new DrivenCli(cli, user, tools, Optional.empty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void streamsATurnWithToolCalls(String cli) throws Exception {
        model.play(
                call("query", "connection", "sample", "sql", "SELECT 6 * 7 FROM products WHERE id = 1"),
                call("query", "connection", "sample", "sql", "DELETE FROM products"),
                say("It is 42 é."));
        try (DrivenCli chat = start(cli)) {
            assertThat(chat.send("What is it?").answer()).isEqualTo("It is 42 é.");
            assertThat(chat.all(ChatEvent.Text.class)).hasSize(4);
            ChatEvent.ToolStarted started = chat.await(ChatEvent.ToolStarted.class);
            assertThat(started.tool()).isEqualTo("query");
            assertThat(Json.parse(started.arguments()).get("sql").getAsString()).startsWith("SELECT 6 * 7");
            List<ChatEvent.ToolFinished> finished = chat.all(ChatEvent.ToolFinished.class);
            assertThat(finished).extracting(ChatEvent.ToolFinished::isError).containsExactly(false, true);
            assertThat(finished.get(0).id()).isEqualTo(started.id());
            assertThat(finished.get(0).result()).contains("[[42]]");
            assertThat(finished.get(1).result()).contains("not_allowed");
        }
        assertThat(model.log()).contains("Mind the data.");
    }
}
