package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Derby;
import wardsql.it.support.Json;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** The catalog tools and resources on schemas that are awkward. */
class CatalogIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static StdioAgent agent;
    private static Postgresql.Database pg;

    @BeforeAll
    static void connect() throws Exception {
        String[] schema = {
            "CREATE SCHEMA sales",
            "CREATE TABLE sales.\"Order Lines\" (id INTEGER NOT NULL, line INTEGER NOT NULL, \"user\" VARCHAR(20) DEFAULT 'x', price DECIMAL(8,2), PRIMARY KEY (line, id))",
            "CREATE TABLE notes (id INTEGER, line INTEGER, CONSTRAINT of_line FOREIGN KEY (line, id) REFERENCES sales.\"Order Lines\" (line, id))",
            "CREATE INDEX newest ON notes (id DESC)",
            "CREATE VIEW all_notes AS SELECT id FROM notes",
            "CREATE SEQUENCE tickets"
        };
        pg = Postgresql.shared().create("catalog", schema);
        product.share("pg", pg.url(), "--agents", "schema");
        product.share("sales", pg.url() + "?currentSchema=sales");
        product.share(
                "derby", new Derby(product.folder.resolve("db")).execute(schema).url(), "--agents", "schema");
        agent = product.agent();
    }

    private static Reply describe(String connection, String... names) throws IOException {
        return agent.call("describe", "connection", connection, "objects", List.of(names));
    }

    private static List<String> names(Reply reply) {
        return reply.cells().stream().map(row -> row.get(0)).toList();
    }

    @Test
    void theOverviewNamesThingsAsSqlNeedsThem() throws Exception {
        Reply overview = agent.call("list_objects", "connection", "pg");
        assertThat(overview.lines())
                .containsExactly(
                        "all_notes | view |  | id",
                        "notes | table |  | id integer, line integer, (line, id) REFERENCES sales.\"Order Lines\" (line, id)",
                        "sales.\"Order Lines\" | table |  | id integer PK, line integer PK, \"user\" varchar(20), price numeric(8,2)");
        assertThat(overview.notes()).contains("sequence 1");
        assertThat(names(agent.call("list_objects", "connection", "derby", "pattern", "*")))
                .containsExactly("ALL_NOTES", "NOTES", "TICKETS", "SALES.\"Order Lines\"");
        assertThat(names(agent.call("list_objects", "connection", "sales", "kind", "Tables")))
                .containsExactly("public.notes", "\"Order Lines\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pg", "derby"})
    void listsCanBeNarrowedAndWidened(String connection) throws Exception {
        assertThat(agent.call("list_objects", "connection", connection, "schema", "Sales")
                        .rows())
                .hasSize(1);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "Note")
                        .rows())
                .hasSize(2);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "note*")
                        .rows())
                .hasSize(1);
        assertThat(agent.call("list_objects", "connection", connection, "kind", "schema")
                        .rows())
                .hasSize(2);
        assertThat(agent.call("list_objects", "connection", connection, "kind", "database")
                        .rows())
                .hasSize(1);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "tables")
                        .rows())
                .isEmpty();
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "tables", "system", true)
                        .rows())
                .isNotEmpty();
        agent.call("list_objects", "connection", connection, "schema", "absent")
                .failedWith("invalid_argument", "There are: ");
        agent.call("list_objects", "connection", connection, "kind", "chair")
                .failedWith("invalid_argument", "materialized_view");
        agent.call("list_objects", "connection", connection, "database", "postgres")
                .failedWith("not_allowed", "covers only");
    }

    @Test
    void describeGivesColumnsKeysAndIndexes() throws Exception {
        String[] names = {"sales.\"Order Lines\"", "Notes", "absent; DROP TABLE notes"};
        assertThat(describe("pg", names).lines())
                .containsExactly(
                        "absent; DROP TABLE notes | not found | Did you mean notes?",
                        "sales.\"Order Lines\" | table | id integer NOT NULL, line integer NOT NULL, \"user\" varchar(20) DEFAULT 'x'::character varying, price numeric(8,2)",
                        "sales.\"Order Lines\" | primary key | (line, id)",
                        "notes | table | id integer, line integer",
                        "notes | foreign key | (line, id) REFERENCES sales.\"Order Lines\" (line, id)",
                        "notes | index | newest (id DESC)");
        assertThat(describe("derby", names).lines())
                .contains(
                        "SALES.\"Order Lines\" | table | ID integer NOT NULL, LINE integer NOT NULL, \"user\" varchar(20) DEFAULT 'x', PRICE decimal(8,2)",
                        "SALES.\"Order Lines\" | primary key | (LINE, ID)",
                        "NOTES | foreign key | (LINE, ID) REFERENCES SALES.\"Order Lines\" (LINE, ID)",
                        "NOTES | index | NEWEST (ID DESC)");
    }

    @Test
    void namesResolveAsInSqlAndANearMissIsPutRight() throws Exception {
        for (String name : List.of("catalog.public.notes", "catalog..NOTES", " public . \"notes\" ")) {
            assertThat(names(describe("pg", name))).containsOnly("notes");
        }
        describe("pg", "\"Notes\"").failedWith("invalid_argument", "Did you mean notes?");
        describe("pg", "order_line").failedWith("invalid_argument", "Did you mean sales.\"Order Lines\"?");
        describe("pg", "postgres..notes").failedWith("invalid_argument", "only the database catalog");
        describe("sales", "notes").failedWith("invalid_argument", "Did you mean public.notes?");
        agent.query("sales", "TABLE ntoes").failedWith("sql_error", "Did you mean public.notes?");
        agent.query("sales", "SELECT o.total_price FROM \"Order Lines\" o")
                .failedWith("sql_error", "Did you mean o.price?");
        agent.query("sample", "SELECT unitprice FROM order_items").failedWith("sql_error", "Did you mean UNIT_PRICE?");
    }

    @Test
    void levelSchemaGivesNoRows() throws Exception {
        agent.query("pg", "TABLE notes").failedWith("not_allowed", "level schema", "--agents read");
        agent.call("describe", "connection", "pg", "objects", List.of("notes"), "sample", 1)
                .failedWith("not_allowed", "level schema");
        assertThat(agent.call("describe", "connection", "sample", "objects", List.of("orders"), "sample", 100)
                        .lines())
                .filteredOn(line -> line.contains("| sample |"))
                .hasSize(100);
        agent.call("describe", "connection", "sample", "objects", List.of("orders"), "sample", 101)
                .failedWith("invalid_argument", "100");
    }

    @Test
    void aChangeByAnotherShowsOnTheNextCall() throws Exception {
        Postgresql.Database database = Postgresql.shared().create("changing");
        product.share("changing", database.url());
        Callable<List<String>> search =
                () -> names(agent.call("search_schema", "connection", "changing", "pattern", "größe"));
        assertThat(search.call()).isEmpty();
        database.execute("CREATE TABLE t (\"GRÖßE\" int)");
        assertThat(search.call()).containsExactly("t.\"GRÖßE\"");
        database.execute("ALTER TABLE t RENAME \"GRÖßE\" TO size");
        assertThat(search.call()).isEmpty();
        assertThat(describe("changing", "t").lines()).containsExactly("t | table | size integer");
        database.execute("DROP TABLE t");
        describe("changing", "t").failedWith("invalid_argument");
    }

    @Test
    void aSearchIsRankedAndTakesItsPatternLiterally() throws Exception {
        product.share(
                "ranked",
                Postgresql.shared()
                        .create(
                                "ranked",
                                "CREATE TABLE t (syntax int, net_tax int, taxes int, tax int, rate int, \"100%\" int)",
                                "COMMENT ON COLUMN t.rate IS 'The Tax office sets it'",
                                "CREATE VIEW v AS SELECT taxes AS n FROM t",
                                "CREATE FUNCTION f() RETURNS int LANGUAGE sql AS 'SELECT TAX FROM t'")
                        .url());
        assertThat(names(agent.call("search_schema", "connection", "ranked", "pattern", "tax")))
                .containsExactly("t.tax", "t.taxes", "t.net_tax", "t.syntax", "t.rate", "f()", "v");
        assertThat(names(agent.call("search_schema", "connection", "ranked", "pattern", "tax", "kind", "view")))
                .containsExactly("v");
        assertThat(names(agent.call("search_schema", "connection", "ranked", "pattern", "%")))
                .containsExactly("t.\"100%\"");
    }

    @Test
    void aLargeSchemaFallsBackToNamesPagesAndCapsASearch() throws Exception {
        List<String> tables = IntStream.range(1000, 1450).mapToObj(n -> "t" + n).toList();
        product.share(
                "large",
                Postgresql.shared()
                        .create(
                                "large",
                                tables.stream()
                                        .map(table -> "CREATE TABLE " + table + " (code int)")
                                        .toArray(String[]::new))
                        .url());
        assertThat(agent.call("list_objects", "connection", "large").notes())
                .contains("Too large for columns", "of 450");
        assertThat(agent.allRows("list_objects", "connection", "large"))
                .extracting(row -> row.get(0))
                .isEqualTo(tables);
        Reply search = agent.call("search_schema", "connection", "large", "pattern", "code");
        assertThat(search.rows()).hasSize(50);
        assertThat(search.notes()).contains("50 of 450");
    }

    @Test
    void aJoinHasCompositeKeysAndWarnsOnlyWhereRowsMultiply() throws Exception {
        assertThat(agent.call("join_path", "connection", "pg", "tables", List.of("sales.\"Order Lines\"", "notes"))
                        .lines())
                .containsExactly(
                        "FROM sales.\"Order Lines\" ol JOIN notes n ON n.line = ol.line AND n.id = ol.id | notes multiplies rows: a row of sales.\"Order Lines\" can have many.");
        product.share(
                "joins",
                Postgresql.shared()
                        .create(
                                "joins",
                                "CREATE TABLE account (id int PRIMARY KEY, boss int REFERENCES account)",
                                "CREATE TABLE account_state (id int PRIMARY KEY REFERENCES account)",
                                "CREATE TABLE island (id int)")
                        .url());
        assertThat(agent.call("join_path", "connection", "joins", "tables", List.of("account", "account_state"))
                        .lines())
                .containsExactly("FROM account a JOIN account_state as2 ON as2.id = a.id | ");
        assertThat(agent.call("join_path", "connection", "joins", "tables", List.of("account", "account"))
                        .lines())
                .first()
                .asString()
                .contains("a.boss = a2.id", "LEFT JOIN keeps");
        agent.call("join_path", "connection", "joins", "tables", List.of("account", "island"))
                .failedWith("invalid_argument", "No foreign keys lead");
    }

    @Test
    void aForeignTableShowsItsSourceButNoPassword() throws Exception {
        product.share(
                "remote",
                Postgresql.shared()
                        .create(
                                "remote",
                                "CREATE EXTENSION postgres_fdw",
                                "CREATE EXTENSION file_fdw",
                                "CREATE EXTENSION dblink",
                                "CREATE SERVER hr FOREIGN DATA WRAPPER postgres_fdw OPTIONS (dbname 'people')",
                                "CREATE USER MAPPING FOR admin SERVER hr OPTIONS (password 'hunter2')",
                                "CREATE FOREIGN TABLE staff (id int) SERVER hr OPTIONS (table_name 'employees')",
                                "CREATE SERVER files FOREIGN DATA WRAPPER file_fdw",
                                "CREATE FOREIGN TABLE piped (id int) SERVER files OPTIONS (program 'export -p hunter2')",
                                "CREATE VIEW linked AS SELECT * FROM dblink('dbname=people password=hunter2', 'SELECT 1') AS t (n int)")
                        .url());
        assertThat(agent.call("list_objects", "connection", "remote", "pattern", "*")
                        .lines())
                .containsExactly(
                        "linked | view | ",
                        "piped | foreign_table | SERVER files (file_fdw)",
                        "staff | foreign_table | SERVER hr (postgres_fdw) dbname=people table_name=employees");
        assertThat(agent.call(
                                "describe",
                                "connection",
                                "remote",
                                "objects",
                                List.of("public"),
                                "include",
                                List.of("ddl"),
                                "sample",
                                1)
                        .text())
                .contains("password=***", "no sample")
                .doesNotContain("hunter2");
        assertThat(agent.call("search_schema", "connection", "remote", "pattern", "hunter")
                        .rows())
                .isEmpty();
    }

    @Test
    void resourcesAreListedReadAndCompletedWithinTheCallersRights() throws Exception {
        StdioAgent limited = product.agent("--connection", "pg");
        assertThat(limited.request("resources/list", Json.object()).toString())
                .contains("wardsql://connections/pg/schemas")
                .doesNotContain("derby");
        assertThat(read(limited, "wardsql://connections/pg/schemas"))
                .contains("wardsql://connections/pg/schemas/sales");
        assertThat(read(limited, "wardsql://connections/pg/schemas/sales"))
                .isEqualTo(limited.call("list_objects", "connection", "pg", "schema", "sales")
                        .text());
        assertThat(read(limited, "wardsql://connections/pg/objects/sales.%22Order%20Lines%22"))
                .contains("primary key");
        assertThat(read(limited, "wardsql://knowledge/capabilities"))
                .contains("- pg: postgresql, level schema", "- explain: ", "- sqlite\n", "- duckdb: ")
                .doesNotContain("- query: ");
        assertThat(Json.at(
                                limited.request("resources/read", Json.object("uri", "wardsql://connections/derby")),
                                "error.code")
                        .getAsInt())
                .isEqualTo(-32002);
        assertThat(complete(limited, "connection", "", "")).isEqualTo("[\"pg\"]");
        assertThat(complete(limited, "object", "not", "pg")).isEqualTo("[\"notes\",\"all_notes\"]");
        assertThat(complete(limited, "object", "not", "derby")).isEqualTo("[]");

        assertThat(product.run("resources").succeeded()).contains("wardsql://connections/derby", "{schema}");
        assertThat(product.run("read", "wardsql://connections/sample").succeeded())
                .contains("ORDER_ITEMS");
        product.run("read", "wardsql://absent").failedWith("no such resource");
    }

    private static String read(StdioAgent reader, String uri) throws IOException {
        return Json.at(reader.request("resources/read", Json.object("uri", uri)), "result.contents.0.text")
                .getAsString();
    }

    private static String complete(StdioAgent reader, String variable, String typed, String connection)
            throws IOException {
        return Json.at(
                        reader.request(
                                "completion/complete",
                                Json.object(
                                        "ref",
                                                Json.object(
                                                        "type",
                                                        "ref/resource",
                                                        "uri",
                                                        "wardsql://connections/{connection}/objects/{object}"),
                                        "argument", Json.object("name", variable, "value", typed),
                                        "context", Json.object("arguments", Json.object("connection", connection)))),
                        "result.completion.values")
                .toString();
    }
}
