package wardsql.sql;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wardsql.api.engine.LexicalRule;

class LiteralsTest {
    @Provide
    Arbitrary<String> values() {
        return Arbitraries.of(
                "'a 77'",
                "'77''s'",
                "E'\\' 77'",
                "$x$ ' 77 $x$",
                "77",
                "1.77e77",
                "0x77",
                "1_77",
                "/* 77 */ 1",
                "1 -- 77\n",
                "U&'77'");
    }

    @Property(seed = "1")
    void noValueSurvivesHoweverTheTextIsCutShort(
            @ForAll("values") String first, @ForAll("values") String second, @ForAll @IntRange(max = 70) int length) {
        String sql = "UPDATE t SET a = " + first + " WHERE b IN (" + second + ")";
        assertThat(Literals.removeAll(sql.substring(0, Math.min(length, sql.length())), LexicalRule.POSTGRESQL))
                .doesNotContain("7");
    }

    @Test
    void theRestStays() {
        assertThat(Literals.removeAll("SELECT \"a1\", $1 FROM t2 WHERE b = 'x' AND c > 1.5", LexicalRule.POSTGRESQL))
                .isEqualTo("SELECT \"a1\", $1 FROM t2 WHERE b = ? AND c > ?");
    }
}
