package wardsql.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.Failure;
import wardsql.api.engine.LexicalRule;

class PlainSelectTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from s.\"T\";",
                "SELECT t.*, b AS c, t.d e FROM s.\"T\" t WHERE a IN (SELECT x FROM u GROUP BY x) ORDER BY 1",
                "select a from s.\"T\" limit 5"
            })
    void findsTheTable(String sql) {
        assertThat(PlainSelect.parse(sql, LexicalRule.POSTGRESQL).table()).isEqualTo("s.\"T\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select 1",
                "select * from t, u",
                "select * from t join u using (id)",
                "select * from t natural join u",
                "select * from t x(b, a)",
                "select * from (select 1) t",
                "select * from f()",
                "select id + 1 as id from t",
                "select distinct id from t",
                "select id from t where a union select id from u",
                "select id from t where a group by id",
                "with t as (select 1 id) select * from t",
                "select id, user from t",
                "select other.id from t",
                "select * into u from t",
                "select * from t; select * from u",
                "select 'open from t"
            })
    void refusesWhatItCannotProve(String sql) {
        assertThatThrownBy(() -> PlainSelect.parse(sql, LexicalRule.POSTGRESQL)).isInstanceOf(Failure.class);
    }
}
