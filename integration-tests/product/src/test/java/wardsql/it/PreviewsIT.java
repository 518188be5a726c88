package wardsql.it;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.*;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.ServeTerminal;
import wardsql.it.support.StdioAgent;

/** Each preview is compared with what its write then does. */
@EnabledOnOs(OS.LINUX)
class PreviewsIT {
    @RegisterExtension
    static final Product PRODUCT = Product.forClass();

    private static final String[] ITEMS = {
        "CREATE TABLE items (id int NOT NULL PRIMARY KEY, a int, b int DEFAULT 7, price decimal(6,2), name varchar(30), made date)",
        "INSERT INTO items VALUES (1, 10, 1, 1.25, 'one', '2020-01-01'), (2, 20, 2, 2.50, 'two', NULL), (3, NULL, 3, NULL, NULL, NULL)",
        "CREATE TABLE loose (a int, name varchar(30))",
        "INSERT INTO loose VALUES (1, 'x'), (1, 'x'), (NULL, 'y')"
    };

    private static int databases;
    private static ServeTerminal owner;
    private static StdioAgent agent;
    private String name;
    private int call;

    @BeforeAll
    static void start() throws Exception {
        PRODUCT.run("plugin", "install", "duckdb").succeeded();
        owner = new ServeTerminal(PRODUCT);
        agent = PRODUCT.agent();
    }

    /** A question that a failed test has left open would hold up the next test's. */
    @AfterEach
    void withdraw() throws Exception {
        agent.notify("notifications/cancelled", Json.object("requestId", call));
    }

    private void share(String engine, String... further) throws Exception {
        name = "previews_" + databases++;
        String url = AnyDatabase.create(
                engine,
                name,
                PRODUCT.folder,
                Stream.concat(Stream.of(ITEMS), Stream.of(further)).toArray(String[]::new));
        PRODUCT.share(name, url, "--agents", "confirm");
        PRODUCT.share(name + "_unasked", url, "--agents", "write");
    }

    private String ask(String sql, Object... further) throws Exception {
        Object[] arguments = Stream.concat(Stream.of("connection", name, "sql", sql), Stream.of(further))
                .toArray();
        call = agent.send("tools/call", Json.object("name", "execute", "arguments", Json.object(arguments)));
        return owner.question();
    }

    private Reply answer(String answer) throws Exception {
        owner.answer(answer);
        return agent.reply(call);
    }

    private String declined(String sql, Object... further) throws Exception {
        String question = ask(sql, further);
        answer("n").failedWith("denied");
        return question;
    }

    /** The rows of the sample on one side, by column. */
    private static List<Map<String, String>> side(String question, String side) {
        List<List<String>> lines = question.substring(question.indexOf("\nPreview:"))
                .lines()
                .map(line -> List.of(line.split(" {2,}", -1)))
                .toList();
        List<Map<String, String>> rows = new ArrayList<>();
        for (List<String> line : lines) {
            if (line.get(0).equals("| " + side)) {
                rows.add(IntStream.range(1, line.size())
                        .boxed()
                        .collect(toMap(i -> lines.get(3).get(i).toLowerCase(Locale.ROOT), line::get)));
            }
        }
        return rows;
    }

    private List<Map<String, String>> rowsOf(String table) throws Exception {
        Reply reply = agent.query(name, "SELECT * FROM " + table);
        List<JsonElement> columns = reply.page().getAsJsonArray("columns").asList();
        return reply.rows().asList().stream()
                .map(JsonElement::getAsJsonArray)
                .map(row -> IntStream.range(0, row.size())
                        .boxed()
                        .collect(toMap(
                                i -> columns.get(i).getAsString().toLowerCase(Locale.ROOT),
                                i -> row.get(i).isJsonNull()
                                        ? "NULL"
                                        : row.get(i).getAsString())))
                .toList();
    }

    private static boolean fits(Map<String, String> shown, Map<String, String> row) {
        return shown.entrySet().stream()
                .allMatch(cell ->
                        cell.getValue().startsWith("= ") || cell.getValue().equals(row.get(cell.getKey())));
    }

