package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** Whatever ends a call also ends its statement on the server; and the pool of server connections. */
class StoppingIT {
    private static final String SLEEP = "SELECT pg_sleep(100)";
    private static int databases;

    @RegisterExtension
    final Product product = Product.forEachTest();

    private Postgresql.Database database;

    private StdioAgent connect(Object... options) throws Exception {
        database = Postgresql.shared().create("stopping" + databases++);
        product.share("pg", database.url(), options);
        return product.agent();
    }

    private int sleepOn(StdioAgent agent) throws Exception {
        int id = agent.sendQuery("pg", SLEEP);
        database.awaitSleeping(1);
        return id;
    }

    @Test
    void theTimeoutIsThirtySecondsOnTheServerToo() throws Exception {
        StdioAgent agent = connect();
        for (int i = 0; i < 20; i++) {
            assertThat(agent.query("pg", "SHOW statement_timeout").value()).isEqualTo("30s");
        }
        product.runWithoutKey("connection", "set", "pg", "--timeout", "1").succeeded();
        agent.query("pg", SLEEP).failedWith("timeout", "1 s");
        assertThat(database.sessions("state <> 'idle'")).isZero();
    }

    @Test
    void aFunctionThatCatchesTheCancelIsStillStopped() throws Exception {
        StdioAgent agent = connect("--timeout", "1");
        database.execute(
                "CREATE FUNCTION stubborn() RETURNS int LANGUAGE plpgsql AS $$ BEGIN LOOP BEGIN PERFORM pg_sleep(9); EXCEPTION WHEN query_canceled THEN NULL; END; END LOOP; END $$");
        agent.query("pg", "SELECT stubborn()").failedWith("timeout");
        Eventually.check(() -> assertThat(database.sessions("true")).isZero());
    }

    @Test
    void derbyStopsAtItsTimeout() throws Exception {
        product.run("connection", "set", "sample", "--timeout", "1").succeeded();
        StdioAgent agent = product.agent();
        agent.query(
                        "sample",
                        "SELECT count(*) FROM sys.syscolumns a, sys.syscolumns b, sys.syscolumns c, sys.syscolumns d, sys.syscolumns e")
                .failedWith("timeout");
        assertThat(agent.query("sample", "VALUES 1").value()).isEqualTo("1");
    }

    @Test
    void aCancelledCallStopsAndGetsNoResponse() throws Exception {
        StdioAgent agent = connect();
        agent.notify("notifications/cancelled", Json.object("requestId", sleepOn(agent)));
        database.awaitSleeping(0);
        assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1");
        assertThat(agent.unread()).isEmpty();
        assertThat(product.run("history").succeeded()).containsPattern("cancelled .*pg_sleep");
    }

    @Test
    void aClientThatLeavesStopsItsStatement() throws Exception {
        StdioAgent host = connect();
        StdioAgent relay = product.agent();
        sleepOn(relay);
        relay.child.close();
        database.awaitSleeping(0);

        sleepOn(host);
        assertThat(host.child.finish().exit()).isZero();
        database.awaitSleeping(0);

        StdioAgent killed = product.agent();
        sleepOn(killed);
        killed.child.close();
        database.awaitSleeping(0);
    }

    @Test
    void loweringTheLevelEndsWorkAndCursors() throws Exception {
        StdioAgent agent = connect();
        String cursor = agent.query("pg", "SELECT generate_series(1, 500)").cursor();
        int id = sleepOn(agent);
        product.runWithoutKey("connection", "set", "pg", "--agents", "schema").succeeded();
        agent.reply(id).failedWith("cancelled", "lowered the level");
        database.awaitSleeping(0);
        product.run("connection", "set", "pg", "--agents", "read").succeeded();
        agent.call("fetch", "cursor", cursor).failedWith("expired");
    }

    @Test
    void agentsShareFourServerConnectionsAndQueueForThem() throws Exception {
        List<StdioAgent> agents = List.of(connect(), product.agent());
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            ids.add(agents.get(i % 2).sendQuery("pg", "SELECT pg_backend_pid(), pg_sleep(0.3)"));
        }
        assertThat(IntStream.range(0, 12)
                        .mapToObj(i -> agents.get(i % 2).reply(ids.get(i)).value())
                        .distinct())
                .hasSize(4);
        assertThat(database.sessions("true")).isEqualTo(4);
    }

    @Test
    void theNextCallAfterARestartWorks() throws Exception {
        Postgresql server = new Postgresql();
        product.share("pg", server.database("postgres").url());
        StdioAgent agent = product.agent();
        // After few calls and after many, the transaction is begun in different ways.
        for (int calls : List.of(1, 40, 1)) {
            for (int i = 0; i < calls; i++) {
                assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1");
            }
            server.restart();
        }
        assertThat(agent.call("list_objects", "connection", "pg").rows()).isEmpty();
    }
}
