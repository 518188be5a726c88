package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** Pages, cuts, cursors and the limits on a result. */
class PagingIT {
    private static final String WIDE = "SELECT n, repeat('x', 400) FROM generate_series(1, 1000) n";

    @RegisterExtension
    static final Product product = Product.forClass();

    private static Postgresql.Database database;
    private static StdioAgent agent;

    @BeforeAll
    static void connect() throws Exception {
        database = Postgresql.shared().create("paging");
        product.share("pg", database.url());
        product.environment.put("WARDSQL_JAVA_OPTS", "-Xmx200m");
        agent = product.agent();
    }

    private static List<Reply> allPages(String sql, Object... further) throws IOException {
        List<Reply> pages = new ArrayList<>(List.of(agent.query("pg", sql, further)));
        for (String cursor = pages.get(0).cursor();
                cursor != null;
                cursor = pages.get(pages.size() - 1).cursor()) {
            pages.add(agent.call("fetch", "cursor", cursor));
        }
        return pages;
    }

    private static List<Integer> firstColumn(List<Reply> pages) {
        return pages.stream()
                .flatMap(page -> page.rows().asList().stream())
                .map(row -> Json.at(row, "0").getAsInt())
                .toList();
    }

    @Test
    void pagesHoldEachRowOnceAndInOrder() throws Exception {
        List<Reply> pages = allPages("SELECT generate_series(1, 401)");
        assertThat(pages).extracting(page -> page.rows().size()).containsExactly(200, 200, 1);
        assertThat(firstColumn(pages))
                .isEqualTo(IntStream.rangeClosed(1, 401).boxed().toList());
        assertThat(pages.get(0).text()).startsWith("{\"cursor\":");
        assertThat(pages.get(2).text()).startsWith("{\"columns\":");
    }

    @Test
    void aResultThatJustFitsHasNoNote() throws Exception {
        assertThat(agent.query("pg", "SELECT generate_series(1, 200), repeat('é', 1)")
                        .text())
                .startsWith("{\"columns\":");
        assertThat(agent.query("pg", "SELECT repeat('é', 500)").notes()).isEmpty();
        assertThat(allPages("SELECT generate_series(1, 10000)", "limit", 1000)
                        .get(9)
                        .notes())
                .isEmpty();
    }

    @Test
    void aPageStopsAtItsSize() throws Exception {
        assertThat(agent.query("pg", WIDE).text().length()).isBetween(30_000, 32_000);
        assertThat(agent.query("pg", WIDE, "limit", 1000).text().length()).isBetween(250_000, 256 * 1024);
        assertThat(agent.query("pg", "SELECT generate_series(1, 5000)", "limit", 5000)
                        .notes())
                .contains("at most 1000 a page");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude-code", "codex-mcp-client"})
    void theAgentClisGetShorterPages(String client) throws Exception {
        StdioAgent cli = product.agentWithoutHandshake().initialize(client, "2025-06-18");
        assertThat(cli.query("pg", WIDE, "limit", 1000).text().length()).isBetween(35_000, 40_000);
        Reply oneValue = cli.query("pg", "SELECT repeat('x', 100000)", "max_value_length", 100_000);
        assertThat(oneValue.text().length()).isLessThan(40_000);
        assertThat(oneValue.notes()).contains("to fit the reply");
    }

    @Test
    void aLongValueIsCutAndSaysSo() throws Exception {
        Reply cut = agent.query("pg", "SELECT repeat('🙂', 501) AS body");
        assertThat(cut.value()).isEqualTo("🙂".repeat(500) + "…");
        assertThat(cut.notes()).contains("body", "max_value_length");
        assertThat(agent.query("pg", "SELECT repeat('🙂', 501)", "max_value_length", 501)
                        .value())
                .isEqualTo("🙂".repeat(501));
        assertThat(agent.query("pg", "SELECT repeat('x', 300000000)").value()).hasSize(501);
    }

    @Test
    void readingStopsAtTheLimitsAndSoDoesTheStatement() throws Exception {
        List<Reply> endless = allPages("SELECT generate_series(1, 100000000000)", "limit", 1000);
        assertThat(firstColumn(endless)).hasSize(10_000);
        assertThat(endless.get(9).notes()).contains("Incomplete");
        assertThat(database.sessions("state <> 'idle'")).isZero();

        List<Reply> heavy = allPages("SELECT n, repeat('x', 100000) FROM generate_series(1, 1000) n");
        assertThat(firstColumn(heavy)).hasSize(160);
        assertThat(heavy.get(heavy.size() - 1).notes()).contains("Incomplete", "16 MB");
    }

    @Test
    void tenMillionGroupsDoNotExhaustMemory() throws Exception {
        assertThat(agent.query("pg", "SELECT n, count(*) FROM (SELECT generate_series(1, 10000000) n) t GROUP BY n")
                        .notes())
                .contains("more than 10000");
    }

    @Test
    void cursorsShareABoundAndTheOldestGoesFirst() throws Exception {
        List<String> cursors = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            cursors.add(agent.query("pg", "SELECT repeat('x', 499), repeat('y', 499) FROM generate_series(1, 9000)")
                    .cursor());
        }
        agent.call("fetch", "cursor", cursors.get(0)).failedWith("expired");
        assertThat(agent.call("fetch", "cursor", cursors.get(29)).rows()).isNotEmpty();
    }

    @Test
    void aCursorBelongsToItsCaller() throws Exception {
        String cursor = agent.query("pg", WIDE).cursor();
        product.agent().call("fetch", "cursor", cursor).failedWith("expired");
        assertThat(agent.call("fetch", "cursor", cursor).rows()).isNotEmpty();
    }

    @Test
    void theOwnerSetsTheDefaultAndLowersTheMaximum() throws Exception {
        product.runWithoutKey("setting", "set", "page_rows", "5").succeeded();
        product.runWithoutKey("setting", "set", "max_page_rows", "7").succeeded();
        assertThat(agent.query("pg", WIDE).rows()).hasSize(5);
        assertThat(agent.query("pg", WIDE, "limit", 50).rows()).hasSize(7);
        product.runWithoutKey("setting", "set", "page_rows", "200").failedWith("denied");
        product.run("setting", "set", "page_rows", "200").succeeded();
        product.run("setting", "set", "max_page_rows", "1000").succeeded();
    }
}