    /** Approves a write of a few rows, and returns the cells that were shown as expressions. */
    private List<String> holds(String table, String sql, Object... parameters) throws Exception {
        List<Map<String, String>> before = rowsOf(table);
        String question = ask(sql, "params", Arrays.asList(parameters));
        Reply reply = answer("y");
        assertThat(question).contains("\nPreview:");
        assertThat(reply.isError()).as(question + reply.text()).isFalse();
        List<Map<String, String>> after = rowsOf(table);
        List<Map<String, String>> old = side(question, "before");
        List<Map<String, String>> fresh = side(question, "after");
        assertThat(question).contains(" " + Math.max(old.size(), fresh.size()) + " row");
        assertThat(old).as(question).allMatch(shown -> before.stream().anyMatch(row -> fits(shown, row)));
        assertThat(fresh).as(question + after).allMatch(shown -> after.stream().anyMatch(row -> fits(shown, row)));
        assertThat(before)
                .as(question)
                .allMatch(row -> after.contains(row) || old.stream().anyMatch(shown -> fits(shown, row)));
        assertThat(after)
                .as(question)
                .allMatch(row -> before.contains(row) || fresh.stream().anyMatch(shown -> fits(shown, row)))
                .hasSize(before.size() - old.size() + fresh.size());
        return fresh.stream()
                .flatMap(row -> row.values().stream())
                .filter(cell -> cell.startsWith("= "))
                .distinct()
                .toList();
    }

    private void exact(String table, String... statements) throws Exception {
        for (String sql : statements) {
            assertThat(holds(table, sql)).as(sql).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "sqlite", "duckdb", "derby"})
    void aPreviewIsWhatTheWriteThenDoes(String engine) throws Exception {
        share(engine);
        exact(
                "items",
                "UPDATE items SET a = a + 1 WHERE id < 3",
                "UPDATE items SET a = b * 2, b = a + 1 WHERE a IS NOT NULL",
                "UPDATE items AS i SET price = i.price * 1.337, name = upper(i.name) WHERE i.id IN (1, 2) -- note",
                "UPDATE items SET a = 2.5, b = 3.5e0, price = 4 WHERE id = 3",
                "update items set made = '2024-02-29', name = NULL, a=-1 where name = 'TWO';",
                "UPDATE items SET a = (SELECT max(a) FROM loose) WHERE id IN (SELECT a FROM loose)",
                "UPDATE items SET name = CASE WHEN a > 1 THEN 'where, set' ELSE 'limit' END",
                "UPDATE items SET a = 0 WHERE id = 99",
                "UPDATE items SET id = id + 10 WHERE id = 3",
                "INSERT INTO items (name, id, price) VALUES ('a, b', 4, 1.005), ('it''s', 2 + 3, NULL)",
                "INSERT INTO items VALUES (6, 1, 2, 3, 'six', '2021-03-04')",
                "INSERT INTO items (id, price) SELECT id + 100, price / 3 FROM items WHERE id < 3",
                "DELETE FROM items WHERE id > 100 OR name = 'six'");
        exact(
                "loose",
                "UPDATE loose SET a = 5 WHERE name = 'x'",
                "DELETE FROM loose WHERE a IS NULL",
                "INSERT INTO loose SELECT * FROM loose");
        String sql = engine.equals("postgresql")
                ? "UPDATE items SET name = $1, a = $2 WHERE id = $3"
                : "UPDATE items SET name = ?, a = ? WHERE id = ?";
        assertThat(holds("items", sql, "?, $1", 42, 2)).isEmpty();
        assertThat(holds(
                        "items",
                        "UPDATE items SET b = " + (engine.equals("sqlite") ? "7" : "DEFAULT")
                                + ", made = CURRENT_DATE WHERE id = 1"))
                .contains("= CURRENT_DATE");
    }

