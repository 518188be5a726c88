package wardsql.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.it.support.Derby;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.Reply;
import wardsql.it.support.StdioAgent;

/** {@code list_objects} and {@code describe}. */
class CatalogIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static StdioAgent agent;

    @BeforeAll
    static void connect() throws Exception {
        String[] schema = {
            "CREATE SCHEMA sales",
            "CREATE TABLE sales.\"Order Lines\" (id INTEGER NOT NULL, line INTEGER NOT NULL, \"user\" VARCHAR(20) DEFAULT 'x', price DECIMAL(8,2), PRIMARY KEY (line, id))",
            "CREATE TABLE notes (id INTEGER, line INTEGER, CONSTRAINT of_line FOREIGN KEY (line, id) REFERENCES sales.\"Order Lines\" (line, id))",
            "CREATE UNIQUE INDEX newest ON notes (id DESC)",
            "CREATE VIEW all_notes AS SELECT id FROM notes",
            "CREATE SEQUENCE tickets"
        };
        String url = Postgresql.shared().create("catalog", schema).url();
        product.share("pg", url, "--agents", "schema");
        product.share("sales", url + "?currentSchema=sales");
        product.share(
                "derby", new Derby(product.folder.resolve("db")).execute(schema).url(), "--agents", "schema");
        agent = product.agent();
    }

    private static List<String> rows(Reply reply) {
        return reply.rows().asList().stream()
                .map(row -> row.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .collect(joining(" | ")))
                .toList();
    }

    @Test
    void objectsAreNamedAsSqlNeedsThem() throws Exception {
        assertThat(rows(agent.call("list_objects", "connection", "pg")))
                .containsExactly(
                        "all_notes | view", "notes | table", "tickets | sequence", "sales.\"Order Lines\" | table");
        assertThat(rows(agent.call("list_objects", "connection", "derby")))
                .containsExactly(
                        "ALL_NOTES | view", "NOTES | table", "TICKETS | sequence", "SALES.\"Order Lines\" | table");
        assertThat(rows(agent.call("list_objects", "connection", "sales", "kind", "table")))
                .containsExactly("public.notes | table", "\"Order Lines\" | table");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pg", "derby"})
    void listsCanBeNarrowed(String connection) throws Exception {
        assertThat(agent.call("list_objects", "connection", connection, "schema", "Sales")
                        .rows())
                .hasSize(1);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "Note")
                        .rows())
                .hasSize(2);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "%note%")
                        .rows())
                .hasSize(2);
        assertThat(agent.call("list_objects", "connection", connection, "pattern", "note*")
                        .rows())
                .hasSize(1);
        agent.call("list_objects", "connection", connection, "schema", "absent")
                .failedWith("invalid_argument", "There are: ");
        agent.call("list_objects", "connection", connection, "database", "postgres")
                .failedWith("not_allowed", "covers only");
    }

    @Test
    void describeGivesColumnsKeysAndIndexes() throws Exception {
        List<String> names = List.of("sales.\"Order Lines\"", "Notes", "absent; DROP TABLE notes");
        assertThat(rows(agent.call("describe", "connection", "pg", "objects", names)))
                .containsExactly(
                        "sales.\"Order Lines\" | table | id integer NOT NULL, line integer NOT NULL, \"user\" character varying(20) DEFAULT 'x'::character varying, price numeric(8,2)",
                        "sales.\"Order Lines\" | primary key | (line, id)",
                        "notes | table | id integer, line integer",
                        "notes | foreign key | (line, id) REFERENCES sales.\"Order Lines\" (line, id)",
                        "notes | unique index | newest (id DESC)",
                        "absent; DROP TABLE notes | not found | No table or view has this name.");
        assertThat(rows(agent.call("describe", "connection", "derby", "objects", names)))
                .contains(
                        "SALES.\"Order Lines\" | table | ID integer NOT NULL, LINE integer NOT NULL, \"user\" varchar(20) DEFAULT 'x', PRICE decimal(8,2)",
                        "SALES.\"Order Lines\" | primary key | (LINE, ID)",
                        "NOTES | foreign key | (LINE, ID) REFERENCES SALES.\"Order Lines\" (LINE, ID)",
                        "NOTES | unique index | NEWEST (ID DESC)");
    }

    @Test
    void bareNamesResolveOnTheConnectionsSearchPath() throws Exception {
        assertThat(agent.query("sales", "TABLE \"Order Lines\"").rows()).isEmpty();
        agent.call("describe", "connection", "sales", "objects", List.of("notes"))
                .failedWith("invalid_argument", "list_objects");
    }

    @Test
    void levelSchemaGivesNoRows() throws Exception {
        agent.query("pg", "TABLE notes").failedWith("not_allowed", "level schema", "--agents read");
    }
}
