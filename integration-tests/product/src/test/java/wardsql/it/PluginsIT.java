package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Checkout;
import wardsql.it.support.Child;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;
import wardsql.it.support.TestPlugin;

/** Plugins come and go in a running product, and a bad one does no harm. */
class PluginsIT {
    private static final String CHANGED = "notifications/tools/list_changed";

    @RegisterExtension
    final Product product = Product.forEachTest().expectingFaults();

    private Child.Outcome install(String... headers) throws Exception {
        return product.run("plugin", "install", TestPlugin.pack(product.folder.resolve("plugin.jar"), headers));
    }

    private String list() throws Exception {
        return product.run("plugin", "list").succeeded();
    }

    @Test
    void aToolIsInstalledUpdatedAndRemovedWhileAnAgentIsConnected() throws Exception {
        StdioAgent agent = product.agent();
        product.runWithoutKey("plugin", "install", TestPlugin.pack(product.folder.resolve("a.jar")))
                .failedWith("denied");
        install().succeeded();
        agent.notification(CHANGED);
        assertThat(agent.call("act").text()).isEqualTo("1.0.0");
        install("Bundle-Version", "2.0.0").succeeded();
        assertThat(agent.call("act").text()).isEqualTo("2.0.0");
        agent.child.finish().succeeded();

        StdioAgent next = product.agent();
        assertThat(next.call("act").text()).isEqualTo("2.0.0");
        product.runWithoutKey("plugin", "remove", "actor").failedWith("denied");
        product.run("plugin", "remove", "actor").succeeded();
        next.notification(CHANGED);
        assertThat(next.tools()).doesNotContain("act");
        assertThat(product.data.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void aBadPluginIsRefusedAndLeavesTheProductAsItWas() throws Exception {
        StdioAgent agent = product.agent();
        install().succeeded();
        String before = list();
        install("Import-Package", "org.absent").failedWith("imports the package org.absent", "Nothing was changed");
        install("Import-Package", "wardsql.api;version=\"[7,8)\"")
                .failedWith("another version of the API", "wardsql.api 7");
        install("Behaviour", "throw").failedWith("activator threw", "on purpose");
        install("Behaviour", "hang").failedWith("did not start within 10 seconds");
        install("Behaviour", "exit").failedWith("ended the process");
        install("Tool", "query").failedWith("a tool named query already");
        install("Tool", "not a name").failedWith("is not valid");
        install("Bundle-SymbolicName", "second").failedWith("a tool named act already");
        Files.createFile(product.data.resolve("act-up"));
        install("Behaviour", "later throw", "Bundle-Version", "3").failedWith("activator threw");
        Files.delete(product.data.resolve("act-up"));
        product.run("plugin", "install", Files.writeString(product.folder.resolve("notes.jar"), "notes"))
                .failedWith("no bundle");
        product.run("plugin", "install", Checkout.DISTRIBUTION.resolve("bundles/api.jar"))
                .failedWith("a part of wardsql itself");
        product.run("plugin", "install", "absent").failedWith("neither a file nor in the catalog", "duckdb");
        assertThat(list()).isEqualTo(before);
        assertThat(agent.call("act").text()).isEqualTo("1.0.0");
    }

    @Test
    void aBrokenPluginNeverStopsTheStart() throws Exception {
        install("Behaviour", "later hang").succeeded();
        install("Behaviour", "later throw", "Bundle-SymbolicName", "thrower", "Tool", "thrower")
                .succeeded();
        Files.writeString(product.data.resolve("plugins/damaged.jar"), "not a jar");
        product.run("seal", "confirm").succeeded();
        Files.createFile(product.data.resolve("act-up"));
        assertThat(product.run("query", "-c", "sample", "VALUES 42").succeeded())
                .contains("42");
        assertThat(list())
                .containsPattern("actor +broken .*did not start")
                .containsPattern("thrower +broken .*on purpose")
                .containsPattern("damaged +broken");
        product.run("plugin", "remove", "damaged").succeeded();
        Files.delete(product.data.resolve("act-up"));
        install().succeeded();
        assertThat(list()).doesNotContain("broken");
    }

    @Test
    void aToolThatActsUpCostsOneCall() throws Exception {
        install().succeeded();
        StdioAgent agent = product.agent();
        int hanging = agent.send("tools/call", Json.object("name", "act", "arguments", Json.object("act", "hang")));
        agent.call("act", "act", "throw").failedWith("internal_error");
        agent.call("act", "act", "flood").failedWith("limit_reached");
        assertThat(agent.query("sample", "VALUES 1").value()).isEqualTo("1");
        agent.reply(hanging).failedWith("timeout", "act");
        assertThat(agent.call("act").text()).isEqualTo("1.0.0");
    }

    @Test
    void aConnectionOutlastsItsEngineAndSaysWhichPluginItNeeds() throws Exception {
        StdioAgent agent = product.agent();
        assertThat(list()).containsPattern("duckdb +available").containsPattern("sqlite +installed");
        product.run("connection", "add", "duck", "jdbc:duckdb:shop.duckdb").failedWith("wardsql plugin install duckdb");
        product.share(
                "lite",
                new FileDatabase("sqlite", product.folder.resolve("shop.db"))
                        .execute("CREATE TABLE t (n)")
                        .url());
        for (Object source : List.of("sqlite", Checkout.ROOT.resolve("features/sqlite/target/sqlite.zip"))) {
            assertThat(agent.query("lite", "SELECT 1").value()).isEqualTo("1");
            product.run("plugin", "remove", "sqlite").succeeded();
            agent.query("lite", "SELECT 1").failedWith("connection_failed", "wardsql plugin install sqlite");
            assertThat(product.run("connection", "list").succeeded()).containsPattern("lite .*needs the sqlite plugin");
            product.run("plugin", "install", source).succeeded();
        }
        assertThat(agent.query("lite", "SELECT 1").value()).isEqualTo("1");
    }

    @Test
    void theExamplesBuildOutsideTheReactorAndStayBehindTheGate() throws Exception {
        Postgresql.Database database = Postgresql.shared()
                .create("examples", "CREATE TABLE t AS SELECT generate_series(1, 3) AS n", "CREATE SEQUENCE s");
        product.share("pg", database.url());
        product.share("hidden", database.url(), "--agents", "none");
        StdioAgent agent = product.agent();
        for (String example : List.of("column-profiler", "h2-engine")) {
            product.run("plugin", "install", Checkout.buildExample(example, product.folder))
                    .succeeded();
            agent.notification(CHANGED);
        }
        product.share(
                "h2",
                "h2:"
                        + new FileDatabase("h2", product.folder.resolve("shop"))
                                .execute("CREATE TABLE t AS SELECT 7 AS n")
                                .file()
                        + ".mv.db");
        assertThat(agent.call("profile_column", "connection", "h2", "table", "t", "column", "n")
                        .rows())
                .hasToString("[[1,0,1,7,7]]");
        assertThat(agent.call("profile_column", "connection", "pg", "table", "t", "column", "n", "where", "n > 1")
                        .rows())
                .hasToString("[[2,0,2,2,3]]");

        for (String write : List.of("nextval('s') > 0", "true; COMMIT; DELETE FROM t")) {
            agent.call("profile_column", "connection", "pg", "table", "t", "column", "n", "where", write)
                    .failedWith("not_allowed");
        }
        assertThat(database.value("SELECT (count(*), bool_or(is_called)) FROM t, s"))
                .isEqualTo("(3,f)");
        agent.call("profile_column", "connection", "hidden", "table", "t", "column", "n")
                .failedWith("not_exposed");

        product.run("plugin", "remove", "column-profiler").succeeded();
        product.run("plugin", "remove", "h2").succeeded();
        assertThat(agent.tools()).doesNotContain("profile_column");
        agent.query("h2", "SELECT 1").failedWith("connection_failed", "h2 engine");
    }
}