    @Test
    void followsPostgresql() throws Exception {
        share(
                "postgresql",
                "CREATE SEQUENCE numbers",
                "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                "CREATE TABLE \"Odd One\" (\"Key\" bytea PRIMARY KEY, m mood, n int, twice int GENERATED ALWAYS AS (n * 2) STORED, tags jsonb)",
                "INSERT INTO \"Odd One\" VALUES ('\\x00ff', 'sad', 1, DEFAULT, '{\"a\": 1}')",
                "CREATE TABLE parts (id int PRIMARY KEY) PARTITION BY RANGE (id)",
                "CREATE TABLE low PARTITION OF parts FOR VALUES FROM (0) TO (10)",
                "CREATE TABLE high PARTITION OF parts FOR VALUES FROM (10) TO (99)",
                "INSERT INTO parts VALUES (1), (11)",
                "CREATE VIEW lucky AS SELECT id FROM items WHERE random() < 0.5",
                "CREATE VIEW luckier AS SELECT id FROM lucky",
                "CREATE RULE keep AS ON DELETE TO loose DO INSTEAD NOTHING");
        exact(
                "items",
                "UPDATE ONLY public.items SET (a, b) = (b, a), name = 5 WHERE a IS DISTINCT FROM 20 RETURNING id",
                "DELETE FROM ONLY items i WHERE i.id = 3 RETURNING *");
        exact("parts", "UPDATE parts SET id = id + 20 WHERE id > 0");
        assertThat(holds("items", "UPDATE items SET a = $2, b = $2 + $1 WHERE id = $1", 1, 5))
                .isEmpty();
        assertThat(holds("items", "UPDATE items SET a = nextval('numbers'), b = 1 WHERE id = 1"))
                .containsExactly("= nextval('numbers')");
        assertThat(
                        holds(
                                "\"Odd One\"",
                                "UPDATE \"Odd One\" SET m = 'glad', n = 4, tags = '{\"b\":2}' WHERE tags ? 'a' AND tags @> '{}'"))
                .singleElement()
                .asString()
                .contains("GENERATED");
        Map<String, String> reasons = Map.of(
                "UPDATE items SET a = 1 FROM loose WHERE loose.a = id", "joins",
                "DELETE FROM items USING loose WHERE loose.a = id", "joins",
                "WITH x AS (SELECT 1) DELETE FROM items WHERE id = 1", "WITH",
                "DELETE FROM items WHERE id IN (SELECT id FROM items LIMIT 1)", "LIMIT",
                "DELETE FROM items WHERE id > random()", "random()",
                "DELETE FROM items WHERE id IN (SELECT id FROM luckier)", "luckier",
                "DELETE FROM lucky WHERE id = 1", "is a view",
                "DELETE FROM loose WHERE a = 1", "rule",
                "INSERT INTO items (id) VALUES (1) ON CONFLICT DO NOTHING", "skips",
                "DELETE FROM items WHERE id / 0 = 1", "division by zero");
        for (Map.Entry<String, String> each : reasons.entrySet()) {
            assertThat(declined(each.getKey()).split("No preview:", -1))
                    .hasSize(2)
                    .satisfies(parts -> assertThat(parts[1]).contains(each.getValue()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mariadb", "sqlite"})
    void followsLooseTyping(String engine) throws Exception {
        share(
                engine,
                "CREATE TABLE counted (id INTEGER PRIMARY KEY" + (engine.equals("mariadb") ? " AUTO_INCREMENT" : "")
                        + ", big bigint, f double)");
        exact(
                "items",
                "UPDATE items SET a = '5', b = 2.0, name = 1.50, price = '3.10' WHERE id = 1",
                "UPDATE items SET a = 1.6, b = items.a * 10, a = a + 1 WHERE id = 2");
        assertThat(holds("counted", "INSERT INTO counted VALUES (NULL, '9007199254740993', 1)"))
                .hasSize(1);
        for (String sql : List.of(
                "REPLACE INTO items (id) VALUES (1)",
                "DELETE FROM items WHERE id > 0 LIMIT 1",
                engine.equals("mariadb")
                        ? "UPDATE items, loose SET b = 1 WHERE id = 1"
                        : "UPDATE OR REPLACE items SET id = 2 WHERE id = 1",
                "DELETE FROM items WHERE id > " + (engine.equals("mariadb") ? "rand()" : "random()"))) {
            assertThat(declined(sql)).contains("No preview:");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite", "derby"})
    void tellsOfCascadesAndTriggers(String engine) throws Exception {
        String body =
                switch (engine) {
                    case "postgresql" -> "EXECUTE FUNCTION suppress_redundant_updates_trigger()";
                    case "sqlite" -> "BEGIN DELETE FROM loose; END";
                    default -> "DELETE FROM loose";
                };
        share(
                engine,
                "CREATE TABLE orders (id int NOT NULL PRIMARY KEY, item int, FOREIGN KEY (item) REFERENCES items (id) ON DELETE CASCADE"
                        + (engine.equals("derby") ? ")" : " ON UPDATE CASCADE)"),
                "CREATE TABLE notes (id int NOT NULL PRIMARY KEY, about int, FOREIGN KEY (about) REFERENCES orders (id) ON DELETE SET NULL)",
                "CREATE TABLE tree (id int NOT NULL PRIMARY KEY, up int, FOREIGN KEY (up) REFERENCES tree (id) ON DELETE CASCADE)",
                "INSERT INTO orders VALUES (1, 1), (2, 1), (3, 2)",
                "INSERT INTO notes VALUES (1, 1), (2, 3)",
                "INSERT INTO tree VALUES (1, NULL), (2, 1), (3, 2)",
                "CREATE TRIGGER on_item AFTER UPDATE ON items FOR EACH ROW " + body,
                "CREATE TRIGGER on_order AFTER DELETE ON orders FOR EACH ROW " + body);
        String deleting = declined("DELETE FROM items WHERE id = 1").toLowerCase(Locale.ROOT);
        assertThat(deleting)
                .contains("deletes 2 rows from orders", "sets about to null in 1 row of notes")
                .doesNotContain("on_item");
        assertThat(deleting.contains("on_order on orders fires after delete"))
                .as(deleting)
                .isEqualTo(!engine.equals("mariadb"));
        assertThat(declined("UPDATE items SET a = 1 WHERE id = 1"))
                .containsIgnoringCase("on_item on items fires after update")
                .doesNotContain("cascade");
        assertThat(declined("DELETE FROM items WHERE id = 3")).doesNotContain("Warnings");
        if (!engine.equals("derby")) {
            assertThat(declined("UPDATE items SET id = 9 WHERE id = 1"))
                    .contains("sets item to the new key in up to 2 rows of orders");
        }
        assertThat(ask("DELETE FROM tree WHERE id < 3")).containsIgnoringCase("rows from tree.");
        answer("y").page();
        assertThat(rowsOf("tree")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite", "duckdb", "derby"})
    void aWriteIsHeldToItsRows(String engine) throws Exception {
        share(engine);
        Map<String, String> meanwhile = Map.of(
                "DELETE FROM items WHERE a = 10", "UPDATE items SET a = 30 - a WHERE id < 3",
                "UPDATE loose SET a = 2 WHERE name = 'x'", "INSERT INTO loose VALUES (1, 'x')",
                "INSERT INTO items (id) SELECT id + 50 FROM items WHERE b = 3",
                        "UPDATE items SET b = 5 - b WHERE id > 1");
        for (Map.Entry<String, String> each : meanwhile.entrySet()) {
            ask(each.getKey());
            agent.call("execute", "connection", name + "_unasked", "sql", each.getValue())
                    .page();
            answer("y").failedWith("conflict", "since the preview", "Nothing was applied");
        }
        assertThat(rowsOf("items")).hasSize(3);

        String open = agent.call("execute", "connection", name, "sql", "BEGIN")
                .page()
                .get("transaction")
                .getAsString();
        ask("UPDATE items SET a = 777 WHERE id = 1", "transaction", open);
        answer("y").page();
        assertThat(side(ask("DELETE FROM items WHERE a = 777", "transaction", open), "before"))
                .hasSize(1);
        answer("y").page();
        agent.call("execute", "connection", name, "sql", "COMMIT", "transaction", open)
                .page();
        assertThat(rowsOf("items")).hasSize(2);
    }

    @Test
    void aTriggerThatSkipsRowsIsAConflictAndManyRowsAreCounted() throws Exception {
        share(
                "postgresql",
                "CREATE TRIGGER skip BEFORE UPDATE ON items FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()",
                "CREATE TABLE many AS SELECT id, repeat('x', 300) || 'a' AS note FROM generate_series(1, 20000) id");
        assertThat(ask("UPDATE items SET a = 10 WHERE id < 3"))
                .contains("fires before UPDATE, and can change the values");
        answer("y").failedWith("conflict", "the write changed 1", "Nothing was applied");
        assertThat(ask("UPDATE many SET note = replace(note, 'a', 'b') WHERE id > 1"))
                .contains("5 of 19,999 rows", "xa", "xb");
        assertThat(answer("y").text()).contains("19999");
    }
}
