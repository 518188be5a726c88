package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Agent;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.HttpAgent;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** What agents may do to connections: add, rename, open, and give a password. Each has the owner key in its environment. */
class AgentConnectionsIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private String file(String name) throws Exception {
        return AnyDatabase.create("sqlite", name, product.folder, "CREATE TABLE notes (id int)");
    }

    private static Reply set(Agent agent, String name, String value) throws Exception {
        return agent.call("settings", "name", "connection/" + name, "value", value);
    }

    private static Reply add(Agent agent, String name, String url) throws Exception {
        return agent.call("add_connection", "name", name, "url", url);
    }

    @Test
    void addingIsOffAtFirstAndDialsNothingBeforeApproval() throws Exception {
        StdioAgent agent = product.agent();
        assertThat(agent.tools()).doesNotContain("add_connection");
        add(agent, "new", file("new")).failedWith("not_allowed", "agents_add_connections");

        product.run("setting", "set", "agents_add_connections", "confirm").succeeded();
        agent.notification("notifications/tools/list_changed");
        assertThat(agent.tools()).contains("add_connection");
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            add(agent, "new", "postgresql://me@127.0.0.1:" + server.socket().getLocalPort() + "/db")
                    .failedWith("denied");
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void anAddedConnectionIsTestedHiddenAndPlain() throws Exception {
        StdioAgent agent = product.agent();
        product.run("setting", "set", "agents_add_connections", "allow").succeeded();
        String url = file("notes");
        add(agent, "notes", url).page();
        agent.query("notes", "SELECT 1").failedWith("not_exposed");
        assertThat(product.run("connection", "list").succeeded()).containsPattern("notes +\\W* *none");
        add(agent, "notes", url).failedWith("denied");
        add(agent, "no tes", url).failedWith("invalid_argument");

        Postgresql.Database server = Postgresql.shared().database("postgres");
        for (String field : List.of("sslkey=/key", "sslmode=disable", "search_path=x")) {
            add(agent, "pg", server.url() + "?" + field).failedWith("not_allowed", "wardsql connection add");
        }
        add(agent, "pg", "derby:" + product.folder + "/made;create=true").failedWith("invalid_argument");
        add(agent, "pg", server.url("admin:wrong")).failedWith("secret_required");
        add(agent, "pg", server.url()).failedWith("denied", "keychain");

        Path inside = Files.copy(
                Path.of(url.substring("sqlite:".length())),
                Files.createDirectories(product.data.resolve("kept")).resolve("db"));
        Reply missing = add(agent, "probe", "sqlite:" + product.folder.resolve("absent"));
        missing.failedWith("connection_failed");
        for (Path path : List.of(
                inside,
                Files.createSymbolicLink(product.folder.resolve("alias"), inside),
                Files.writeString(product.folder.resolve("text"), "no database ".repeat(100)))) {
            assertThat(add(agent, "probe", "sqlite:" + path)).isEqualTo(missing);
        }
        assertThat(product.storedText()).doesNotContain(Postgresql.PASSWORD, "probe");
    }

    @Test
    void whatBelongsToAConnectionFollowsItsRenaming() throws Exception {
        Product.Server server = product.serve();
        product.share("shop", Postgresql.shared().create("renamed").url());
        String token = product.token("bot", "--connection", "shop");
        HttpAgent session = new HttpAgent(server.endpoint(), token).initialize();
        StdioAgent agent = product.agent("--connection", "shop");
        agent.call("snippets", "name", "one", "connection", "shop", "text", "SELECT 1")
                .page();
        set(agent, "shop/folder", "Work").page();
        Path tab = Files.writeString(
                product.data.resolve("tab-1.json"), "{\"version\":1,\"values\":{\"connection\":\"shop\"}}");

        set(agent, "shop/name", "store").page();
        for (Agent each : List.of(agent, session, new HttpAgent(server.endpoint(), token).initialize())) {
            assertThat(each.call("query", "connection", "store", "sql", "SELECT current_user")
                            .value())
                    .isEqualTo("admin");
        }
        assertThat(agent.call("snippets").value()).isEqualTo("store");
        assertThat(agent.call("settings", "name", "folder").text()).contains("\"folder/Work\",\"store\"");
        assertThat(tab).content().contains("store");

        product.runWithoutKey("connection", "rename", "store", "shop").succeeded();
        assertThat(agent.call("list_connections").value()).isEqualTo("shop");
    }

    @Test
    void noRenamingWidensALimitOrPassesForAnother() throws Exception {
        StdioAgent agent = product.agent();
        String url = file("any");
        product.share("dev", url);
        product.share("gone", url);
        product.share("payroll", url);
        product.share("secret", url, "--agents", "none");
        product.token("bot", "--connection", "gone");
        product.run("connection", "remove", "gone").succeeded();
        product.agent("--connection", "awaited");
        set(agent, "dev/name", "scratch").page();

        Reply former = set(agent, "payroll/name", "dev");
        former.failedWith("denied");
        for (String name : List.of("gone", "awaited", "secret", "Scratch", "scr_atch", "sаmple")) {
            assertThat(set(agent, "payroll/name", name)).as(name).isEqualTo(former);
        }
        product.runWithoutKey("connection", "rename", "payroll", "dev").failedWith("denied");
        product.runWithoutKey("connection", "rename", "secret", "other").failedWith("denied");
        product.run("connection", "rename", "payroll", "gone").failedWith("conflict", "would gain");
        product.run("connection", "rename", "payroll", "awaited").failedWith("conflict", "would gain");
        product.run("connection", "rename", "payroll", "dev").succeeded();
    }

    @Test
    void aMissingPasswordIsTestedKeptAndNeverShown() throws Exception {
        Postgresql.Database database =
                Postgresql.shared().create("supplied", "CREATE ROLE rotated LOGIN PASSWORD 'first-pw'");
        product.share("shop", database.url("rotated:first-pw"));
        database.execute("ALTER ROLE rotated PASSWORD 'second-pw'");
        StdioAgent agent = product.agent();
        agent.query("shop", "SELECT 1").failedWith("secret_required", "settings: connection/shop/password");

        set(agent, "shop/password", "wrong-pw").failedWith("secret_required");
        assertThat(product.storedText()).contains("first-pw").doesNotContain("wrong-pw");
        assertThat(set(agent, "shop/password", "second-pw").notes()).isEmpty();
        assertThat(agent.query("shop", "SELECT current_user").value()).isEqualTo("rotated");
        set(agent, "shop/password", "second-pw").failedWith("not_allowed", "works");
        assertThat(agent.call("settings", "name", "connection/shop/password").rows())
                .isEmpty();
        assertThat(product.storedText()).containsOnlyOnce("second-pw").doesNotContain("first-pw");
    }

    @Test
    void aSourceOfTheOwnersStaysAndGuessesAreLimited() throws Exception {
        Postgresql.Database database = Postgresql.shared().create("lent");
        Path source = Files.writeString(product.folder.resolve("password"), Postgresql.PASSWORD);
        product.run("connection", "add", "shop", database.url("admin"), "--agents", "read", "--password-file", source)
                .succeeded();
        Files.delete(source);
        StdioAgent agent = product.agent();
        assertThat(set(agent, "shop/password", Postgresql.PASSWORD).notes()).contains("not saved");
        agent.query("shop", "SELECT 1").page();
        agent.child.finish();
        assertThat(product.storedText()).contains(source.toString()).doesNotContain(Postgresql.PASSWORD);

        StdioAgent next = product.agent();
        set(next, "shop/password", "a").failedWith("secret_required");
        set(next, "shop/password", "b").failedWith("secret_required");
        set(next, "shop/name", "store").page();
        set(next, "store/password", Postgresql.PASSWORD).failedWith("limit_reached");
    }

    @Test
    void noRouteOpensAConnectionWhileThatIsOff() throws Exception {
        StdioAgent agent = product.agent();
        product.share("shop", file("shop"), "--agents", "write");
        agent.query("shop", "SELECT 1").page();
        product.runWithoutKey("setting", "set", "agents_open_connections", "off")
                .succeeded();
        for (Reply reply : List.of(
                agent.query("shop", "SELECT 1"),
                agent.call("list_objects", "connection", "shop"),
                agent.call("explain", "connection", "shop", "sql", "SELECT 1"),
                agent.call("execute", "connection", "shop", "sql", "INSERT INTO notes VALUES (1)"),
                agent.call("execute", "connection", "shop", "sql", "BEGIN"),
                set(agent, "shop/password", "x"))) {
            reply.failedWith("not_allowed", "expand shop");
        }
        product.run("query", "-c", "shop", "SELECT 1").failedWith("expand shop");
        product.runWithoutKey("connection", "test", "shop").failedWith("denied");
        agent.query("absent", "SELECT 1").failedWith("not_exposed");
    }
}
