package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.contract.EngineContract;
import wardsql.it.support.Eventually;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Json;
import wardsql.it.support.Mysql;
import wardsql.it.support.Product;
import wardsql.it.support.PublicData;
import wardsql.it.support.StdioAgent;
import wardsql.jdbc.Rows;

/** What is particular to SQLite, MySQL, DuckDB and generic JDBC, through the product. */
class EnginesIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static StdioAgent agent;

    @BeforeAll
    static void install() throws Exception {
        agent = product.agent();
        product.run("plugin", "install", "duckdb").succeeded();
        product.run("plugin", "install", "jdbc").succeeded();
    }

    private static void assertRows(String connection, String sql, String rows) throws IOException {
        assertThat(agent.query(connection, sql).text()).endsWith("\"rows\":[" + rows + "]}");
    }

    @Test
    void sqliteListsManyViewsButNoShadowTables() throws Exception {
        FileDatabase many = new FileDatabase("sqlite", product.folder.resolve("many.db"))
                .execute(
                        "CREATE TABLE Parent (id integer PRIMARY KEY)",
                        "CREATE TABLE child (id integer REFERENCES PARENT)",
                        "CREATE TRIGGER watch AFTER INSERT ON PARENT BEGIN SELECT 1; END",
                        "CREATE VIRTUAL TABLE Notes USING FTS5 (body)",
                        "CREATE TABLE notes_stat (n)",
                        "CREATE VIRTUAL TABLE boxes USING rtree (id, low, high)",
                        "PRAGMA writable_schema = 1",
                        """
                        WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 50000)
                        INSERT INTO sqlite_schema SELECT 'view', 'v' || n, 'v' || n, 0, 'CREATE VIEW v' || n || ' AS SELECT id FROM Parent' FROM counted""");
        product.share("many", many.url());
        StdioAgent agent = product.agent();
        assertThat(agent.call("list_objects", "connection", "many", "kind", "table")
                        .text())
                .contains("Notes", "notes_stat", "boxes")
                .doesNotContain("Notes_", "boxes_");
        assertThat(agent.call("list_objects", "connection", "many", "pattern", "v50000")
                        .text())
                .contains("v50000");
        assertThat(agent.call("describe", "connection", "many", "objects", List.of("Parent", "child"))
                        .text())
                .contains("REFERENCES Parent", "watch");
    }

    @Test
    void sqliteGivesEachValueItsOwnTypeAndSeesAReplacedFile() throws Exception {
        FileDatabase file = new FileDatabase("sqlite", product.folder.resolve("mixed.db"))
                .execute(
                        "PRAGMA journal_mode = WAL",
                        "CREATE TABLE \"order\" (\"group\" INTEGER)",
                        "INSERT INTO \"order\" VALUES (1), (1.5), ('7a'), (x'00ff'), (NULL), (9e999), (''), (x''), (CAST(x'61ff' AS TEXT))");
        product.share("mixed", "sqlite:mixed.db");
        assertRows(
                "mixed",
                "SELECT * FROM \"order\"",
                "[1],[1.5],[\"7a\"],[\"\\\\x00ff\"],[null],[\"Infinity\"],[\"\"],[\"\\\\x\"],[\"a\uFFFD\"]");
        product.share(
                "wide",
                new FileDatabase("sqlite", product.folder.resolve("wide.db"))
                        .execute("PRAGMA encoding = 'UTF-16'", "CREATE TABLE t AS SELECT 'ab'")
                        .url());
        assertRows("wide", "SELECT * FROM t", "[\"ab\"]");
        assertThat(agent.call("describe", "connection", "mixed", "objects", List.of("[ORDER]"))
                        .rows())
                .hasToString("[[\"\\\"order\\\"\",\"table\",\"\\\"group\\\" integer\"]]");
        file.execute(
                "CREATE TABLE gone (n)",
                "CREATE VIEW broken AS SELECT * FROM gone",
                "DROP TABLE gone",
                "CREATE INDEX small ON \"order\" (lower(\"group\"))");
        assertThat(agent.call("describe", "connection", "mixed", "objects", List.of("broken", "[order]"))
                        .text())
                .contains("no such table: main.gone", "lower(");
        file.execute("DELETE FROM \"order\"", "PRAGMA wal_checkpoint(TRUNCATE)");
        assertRows("mixed", "SELECT count(*) FROM \"order\"", "[0]");
        Files.move(
                new FileDatabase("sqlite", product.folder.resolve("new.db"))
                        .execute("CREATE TABLE t AS SELECT 5")
                        .file(),
                file.file(),
                StandardCopyOption.REPLACE_EXISTING);
        assertRows("mixed", "SELECT * FROM t", "[5]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "duckdb"})
    void aMistypedPathIsAnErrorAndMakesNoFile(String engine) throws Exception {
        product.run("connection", "add", "typo", engine + ":typo.db").failedWith("There is no file", "typo.db");
        assertThat(product.folder.resolve("typo.db")).doesNotExist();
        Files.writeString(product.folder.resolve("notes.txt"), "These are notes, and no database. ".repeat(200));
        product.run("connection", "add", "notes", engine + ":notes.txt").failedWith("Cannot open", "notes.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mariadb", "mysql"})
    void mysqlValuesComeBackAsStored(String engine) throws Exception {
        product.share(
                engine,
                Mysql.shared(engine)
                        .create(
                                "as_stored",
                                "SET sql_mode = ''",
                                "CREATE TABLE v (a TINYINT(1), b BIGINT UNSIGNED, c DATE, d DATETIME(6), e TIMESTAMP NULL, f TIME, g YEAR, h BIT(10), i INT(5) ZEROFILL, j DECIMAL(10,9), k VARBINARY(5), `key` FLOAT)",
                                "INSERT INTO v VALUES (5, 18446744073709551615, '0000-00-00', '2024-09-29 02:50:00.000001', '0000-00-00', '-838:59:59', 2024, b'1000000001', 7, 0.0000001, x'00ff', 1.1)"));
        String row =
                "[[5,\"18446744073709551615\",\"0000-00-00\",\"2024-09-29 02:50:00.000001\",\"0000-00-00 00:00:00\",\"-838:59:59\",2024,513,7,\"0.000000100\",\"\\\\x00ff\",1.1]]";
        assertThat(agent.query(engine, "SELECT * FROM v").rows()).hasToString(row);
        assertThat(agent.query(engine, "SELECT * FROM v WHERE a = ?", "params", List.of(5))
                        .rows())
                .hasToString(row);
        assertThat(agent.call("describe", "connection", engine, "objects", List.of("v"))
                        .text())
                .contains("a tinyint(1), ", "`key` float");
        product.run(
                        "connection",
                        "add",
                        "wrong",
                        Mysql.shared(engine).url("as_stored").replace("admin-secret", "guess"))
                .failedWith("secret_required");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mariadb", "mysql"})
    void theLexerFollowsTheServersMode(String engine) throws Exception {
        Mysql server = Mysql.shared(engine);
        String url = server.create("modes");
        String usual = server.rows("SELECT @@GLOBAL.sql_mode").get(0).get(0);
        for (String mode : List.of("ANSI_QUOTES", "NO_BACKSLASH_ESCAPES", usual)) {
            EngineContract.execute(server.connect(""), List.of("SET GLOBAL sql_mode = '" + mode + "'"));
            String name = engine + mode.length();
            product.share(name, url);
            assertThat(agent.query(name, "SELECT 1 AS \"a\\\", GET_LOCK('x', 0) -- \"")
                            .isError())
                    .isEqualTo(!mode.equals(usual));
            assertThat(agent.query(name, "SELECT 'a\\', GET_LOCK(0x78, 0) -- '").isError())
                    .isEqualTo(mode.startsWith("NO_"));
            assertThat(server.rows("SELECT IS_FREE_LOCK('x')")).containsExactly(List.of("1"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mariadb", "mysql"})
    void mysqlIsToldToRollBackAndToStop(String engine) throws Exception {
        Mysql server = Mysql.shared(engine);
        String name = engine + "-stops";
        product.share(
                name,
                server.create(
                        "stops",
                        "CREATE TABLE n AS WITH RECURSIVE r (n) AS (SELECT 1 UNION SELECT n + 1 FROM r WHERE n < 900) SELECT n FROM r"));
        String rollbacks = "SHOW GLOBAL STATUS LIKE 'Com_rollback'";
        long before = Long.parseLong(server.rows(rollbacks).get(0).get(1));
        assertRows(name, "SELECT 1", "[1]");
        assertThat(Long.parseLong(server.rows(rollbacks).get(0).get(1))).isGreaterThan(before);

        String running = "SELECT id FROM information_schema.processlist WHERE db = 'stops' AND command = 'Query'";
        assertThat(agent.query(name, "SELECT /*+ NO_BNL() */ * FROM n a, n b, n c, n d")
                        .notes())
                .contains("more than 10000");
        Eventually.check(() -> assertThat(server.rows(running)).isEmpty());
        int id = agent.sendQuery(name, "SELECT SLEEP(100)");
        Eventually.check(() ->
                assertThat(server.rows(running + " AND info LIKE '%SLEEP%'")).hasSize(1));
        agent.notify("notifications/cancelled", Json.object("requestId", id));
        Eventually.check(() -> assertThat(server.rows(running)).isEmpty());
        product.run("connection", "set", name, "--timeout", "1").succeeded();
        agent.query(name, "SELECT SLEEP(100)").failedWith("timeout");
    }

    @Test
    void mysqlEncryptsWhenAskedAndRefusesAnUnknownAuthority() throws Exception {
        String url = Mysql.shared("mysql").create("encrypted");
        product.run("connection", "add", "unverified", url + "?ssl-mode=VERIFY_IDENTITY")
                .failedWith("connection_failed", "serverSslCert");
        product.share("encrypted", url + "?sslMode=trust");
        assertThat(agent.query("encrypted", "SHOW STATUS LIKE 'Ssl_version'").text())
                .contains("TLSv1");
    }

    @Test
    void duckdbValuesAreExactAndItsMemoryIsCapped() throws Exception {
        product.share(
                "values",
                new FileDatabase("duckdb", product.folder.resolve("values.duckdb"))
                        .execute()
                        .url(),
                "--field",
                "memory_mb=100");
        assertRows(
                "values",
                "SELECT 170141183460469231731687303715884105727::HUGEINT, 0.0000001::DECIMAL(10,9), 'nan'::DOUBLE, 'a\\xff'::BLOB, true",
                "[\"170141183460469231731687303715884105727\",\"0.000000100\",\"NaN\",\"\\\\x61ff\",true]");
        assertRows(
                "values",
                "SELECT '-infinity'::DATE, TIME '10:00', TIMESTAMP '2024-09-29 02:50:00', TIMESTAMPTZ '2024-03-10 02:30:00+02', 'infinity'::TIMESTAMP",
                "[\"-infinity\",\"10:00:00\",\"2024-09-29 02:50:00\",\"2024-03-10 00:30:00+00\",\"infinity\"]");
        assertRows(
                "values",
                "SELECT ['NULL', NULL], {'a': 1.10}, MAP {'k': NULL, 'l': 'NULL'}",
                "[\"['NULL', NULL]\",\"{'a': 1.10}\",\"{'k'=NULL, 'l'='NULL'}\"]");
        agent.query("values", "SELECT 'seven'::INT").failedWith("sql_error", "seven");
        agent.query("values", "SELECT len(list(n)) FROM range(100000000) t(n)")
                .failedWith("sql_error", "Out of Memory");
    }

    @Test
    void duckdbReadsFilesOnlyInTheAllowedFolders() throws Exception {
        Path project =
                Files.createDirectories(product.folder.resolve("project/data")).getParent();
        Files.writeString(project.resolve("data/a.csv"), "n\n1\n");
        Path secret = Files.writeString(project.resolve("secret.csv"), "n\n2\n");
        Files.createSymbolicLink(project.resolve("data/link.txt"), secret);
        Files.createDirectory(product.folder.resolve("decoy"));
        product.share(
                "files",
                new FileDatabase("duckdb", project.resolve("shop.duckdb"))
                        .execute(
                                "COPY (SELECT 3 AS n) TO '" + project + "/data/b.parquet'",
                                "SET file_search_path = '" + project + "'",
                                "CREATE VIEW from_file AS FROM 'data/*.parquet'")
                        .url());
        agent.query("files", "FROM 'data/a.csv'").failedWith("not_allowed");
        product.runWithoutKey("connection", "set", "files", "--allow-folder", "project/data")
                .failedWith("denied");
        product.run("connection", "set", "files", "--allow-folder", ".").failedWith("wardsql's own data");
        product.run("connection", "set", "files", "--allow-folder", "project/data")
                .succeeded();
        product.run("connection", "set", "files", "--allow-folder", "decoy").succeeded();

        assertRows(
                "files",
                "FROM 'data/a.csv' UNION ALL FROM from_file UNION ALL FROM read_csv(['" + project
                        + "/data/a.csv']) ORDER BY 1",
                "[1],[1],[3]");
        for (String sql : List.of(
                "FROM 'secret.csv'",
                "FROM read_csv('data/../secret.csv')",
                "FROM read_text('data/link.txt')",
                "FROM read_text('" + project + "' || '/secret.csv')",
                "FROM from_file, '" + secret + "'",
                "FROM glob('*')",
                "FROM read_text('" + product.data + "/connections.json')",
                "COPY from_file TO 'data/c.csv'")) {
            agent.query("files", sql).failedWith("not_allowed");
        }
        product.runWithoutKey("connection", "set", "files", "--field", "allowed_folders=")
                .succeeded();
        agent.query("files", "FROM from_file").failedWith("not_allowed");
    }

    @Test
    void theOwnerWritesADuckdbFileWhileAnAgentReadsIt() throws Exception {
        FileDatabase file = new FileDatabase("duckdb", product.folder.resolve("both.duckdb"))
                .execute("CREATE TABLE t AS SELECT 1 AS n");
        product.share("both", file.url());
        assertRows("both", "SELECT sum(n) FROM t", "[1]");
        try (Connection owner = file.connect()) {
            Rows.execute(owner, "INSERT INTO t VALUES (2)");
            assertRows("both", "SELECT sum(n) FROM t", "[3]");
            Rows.execute(owner, "COPY t TO '" + product.folder.resolve("export.csv") + "'");
            Rows.execute(owner, "INSERT INTO t FROM '" + product.folder.resolve("export.csv") + "'");
        }
        assertRows("both", "SELECT sum(n) FROM t", "[6]");
    }

    @Test
    void aGenericConnectionNeedsItsDriverAndKeepsNoPasswordInItsUrl() throws Exception {
        String url = new FileDatabase("h2", product.folder.resolve("h2;USER=ann;PASSWORD=hunter2"))
                .execute("CREATE TABLE t AS SELECT 1.50 AS n")
                .url();
        product.run("connection", "add", "h2", url).failedWith("--field driver=FILE");
        product.share("h2", url, "--field", "driver=" + FileDatabase.h2Driver());
        assertRows("h2", "SELECT n FROM t", "[\"1.50\"]");
        assertRows(
                "h2",
                "SELECT DATE '0001-01-01', TIME '12:00:00.123456', CAST('2f92c4fb-e149-4559-9a94-bbe3aaafb4dd' AS UUID)",
                "[\"0001-01-01\",\"12:00:00.123456\",\"2f92c4fb-e149-4559-9a94-bbe3aaafb4dd\"]");
        assertThat(product.run("connection", "list").succeeded()
                        + Files.readString(product.data.resolve("connections.json")))
                .doesNotContain("hunter2");
    }

    @Test
    void chinookGivesTheSameAnswersOnThreeEngines() throws Exception {
        product.share("chinook-pg", PublicData.chinook("postgresql"));
        product.share("chinook-mariadb", PublicData.chinook("mariadb"));
        product.share("chinook-sqlite", PublicData.chinook("sqlite"));

        for (String sql : List.of(
                "SELECT TrackId, Name, Composer, Milliseconds, Bytes FROM Track WHERE TrackId > 3300 ORDER BY TrackId",
                "SELECT CustomerId, FirstName, LastName, Company, Country FROM Customer ORDER BY CustomerId",
                "SELECT InvoiceId, InvoiceDate, BillingState FROM Invoice ORDER BY InvoiceId",
                "SELECT g.Name, COUNT(*), CAST(ROUND(SUM(l.UnitPrice * l.Quantity) * 100) AS INTEGER) FROM InvoiceLine l JOIN Track t ON t.TrackId = l.TrackId JOIN Genre g ON g.GenreId = t.GenreId GROUP BY g.GenreId, g.Name ORDER BY g.GenreId",
                "WITH RECURSIVE chain (id, depth) AS (SELECT EmployeeId, 0 FROM Employee WHERE ReportsTo IS NULL UNION ALL SELECT e.EmployeeId, depth + 1 FROM Employee e JOIN chain ON e.ReportsTo = chain.id) SELECT id, RANK() OVER (ORDER BY depth) FROM chain ORDER BY id")) {
            // PostgreSQL's script spells names in snake case.
            JsonArray expected = agent.query("chinook-pg", sql.replaceAll("([a-z])([A-Z])", "$1_$2"), "limit", 1000)
                    .rows();
            assertThat(expected).isNotEmpty();
            assertThat(agent.query("chinook-mariadb", sql, "limit", 1000).rows())
                    .as(sql)
                    .containsExactlyElementsOf(expected);
            assertThat(agent.query("chinook-sqlite", sql, "limit", 1000).rows())
                    .as(sql)
                    .containsExactlyElementsOf(expected);
        }
    }
}
