package wardsql.ui.editor.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.engine.LexicalRule;
import wardsql.ui.Colouring;

class StatementsTest extends Texts {
    @ParameterizedTest
    @CsvSource({
        "sel|ect 1; select 2, select 1",
        "select 1;| select 2, select 1",
        "select 1; |select 2, select 2",
        "select 1;~ | select 2, select 2",
        "select 1;~|~select 2, select 1",
        "|-- first~select 1, select 1"
    })
    void findsTheStatementAtTheCaret(String marked, String expected) {
        String text = marked.replace("|", "").replace('~', '\n');
        assertThat(Statements.at(Statements.in(text, POSTGRESQL), marked.indexOf('|'), text)
                        .map(span -> span.in(text)))
                .contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete from t;~~-- what is |left~select 1",
                "delete from t;~-- select| 1",
                "delete from t;~~|~",
                "|-- first~delete from t;~select 1"
            })
    void guessesNoStatementFromAfar(String marked) {
        String text = marked.replace("|", "").replace('~', '\n');
        assertThat(Statements.at(Statements.in(text, POSTGRESQL), marked.indexOf('|'), text))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM t /*! WHERE a = 1 */",
                "DELETE FROM t WHERE a = 'open; b",
                "DELETE FROM t /* WHERE a = 1"
            })
    void neverCutsAStatementWhereItCannotBeRead(String sql) {
        assertThat(Statements.in(sql, MYSQL)).containsExactly(new Span(0, sql.length()));
    }

    @Property(seed = "2")
    void coloursStayInOrderThroughAnEdit(
            @ForAll("texts") String text,
            @ForAll("dialects") Set<LexicalRule> rules,
            @ForAll @IntRange(max = 60) int at,
            @ForAll @IntRange(max = 9) int removed,
            @ForAll @IntRange(max = 9) int added) {
        Colouring colouring = Colouring.of(text, rules);
        int offset = Math.min(at, text.length());
        int gone = Math.min(removed, text.length() - offset);
        colouring.edited(offset, gone, added);
        List<Integer> bounds = new ArrayList<>(List.of(0));
        colouring.paint(0, Integer.MAX_VALUE, (start, end, role) -> bounds.addAll(List.of(start, end)));
        bounds.add(text.length() - gone + added);
        assertThat(bounds).isSorted();
    }

    @Property(seed = "3")
    void commentingTwiceGivesTheTextBack(@ForAll("texts") String text) {
        assertThat(Lines.toggleComment(Lines.toggleComment(text))).isEqualTo(text);
    }
}
