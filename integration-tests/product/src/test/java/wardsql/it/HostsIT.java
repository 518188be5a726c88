package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Child;
import wardsql.it.support.Eventually;
import wardsql.it.support.HttpAgent;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** Agents go on working when the process that hosts them changes. */
class HostsIT {
    private static int databases;

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Postgresql.Database database;

    @BeforeEach
    void share() throws Exception {
        database = Postgresql.shared().create("hosts" + databases++);
        product.share("pg", database.url());
    }

    private static void assertAllWork(List<StdioAgent> agents) throws IOException {
        for (int i = 0; i < 10; i++) {
            List<Integer> ids = new ArrayList<>();
            for (StdioAgent agent : agents) {
                ids.add(agent.sendQuery(i % 2 == 0 ? "pg" : "sample", "VALUES (" + ids.size() + ")"));
            }
            for (int n = 0; n < agents.size(); n++) {
                assertThat(agents.get(n).reply(ids.get(n)).value()).isEqualTo(Integer.toString(n));
            }
        }
    }

    @Test
    void aHostThatExitsFinishesTheCallsInFlight() throws Exception {
        StdioAgent host = product.agent();
        List<StdioAgent> others = List.of(product.agent(), product.agent(), product.agent());
        assertAllWork(others);
        String cursor =
                others.get(1).query("pg", "SELECT generate_series(1, 500)").cursor();
        int slow = others.get(0).sendQuery("pg", "SELECT 7, pg_sleep(2)");
        database.awaitSleeping(1);
        host.child.process.getOutputStream().close();
        assertAllWork(others);
        assertThat(others.get(0).reply(slow).value()).isEqualTo("7");
        assertThat(host.child.outcome().exit()).isZero();
        others.forEach(agent -> agent.notification("notifications/tools/list_changed"));
        assertAllWork(others);
        others.get(1).call("fetch", "cursor", cursor).failedWith("expired");
    }

    @Test
    void aHostThatIsKilledFailsItsCallsAndNoneIsSentAgain() throws Exception {
        StdioAgent host = product.agent();
        List<StdioAgent> others = List.of(product.agent(), product.agent(), product.agent());
        assertAllWork(others);
        int lost = others.get(0).sendQuery("pg", "SELECT pg_sleep(100)");
        database.awaitSleeping(1);
        host.child.close();
        others.get(0).reply(lost).failedWith("connection_failed", "Whether a write took effect is unknown");
        others.forEach(agent -> agent.notification("notifications/tools/list_changed"));
        assertAllWork(others);
        database.awaitSleeping(0);
        others.forEach(agent -> assertThat(agent.unread()).isEmpty());
    }

    @Test
    void processesThatStartTogetherAgreeOnAHost() throws Exception {
        List<Child> commands = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            commands.add(product.start(Map.of(), "query", "-c", "sample", "--format", "csv", "VALUES " + i));
        }
        for (int i = 0; i < 6; i++) {
            assertThat(commands.get(i).finish().succeeded()).isEqualTo("1\n" + i + "\n");
        }
    }

    @Test
    void serveKeepsItsListenerAcrossAChangeOfHost() throws Exception {
        String token = product.token("agent");
        StdioAgent host = product.agent();
        Product.Server server = product.serve();
        HttpAgent agent = new HttpAgent(server.endpoint(), token).initialize();
        host.child.close();
        Path discovery = product.data.resolve("mcp.json");
        Eventually.check(() -> assertThat(
                        Json.parse(Files.readString(discovery)).get("pid").getAsLong())
                .isEqualTo(server.child().process.pid()));
        assertThat(agent.post("ping", Json.object()).statusCode()).isEqualTo(404);
        assertThat(agent.initialize().call(Json.query("pg", "SELECT 1")).value())
                .isEqualTo("1");
    }
}
