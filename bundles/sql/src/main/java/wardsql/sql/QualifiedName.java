package wardsql.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Names such as {@code sales."Order Lines"}. */
public final class QualifiedName {
    private QualifiedName() {}

    /** The parts as the catalog would hold them, or none if the text is not such a name. */
    public static List<String> parse(String text, Set<LexicalRule> rules) {
        return parts(text, rules, Token::value);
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
