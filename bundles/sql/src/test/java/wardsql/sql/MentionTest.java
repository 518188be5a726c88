package wardsql.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.api.engine.LexicalRule;

class MentionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT a, b FROM s.t x, u AS y JOIN (v CROSS JOIN w) ON c WHERE d IN (e, f) | s.t x, u y, v v, w w
            SELECT extract(year FROM a), b IS DISTINCT FROM c FROM (SELECT d, e FROM t) z, u | t t, u u
            INSERT INTO t (a, b) SELECT c FROM ONLY u FOR UPDATE OF u | t t, u u
            BEGIN UPDATE t SET a = 1, b = 2; DELETE FROM u WHERE c; END | t t, u u
            """)
    void tablesAreToldFromColumns(String sql, String expected) {
        assertThat(Mention.tablesIn(sql, LexicalRule.POSTGRESQL).stream()
                        .map(mention -> mention.reference() + " " + mention.alias())
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }
}
