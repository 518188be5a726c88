package wardsql.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import wardsql.it.support.Child;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** The commands, on the sample. */
class CommandLineIT {
    @RegisterExtension
    final Product product = Product.forEachTest();

    @Test
    void theSampleAnswersOnFirstUseAndHasForeignKeys() throws Exception {
        Child.Outcome outcome = product.runWithoutKey(
                "query", "-c", "sample", "SELECT id, 'größe' AS word FROM products WHERE id <= 2 ORDER BY id");
        assertThat(outcome).isEqualTo(new Child.Outcome(0, "ID  WORD\n--  -----\n 1  größe\n 2  größe\n", "2 rows\n"));
        assertThat(product.run("call", "describe", "{\"connection\":\"sample\",\"objects\":[\"orders\"]}")
                        .succeeded())
                .contains("REFERENCES CUSTOMERS");
        try (Stream<Path> files = Files.list(product.folder)) {
            assertThat(files).containsExactly(product.data);
        }
    }

    @Test
    void csvAndJsonStreamTheWholeResultUncut() throws Exception {
        product.share("pg", Postgresql.shared().database("postgres").url());
        String sql = "SELECT n, repeat('x', 600) AS text FROM generate_series(1, 30000) n";
        assertThat(product.run("query", "-c", "pg", "--format", "csv", sql)
                        .succeeded()
                        .lines())
                .hasSize(30_001)
                .endsWith("30000," + "x".repeat(600));
        assertThat(Json.parse(product.run("query", "-c", "pg", "--format", "json", sql)
                                .succeeded())
                        .getAsJsonArray("rows"))
                .hasSize(30_000);
        assertThat(product.run("query", "-c", "pg", sql).err()).contains("there are more", "were cut");
    }

    @Test
    void textFromTheDatabaseStaysText() throws Exception {
        String sql = "VALUES ('=1+1', 'a,\"b\"', '', CAST(NULL AS INT), -5, '\u001b[2J')";
        assertThat(product.run("query", "-c", "sample", "--format", "csv", sql).succeeded())
                .contains("\n'=1+1,\"a,\"\"b\"\"\",\"\",,-5,");
        assertThat(product.run("query", "-c", "sample", "--format", "csv", "--exact", sql)
                        .succeeded())
                .contains("\n=1+1,");
        assertThat(product.run("query", "-c", "sample", sql).succeeded()
                        + product.run("history").succeeded())
                .doesNotContain("\u001b");
    }

    @Test
    void aFileIsTakenAsEditorsSaveIt() throws Exception {
        Files.writeString(product.folder.resolve("a.sql"), "\uFEFF-- size\r\nVALUES 'größe';\r\n\r\n");
        assertThat(product.run("query", "-c", "sample", "--file", "a.sql").succeeded())
                .contains("größe");
        Files.writeString(product.folder.resolve("b.sql"), "VALUES 'größe'", ISO_8859_1);
        product.run("query", "-c", "sample", "--file", "b.sql").failedWith("not UTF-8");
    }

    @Test
    void exitCodesTellARefusalFromWrongUsage() throws Exception {
        product.run("query", "-c", "sample", "DELETE FROM orders").failedWith("not_allowed");
        product.run("call", "query", "{\"connection\":\"sample\",\"sql\":\"DELETE FROM orders\"}")
                .failedWith("not_allowed");
        for (String usage : List.of(
                "query -c sample", "quarry", "call query {", "connection", "connection set sample --agents all")) {
            Child.Outcome outcome = product.run((Object[]) usage.split(" ", -1));
            assertThat(outcome.exit()).as(usage).isEqualTo(2);
            assertThat(outcome.err()).contains("--help");
        }
        assertThat(product.run("tools").succeeded()).contains("query connection sql [params]");
        assertThat(product.run().succeeded()).contains("Next steps");
    }

    @Test
    void historyHasEveryCallWithoutPasswords() throws Exception {
        StdioAgent agent = product.agent("--agent", "analyst");
        agent.query("sample", "SELECT id FROM products WHERE id <= 3").page();
        agent.query("sample", "ALTER ROLE clerk PASSWORD 'hunter2'").failedWith("not_allowed");
        agent.query("absent", "VALUES 1").failedWith("not_exposed");
        agent.call("list_connections").page();
        agent.child.close();
        assertThat(product.run("history")
                        .succeeded()
                        .lines()
                        .skip(2)
                        .map(line -> line.replaceFirst("^\\S+Z +", "")
                                .replaceFirst(" \\d+\\.\\d\\b", " MS")
                                .replaceAll(" +", " ")
                                .strip()))
                .containsExactly(
                        "analyst query sample ok 3 MS SELECT id FROM products WHERE id <= 3",
                        "analyst query sample not_allowed 0 MS ALTER ROLE clerk PASSWORD '***'",
                        "analyst query absent not_exposed 0 MS VALUES 1",
                        "analyst list_connections ok 1 MS");
        assertThat(product.storedText()).doesNotContain("hunter2");
    }

    @Test
    void theDataFolderIsInTheUsualPlaceOrAnyDepth() throws Exception {
        product.start(Map.of("WARDSQL_HOME", ""), "tools").finish().succeeded();
        assertThat(product.folder.resolve(
                        OS.MAC.isCurrentOs() ? "Library/Application Support/wardsql" : ".local/share/wardsql"))
                .isDirectory();
        product.environment.put("WARDSQL_HOME", "~/" + "deep folder/".repeat(12));
        product.agent();
        assertThat(product.run("query", "-c", "sample", "VALUES 7").succeeded()).contains("7");
    }
}
