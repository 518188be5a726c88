package wardsql.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import wardsql.api.engine.LexicalRule;

/** Names such as {@code sales."Order Lines"}. */
public final class QualifiedName {
    private QualifiedName() {}

    /** The parts as the catalog would hold them, or none if the text is not such a name. That of {@code db..t} is empty. */
    public static List<String> parse(String text, Set<LexicalRule> rules) {
        return parts(text, rules, Token::value);
    }

    /** Where the signature starts in {@code name(integer)} or {@code name ON table}; the text's length if it has none. */
    public static int end(String text, Set<LexicalRule> rules) {
        Tokens tokens = Lexer.lexReadable(text, rules);
        return IntStream.range(1, tokens.size())
                .filter(at -> tokens.at(at).is('(')
                        || (tokens.at(at).isWord("ON") && !tokens.at(at - 1).is('.')))
                .map(at -> tokens.at(at).start())
                .findFirst()
                .orElse(text.length());
    }

    /** The parts in the letter case that they were typed in, for a database that folds no names. */
    public static List<String> parseUnfolded(String text, Set<LexicalRule> rules) {
        return parts(text, rules, token -> token.spelling(text));
    }

    private static List<String> parts(String text, Set<LexicalRule> rules, Function<Token, String> name) {
        try {
            Tokens tokens = Lexer.lex(text, rules);
            List<String> parts = new ArrayList<>();
            for (int i = 0; tokens.at(i).isName() && !tokens.at(i).value().isEmpty(); i += 2) {
                parts.add(name.apply(tokens.at(i)));
                if (!tokens.at(i + 1).is('.')) {
                    return i + 1 == tokens.size() ? parts : List.of();
                } else if (i == 0 && tokens.at(2).is('.')) {
                    parts.add("");
                    i++;
                }
            }
            return List.of();
        } catch (UnreadableSqlException e) {
            return List.of();
        }
    }

    public static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
