package wardsql.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wardsql.api.engine.LexicalRule;

class LexerTest {
    private static final Set<LexicalRule> ALL = LexicalRule.POSTGRESQL;

    @Provide
    Arbitrary<String> awkwardText() {
        return Arbitraries.of(
                        "'", "\"", "\\", ";", "--", "/*", "*/", "$$", "$a$", "$1", "E", "U&", "\n", "\r", " ", "x", "1",
                        ".", "e", "+", "-", "(", "é", "🙂", "`", "[", "]", "#", "!", ")", "uescape")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 3000)
    void tokensAreInOrderOrTheFaultHasAPlace(@ForAll("awkwardText") String text, @ForAll Set<LexicalRule> rules) {
        try {
            int end = 0;
            for (Token token : Lexer.lex(text, rules).list()) {
                assertThat(text.substring(end, token.start()).strip()).matches("(?s)|(--|#|/\\*).*");
                assertThat(token.end()).isGreaterThan(token.start());
                end = token.end();
            }
            assertThat(text.substring(end).strip()).matches("(?s)|(--|#|/\\*).*");
        } catch (UnreadableSqlException e) {
            assertThat(e.offset()).isBetween(0, text.length() - 1);
        }
    }

    @Property(seed = "2")
    void quotedTextNeverEndsAStatementAndHidesNoOther(@ForAll("awkwardText") String text) throws Exception {
        for (String hidden : List.of(
                "'" + text.replace("'", "''") + "'",
                "E'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'",
                "$tag$" + text + "$tag$",
                QualifiedName.quote(text),
                "--" + text.replaceAll("[\r\n]", " ") + "\n",
                "/* /* " + text.replace("*", "") + " */ ; */")) {
            assertThat(Lexer.lex("first " + hidden + " ; second", ALL).statements())
                    .extracting(statement -> statement.at(0).value())
                    .containsExactly("first", "second");
        }
    }

    @Property(seed = "3")
    void aQuotedNameComesBack(
            @ForAll("awkwardText") String schema, @ForAll("awkwardText") String name, @ForAll Set<LexicalRule> rules) {
        Assume.that(!rules.contains(LexicalRule.DOUBLE_QUOTED_STRINGS) && !schema.isEmpty() && !name.isEmpty());
        assertThat(QualifiedName.parse(QualifiedName.quote(schema) + " . " + QualifiedName.quote(name), rules))
                .containsExactly(schema, name);
    }

    @Test
    void namesFoldByTheDialect() {
        assertThat(QualifiedName.parse("Sales.GrÖße", ALL)).containsExactly("sales", "grÖße");
        assertThat(QualifiedName.parse("Sales.Größe", Set.of())).containsExactly("SALES", "GRÖSSE");
        assertThat(QualifiedName.parse("U&\"!0061!+01F642!!\" UESCAPE '!'", ALL))
                .containsExactly("a🙂!");
        assertThat(QualifiedName.parse("a.b c", ALL)).isEmpty();
    }

    @Test
    void operatorsEndWhereTheServerEndsThem() throws Exception {
        assertThat(Lexer.lex("a=-1 ?|- <+>/*x*/ *--y", ALL).list())
                .extracting(Token::value)
                .containsExactly("a", "=", "-", "1", "?|-", "<+>", "*");
    }
}
