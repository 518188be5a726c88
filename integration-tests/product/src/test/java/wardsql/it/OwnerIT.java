package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Eventually;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** Only the owner loosens; anybody may tighten; and agents see what is shared and nothing else. */
class OwnerIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    private static String url() throws Exception {
        return Postgresql.shared().database("postgres").url();
    }

    @Test
    void aNewConnectionIsInvisibleUntilItIsShared() throws Exception {
        product.run("connection", "add", "pg", url(), "--password-store", "file")
                .succeeded();
        StdioAgent agent = product.agent();
        assertThat(agent.call("list_connections").rows())
                .hasToString("[[\"sample\",\"derby\",\"read\",\"development\"]]");
        agent.query("pg", "SELECT 1").failedWith("not_exposed");
        assertThat(agent.query("pg", "SELECT 1")).isEqualTo(agent.query("absent", "SELECT 1"));
        product.run("query", "-c", "pg", "SELECT 1").failedWith("not_exposed");

        product.run("connection", "set", "pg", "--agents", "read", "--profile", "production")
                .succeeded();
        agent.notification("notifications/tools/list_changed");
        assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1");
        assertThat(agent.call("list_connections").text()).contains("production").doesNotContain("admin", "127.0.0.1");
    }

    @Test
    void theToolListFollowsTheLevels() throws Exception {
        StdioAgent agent = product.agent();
        assertThat(agent.tools()).hasSize(13).contains("describe", "query");
        product.runWithoutKey("connection", "set", "sample", "--agents", "schema")
                .succeeded();
        assertThat(agent.tools()).hasSize(11).doesNotContain("query");
        agent.query("sample", "VALUES 1").failedWith("not_allowed");
        product.runWithoutKey("connection", "set", "sample", "--agents", "none").succeeded();
        assertThat(agent.tools()).containsExactly("list_connections", "validate_sql");
        assertThat(agent.call("list_connections").notes()).contains("wardsql connection add");
    }

    @Test
    void nothingLoosensWithoutTheOwner() throws Exception {
        product.share("pg", url(), "--agents", "schema", "--profile", "production");
        // The host has the key in its own environment, and must not lend it to others.
        StdioAgent host = product.agent();
        String before = Files.readString(product.data.resolve("connections.json"));
        for (String command : List.of(
                "connection add other " + url(),
                "connection remove pg",
                "connection set pg --agents read",
                "connection set pg --profile staging",
                "connection set pg --timeout 31",
                "connection set pg --max-sessions 5",
                "connection set pg --field database=template1",
                "connection set pg --password-command id",
                "token create agent")) {
            product.runWithoutKey((Object[]) command.split(" ", -1)).failedWith("denied", "Only the owner can");
        }
        product.start(Map.of("WARDSQL_OWNER_KEY", "a guess"), "connection", "remove", "pg")
                .finish()
                .failedWith("not this data folder's key");
        assertThat(product.data.resolve("connections.json")).hasContent(before);
        host.query("pg", "SELECT 1").failedWith("not_allowed");
        assertThat(product.storedText()).doesNotContain(Product.OWNER_KEY);
    }

    @Test
    void aKeyThatComesAfterTheFolderIsNotTheOwners() throws Exception {
        product.runWithoutKey("tools").succeeded();
        product.run("token", "create", "agent").failedWith("denied");
        product.atTerminal("setting", "owner-key")
                .answer("New owner key", Product.OWNER_KEY)
                .answer("[y/N]", "y")
                .outcome()
                .succeeded();
        assertThat(product.token("agent")).matches("wsql_[\\w-]{43}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOwnerAnswersAtATerminal(boolean throughAHost) throws Exception {
        if (throughAHost) {
            product.agent();
        }
        assertThat(product.atTerminal("connection", "remove", "sample")
                        .answer("Remove the connection sample? [y/N]", "")
                        .outcome()
                        .exit())
                .isOne();
        String shown = product.atTerminal(
                        "connection",
                        "add",
                        "pg",
                        Postgresql.shared().database("postgres").url("admin"),
                        "--agents",
                        "read")
                .answer("at level read? [y/N]", "y")
                .answer("Password for postgresql://admin@", Postgresql.PASSWORD)
                .answer("only you can read? [y/N]", "yes")
                .outcome()
                .succeeded();
        assertThat(shown).contains("Added pg").doesNotContain(Postgresql.PASSWORD);
        assertThat(product.runWithoutKey("query", "-c", "pg", "--format", "csv", "SELECT 1 AS n")
                        .succeeded())
                .isEqualTo("n\n1\n");
        assertThat(product.run("connection", "list").succeeded()).contains("sample");
    }

    @Test
    void aStdioClientCanBeLimited() throws Exception {
        product.share("pg", url());
        StdioAgent agent = product.agent("--connection", "pg");
        assertThat(agent.call("list_connections").rows()).hasSize(1);
        agent.query("sample", "VALUES 1").failedWith("not_exposed", "Shared: pg.");
    }

    @Test
    void aStoreThatCannotBeReadGrantsNothingAndIsLeftAlone() throws Exception {
        product.share("pg", url());
        StdioAgent agent = product.agent();
        Path file = product.data.resolve("connections.json");
        String good = Files.readString(file);
        String bad = good.replace("\"read\"", "\"everything\"");
        Files.writeString(file, bad);
        Eventually.check(() -> assertThat(agent.query("pg", "SELECT 1").text())
                .containsPattern("connections.json, line \\d+: .*everything"));
        product.run("connection", "set", "sample", "--agents", "none").failedWith("left as it is");
        assertThat(file).hasContent(bad);
        Files.writeString(file, good);
        Eventually.check(() -> assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1"));
    }
}
