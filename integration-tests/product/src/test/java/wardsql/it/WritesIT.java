package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.AnyDatabase;
import wardsql.it.support.Eventually;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** The tool {@code execute} on real databases. With no approver, {@code denied} shows that the owner would be asked. */
class WritesIT {
    @RegisterExtension
    static final Product PRODUCT = Product.forClass();

    private static final String[] SHOP = {
        "CREATE TABLE items (id int NOT NULL PRIMARY KEY, n int)", "INSERT INTO items VALUES (1, 10), (2, 20)"
    };
    private static int databases;
    private static StdioAgent agent;
    private String name;

    @BeforeAll
    static void start() throws Exception {
        agent = PRODUCT.agent("--agent", "writer");
        PRODUCT.run("plugin", "install", "duckdb").succeeded();
    }

    private void share(String engine, String... further) throws Exception {
        name = "writes_" + databases++;
        PRODUCT.share(
                name,
                AnyDatabase.create(
                        engine,
                        name,
                        PRODUCT.folder,
                        Stream.concat(Stream.of(SHOP), Stream.of(further)).toArray(String[]::new)),
                "--agents",
                "write");
    }

    private Reply execute(String sql, Object... further) throws Exception {
        return agent.call(
                "execute",
                Stream.concat(Stream.of("connection", name, "sql", sql), Stream.of(further))
                        .toArray());
    }

    private String sum(Object... further) throws Exception {
        return agent.query(name, "SELECT sum(n) FROM items", further).value();
    }

