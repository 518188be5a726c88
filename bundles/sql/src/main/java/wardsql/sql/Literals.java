package wardsql.sql;

import java.util.Set;
import java.util.function.BiPredicate;
import wardsql.api.engine.LexicalRule;

/** Takes values and comments out of SQL that is to be shown or kept. The text may be cut short, or not valid at all. */
public final class Literals {
    private Literals() {}

    /** Puts a question mark for each string and number. */
    public static String removeAll(String sql, Set<LexicalRule> rules) {
        return replace(sql, rules, "?", (tokens, at) -> {
            Token token = tokens.at(at);
            // The rest of 0x1f or 1_000 is lexed as a word.
            boolean inNumber = Character.isDigit(sql.charAt(token.start()))
                    || (token.isName()
                            && tokens.at(at - 1).type() == Token.Type.NUMBER
                            && tokens.at(at - 1).end() == token.start());
            return token.type() == Token.Type.STRING || token.type() == Token.Type.NUMBER || inNumber;
        });
    }

    /** Puts the mark for each token that matches, and for all that cannot be read with certainty. */
    public static String replace(
            String sql, Set<LexicalRule> rules, String mark, BiPredicate<Tokens, Integer> isLiteral) {
        // Dialects, and sessions of one server, disagree on where a string ends after a backslash.
        String certain = sql.contains("\\'") || sql.contains("\\\"") ? sql.split("['\"$]", 2)[0] : sql;
        Tokens tokens = Lexer.lexReadable(certain, rules);
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            String between = sql.substring(tokens.at(i - 1).end(), token.start());
            kept.append(between.isBlank() ? between : " ")
                    .append(isLiteral.test(tokens, i) ? mark : sql.substring(token.start(), token.end()));
        }
        String rest = sql.substring(tokens.at(tokens.size() - 1).end());
        return rest.isBlank() ? kept.toString() : kept + " " + mark + "…";
    }
}
