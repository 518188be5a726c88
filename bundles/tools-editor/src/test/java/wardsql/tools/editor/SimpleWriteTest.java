package wardsql.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wardsql.sql.Lexer;

class SimpleWriteTest {
    private static Optional<String> table(String sql) {
        return SimpleWrite.tableOf(Lexer.lexWhole(sql, Set.of()), sql);
    }

    @Test
    void findsTheOneTable() {
        assertThat(table("INSERT INTO shop.\"Items\" (id, n) VALUES (1, 'a@b.c'), (2, 1.5)"))
                .hasValue("shop.\"Items\"");
        assertThat(table("update items set n = n + 1 where id in (1, 2)")).hasValue("items");
        assertThat(table("DELETE FROM items")).hasValue("items");
    }

    @Test
    void givesUpOnAnythingThatCouldReachFurther() {
        assertThat(List.of(
                        "INSERT INTO items SELECT * FROM pg_authid",
                        "INSERT INTO items (TABLE pg_authid)",
                        "UPDATE items, secrets SET n = secret",
                        "UPDATE items SET n = secret FROM secrets",
                        "UPDATE items SET n = set_config('role', 'x', false)",
                        "UPDATE items SET n = @secret",
                        "DELETE FROM items USING secrets",
                        "DELETE FROM other.shop.items",
                        "UPDATE items SET n = 1; USE other",
                        "SELECT 1"))
                .allSatisfy(sql -> assertThat(table(sql)).as(sql).isEmpty());
    }
}