    private String begin() throws Exception {
        return execute("BEGIN").page().get("transaction").getAsString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "sqlite", "duckdb", "derby"})
    void runsAWriteOrAScriptAsOneTransaction(String engine) throws Exception {
        share(engine);
        assertThat(execute(
                                "UPDATE items SET n = n + 1 WHERE id = " + (engine.equals("postgresql") ? "$1" : "?"),
                                "params",
                                List.of(1))
                        .text())
                .isEqualTo("{\"committed\":true,\"changed\":1}");
        assertThat(execute(
                                "BEGIN; INSERT INTO items (id, n) VALUES (3, 1), (4, 1); DELETE FROM items WHERE id = 4; COMMIT;")
                        .text())
                .isEqualTo("{\"committed\":true,\"changed\":[2,1]}");
        execute("DELETE FROM items WHERE id = 3; INSERT INTO items VALUES (1, 0)")
                .failedWith("sql_error", "statement 2 of 2", "Nothing was applied");
        assertThat(sum()).isEqualTo("32");

        assertThat(execute(
                                "CREATE TABLE notes (id int NOT NULL, note varchar(20), PRIMARY KEY (id)); INSERT INTO notes VALUES (1, 'a;b')")
                        .page()
                        .get("changed"))
                .hasToString("[null,1]");
        execute("UPDATE items SET n = 0").failedWith("denied", "open the wardsql window");
        execute("UPDATE items SET n = 'open").failedWith("not_allowed", "quote");
        execute("SELECT * FROM items").failedWith("invalid_argument", "query");
        execute("DELETE FROM items WHERE id = 1; ROLLBACK").failedWith("invalid_argument");
        execute("DELETE FROM itemz WHERE id = 1").failedWith("sql_error", "Nothing was applied", "Did you mean");
        agent.query(name, "DELETE FROM items WHERE id = 1").failedWith("not_allowed", "execute");
        assertThat(sum()).isEqualTo("32");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "sqlite", "duckdb", "derby"})
    void aTransactionShowsItsWritesOnlyToItself(String engine) throws Exception {
        share(engine);
        String first = begin();
        assertThat(execute("DELETE FROM items WHERE id = 1", "transaction", first)
                        .text())
                .isEqualTo("{\"committed\":false,\"changed\":1}");
        assertThat(sum("transaction", first)).isEqualTo("20");
        agent.query(name, "DELETE FROM items WHERE id = 2", "transaction", first)
                .failedWith("not_allowed");
        execute("DROP TABLE items", "transaction", first)
                .failedWith(engine.startsWith("m") ? "invalid_argument" : "denied");
        PRODUCT.run("call", "execute", Json.object("connection", name, "sql", "COMMIT", "transaction", first))
                .failedWith("expired");
        execute("ROLLBACK", "transaction", first).page();
        assertThat(sum()).isEqualTo("30");
        execute("COMMIT", "transaction", first).failedWith("expired");

        String second = begin();
        execute("DELETE FROM items WHERE id = 1", "transaction", second).page();
        assertThat(execute("commit;", "transaction", second).text()).isEqualTo("{\"committed\":true}");
        assertThat(sum()).isEqualTo("20");

        String third = begin();
        execute("DELETE FROM items WHERE id = 2", "transaction", third).page();
        execute("INSERT INTO items VALUES (NULL, 1), (5, 1), (5, 1)", "transaction", third)
                .failedWith("sql_error", "rolled back");
        execute("COMMIT", "transaction", third).failedWith("expired", "a write in it failed");
        assertThat(sum()).isEqualTo("20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb"})
    void aTransactionOutlivesAFailedReadAndALongOne(String engine) throws Exception {
        share(
                engine,
                "CREATE TABLE many AS SELECT * FROM "
                        + (engine.equals("mariadb") ? "seq_1_to_200000" : "generate_series(1, 200000)"));
        String open = begin();
        execute("DELETE FROM items WHERE id = 1", "transaction", open).page();
        agent.query(name, "SELECT absent FROM items", "transaction", open).failedWith("sql_error");
        assertThat(agent.query(name, "SELECT * FROM many", "transaction", open).cursor())
                .isNotNull();
        assertThat(sum()).isEqualTo("30");
        execute("COMMIT", "transaction", open).page();
        assertThat(sum()).isEqualTo("20");
    }

    @Test
    void aTransactionRollsBackWhenItsAgentGoesOrTheLevelDrops() throws Exception {
        share("postgresql");
        Postgresql.Database database = Postgresql.shared().database(name);
        StdioAgent other = PRODUCT.agent();
        String theirs = other.call("execute", "connection", name, "sql", "BEGIN")
                .page()
                .get("transaction")
                .getAsString();
        other.call("execute", "connection", name, "sql", "DELETE FROM items WHERE id = 1", "transaction", theirs)
                .page();
        assertThat(database.sessions("state = 'idle in transaction'")).isOne();
        other.child.process.destroyForcibly();
        Eventually.check(() ->
                assertThat(database.sessions("state = 'idle in transaction'")).isZero());

        String open = begin();
        execute("DELETE FROM items WHERE id = 1", "transaction", open).page();
        PRODUCT.runWithoutKey("connection", "set", name, "--agents", "confirm").succeeded();
        Eventually.check(() ->
                assertThat(database.sessions("state = 'idle in transaction'")).isZero());
        execute("COMMIT", "transaction", open).failedWith("expired", "lowered");
        assertThat(sum()).isEqualTo("30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "sqlite"})
    void aWriteGivesUpOnALock(String engine) throws Exception {
        share(engine);
        String open = begin();
        execute("UPDATE items SET n = 0 WHERE id = 1", "transaction", open).page();
        execute("UPDATE items SET n = 1 WHERE id = 1").failedWith("timeout", "ock", "Nothing was applied");
        execute("ROLLBACK", "transaction", open).page();
    }

    @Test
    void aScriptThatCannotBeAtomicSaysWhatWasApplied() throws Exception {
        share("mariadb", "CREATE TABLE plain (id int PRIMARY KEY) ENGINE=MyISAM");
        execute(
                        "DELETE FROM items WHERE id = 1; CREATE TABLE a (n int); DELETE FROM items WHERE id = 2; INSERT INTO absent VALUES (1); CREATE TABLE b (n int)")
                .failedWith("sql_error", "statement 4 of 5", "Applied: statements 1-2. Not applied: statements 3-5.");
        assertThat(sum()).isEqualTo("20");
        execute("INSERT INTO plain VALUES (1), (1)").failedWith("sql_error", "may have left some of its work");

        share("postgresql");
        execute("UPDATE items SET n = 20 WHERE id = 1; CREATE INDEX CONCURRENTLY ON items (id)")
                .page();
        execute("INSERT INTO items VALUES (3, 1); CREATE UNIQUE INDEX CONCURRENTLY ON items (n)")
                .failedWith("sql_error", "Applied: statement 1.", "may have left");
        assertThat(PRODUCT.run("history").succeeded()).contains("partial");
    }

    @Test
    void aDumpsClientCommandsAreNamed() throws Exception {
        share("mariadb");
        execute("DELIMITER //\nCREATE TRIGGER t BEFORE INSERT ON items FOR EACH ROW BEGIN SET NEW.n = 1; END//")
                .failedWith("invalid_argument", "statement 1 is DELIMITER");
        execute("/*!40101 SET NAMES utf8 */").failedWith("not_allowed", "/*! comment");
        execute("DELETE FROM items WHERE id = 1; DROP TABLE items").failedWith("denied", "DROP TABLE removes");
        share("postgresql");
        execute("\\connect shop\nDELETE FROM items WHERE id = 1").failedWith("invalid_argument", "backslash");
        execute("SET CONSTRAINTS ALL DEFERRED; COPY items (id) FROM stdin;\n3\n\\.")
                .failedWith("invalid_argument", "statement 2 is a COPY");
    }

    @Test
    void aDeferredCheckIsNotBlamedOnTheLastStatement() throws Exception {
        share("postgresql", "CREATE TABLE notes (item int REFERENCES items INITIALLY DEFERRED)");
        execute("INSERT INTO notes VALUES (9); INSERT INTO notes VALUES (1)")
                .failedWith("sql_error", "At the commit after statement 2", "Nothing was applied");
    }

    @Test
    void returnedRowsDoNotStopTheWrite() throws Exception {
        share("postgresql");
        Reply reply = execute("INSERT INTO items SELECT g, 1 FROM generate_series(3, 50002) g RETURNING id");
        assertThat(reply.notes()).contains("Committed.");
        assertThat(reply.value()).isEqualTo("3");
        assertThat(sum()).isEqualTo("50030");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
    postgresql | denied | SELECT wipe()
    postgresql | denied | INSERT INTO items VALUES (9, wipe())
    postgresql | denied | UPDATE items SET n = length(pg_read_file('PG_VERSION')) WHERE id = 1
    postgresql | denied | CREATE TABLE t (x text DEFAULT pg_read_file('PG_VERSION'))
    postgresql | denied | UPDATE pg_settings SET setting = '1' WHERE name = 'geqo_effort'
    postgresql | denied | DELETE FROM pg_description WHERE objoid = 0
    postgresql | not_allowed | CREATE TABLE t AS SELECT rolpassword FROM pg_authid
    postgresql | conflict | ALTER SCHEMA tools RENAME TO other; SELECT other.wipe_too()
    mariadb | denied | UPDATE items SET n = wipe() WHERE id = 1
    mariadb | denied | INSERT INTO items VALUES (9, length(load_file('absent')))
    mariadb | denied | CREATE SCHEMA another
    mariadb | denied | ALTER TABLE items ENGINE = BLACKHOLE
    mariadb | not_allowed | CREATE TABLE t AS SELECT * FROM mysql.global_priv
    mariadb | not_allowed | CREATE TABLE mysql.t (n int)
    mariadb | not_allowed | USE mysql; DELETE FROM db WHERE db = 'absent'
    mariadb | not_allowed | DELETE FROM items /*! */ WHERE id = 1
    sqlite | denied | PRAGMA writable_schema = 1
    sqlite | denied | ATTACH ':memory:' AS other
    sqlite | denied | CREATE TRIGGER t AFTER INSERT ON items BEGIN DELETE FROM items; END
    """)
    void whatAWriteReachesCountsToo(String engine, String code, String sql) throws Exception {
        name = "reaching_" + engine;
        if (!agent.call("list_connections").text().contains(name)) {
            String[] routines =
                    switch (engine) {
                        case "postgresql" ->
                            new String[] {
                                "CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM items RETURNING 1'",
                                "CREATE SCHEMA tools",
                                "CREATE FUNCTION tools.wipe_too() RETURNS int LANGUAGE sql AS 'SELECT wipe()'"
                            };
                        case "mariadb" ->
                            new String[] {"CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM items; RETURN 1; END"};
                        default -> new String[0];
                    };
            PRODUCT.share(
                    name,
                    AnyDatabase.create(
                            engine,
                            name,
                            PRODUCT.folder,
                            Stream.concat(Stream.of(SHOP), Stream.of(routines)).toArray(String[]::new)),
                    "--agents",
                    "write");
        }
        execute(sql).failedWith(code);
        assertThat(sum()).isEqualTo("30");
    }

    @Test
    void aWriteOnDuckdbReadsNoFile() throws Exception {
        share("duckdb");
        Path file = Files.writeString(PRODUCT.folder.resolve("private.csv"), "x\n7\n");
        execute("INSERT INTO items SELECT x, x FROM (SELECT 1), '" + file + "'").failedWith("sql_error", "Permission");
    }

    @Test
    void aCommitThatGetsNoAnswerIsUnknown() throws Exception {
        share(
                "postgresql",
                "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); RETURN NULL; END'",
                "CREATE CONSTRAINT TRIGGER slow AFTER DELETE ON items INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION slow()");
        Postgresql.Database database = Postgresql.shared().database(name);
        int call = agent.send(
                "tools/call",
                Json.object(
                        "name",
                        "execute",
                        "arguments",
                        Json.object("connection", name, "sql", "DELETE FROM items WHERE id = 1")));
        database.awaitSleeping(1);
        database.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'wardsql' AND datname = current_database()");
        agent.reply(call).failedWith("connection_failed", "unknown whether");
        assertThat(PRODUCT.run("history").succeeded()).containsPattern(name + ".*unknown");
        assertThat(execute("INSERT INTO items VALUES (3, 1)")
                        .page()
                        .get("changed")
                        .getAsInt())
                .isOne();
    }
}
