package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;
import static wardsql.it.support.ScriptedModel.call;
import static wardsql.it.support.ScriptedModel.say;
import static wardsql.it.support.ScriptedModel.sayAndHang;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import wardsql.it.support.Child;
import wardsql.it.support.DrivenCli;
import wardsql.it.support.Eventually;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.ScriptedModel;

/** What a real CLI sends and how long it lives, when the product starts it. The model is a stand-in. */
@EnabledOnOs(OS.LINUX)
class ChatCliProcessIT {
    static final List<String> CLIS = ScriptedModel.CLIS;

    @RegisterExtension
    final Product product = Product.forEachTest();

    @ParameterizedTest
    @FieldSource("CLIS")
    void sendsNoPasswordAndKeepsOurToolsFromAProxy(String cli) throws Exception {
        ScriptedModel model = ScriptedModel.of(product)
                .play(
                        call("list_connections"),
                        call("query", "connection", "shop", "sql", "SELECT 6 * 7"),
                        say("Done."));
        product.share("shop", Postgresql.shared().create("chat_" + cli).url());
        // The stand-in is also the proxy, and logs what is not meant for it.
        Map<String, String> proxy = Map.of("HTTP_PROXY", model.address(), "NO_PROXY", "*");
        assertThat(product.start(proxy, "ask", "--backend", cli, "-c", "shop", "Hello")
                        .finish()
                        .succeeded())
                .contains("Done.");
        assertThat(model.log()).contains("[[42]]").doesNotContain(Postgresql.PASSWORD, Product.OWNER_KEY, "/mcp\"");
        assertThat(DrivenCli.processes(product)).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("CLIS")
    void endsWhenTheProductIsKilledInATurn(String cli) throws Exception {
        ScriptedModel.of(product).play(sayAndHang("Thinking "));
        Child ask = product.start(Map.of(), "ask", "--backend", cli, "-c", "sample", "Hello");
        Eventually.check(() -> assertThat(ask.out()).contains("Thinking"));
        List<ProcessHandle> started = DrivenCli.processes(product);
        assertThat(started).isNotEmpty();
        try {
            ask.process.destroyForcibly();
            Eventually.check(() -> assertThat(DrivenCli.processes(product)).isEmpty());
        } finally {
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
