package wardsql.ui.editor.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;

class SqlFormatterTest extends Texts {
    @Test
    void putsClausesAndConditionsOnLinesOfTheirOwn() {
        assertThat(SqlFormatter.format(
                        "select a,count( * ) from t left join u on u.id=t.id where a between 1 and 2 and b in (select b from v) group by a;",
                        POSTGRESQL))
                .isEqualTo("""
                select a, count(*)
                from t
                left join u on u.id=t.id
                where a between 1 and 2
                  and b in (
                    select b
                    from v
                  )
                group by a;""");
    }

    @Test
    void leavesDefinitionsAlone() {
        String sql = "CREATE TABLE t (\n    a   int\n);";
        assertThat(SqlFormatter.format(sql, POSTGRESQL)).isEqualTo(sql);
    }

    @Property(seed = "1", tries = 3000)
    void changesNoTokenAndLosesNoComment(@ForAll("texts") String text, @ForAll("dialects") Set<LexicalRule> rules) {
        String formatted = SqlFormatter.format(text, rules);
        assertThat(values(formatted, rules)).isEqualTo(values(text, rules));
        assertThat(formatted.replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
    }

    private static List<String> values(String text, Set<LexicalRule> rules) {
        return Lexer.lexWhole(text, rules).list().stream().map(Token::value).toList();
    }
}
