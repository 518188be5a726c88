package wardsql.core.log;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.sql.Lexer;
import wardsql.sql.LexicalRule;
import wardsql.sql.Token;
import wardsql.sql.UnreadableSqlException;

/**
 * Removes password literals from SQL of any dialect, valid or not. From the first mention of a password on, every
 * string goes, and so does a comment that may hold one.
 */
final class PasswordLiterals {
    private static final String REMOVED = "'***'";
    private static final List<String> MENTIONS =
            List.of("passw", "pwd", "secret", "identified", "create_user", "crypt");
    private static final Pattern URL_PASSWORD = Pattern.compile("://[^/:@\\s]*+:[^/@]*+@");
    private static final Set<LexicalRule> RULES = EnumSet.allOf(LexicalRule.class);

    private PasswordLiterals() {}

    static String remove(String text) {
        String sql = text.contains("://") ? URL_PASSWORD.matcher(text).replaceAll("://***@") : text;
        String lowerCase = sql.replace('\u0130', 'i').toLowerCase(Locale.ROOT); // The one letter that would grow.
        int first = sql.length();
        for (String mention : MENTIONS) {
            int at = lowerCase.indexOf(mention);
            first = at >= 0 ? Math.min(first, at) : first;
        }
        if (first == sql.length()) {
            return sql;
        }
        try {
            // Dialects disagree on where a string ends after a backslash.
            return sql.contains("\\'") ? cutAt(sql, first) : withoutStrings(sql, first);
        } catch (UnreadableSqlException e) {
            return cutAt(sql, first);
        }
    }

    private static String withoutStrings(String sql, int first) throws UnreadableSqlException {
        StringBuilder kept = new StringBuilder();
        Token previous = Token.NOTHING;
        Token beforePrevious = Token.NOTHING;
        for (Token token : Lexer.lex(sql, RULES).list()) {
            String between = sql.substring(previous.end(), token.start());
            kept.append(token.start() <= first || between.isBlank() ? between : " ");
            // People also write a password as a quoted name or a number, and some dialects take it bare.
            boolean literal = token.type() == Token.Type.STRING
                    || (previous.is("password")
                            && (token.type() == Token.Type.QUOTED_NAME || token.type() == Token.Type.NUMBER))
                    || (previous.is("by") && beforePrevious.is("identified"));
            kept.append(literal && token.end() > first ? REMOVED : sql.substring(token.start(), token.end()));
            beforePrevious = previous;
            previous = token;
        }
        return kept.toString();
    }

    private static String cutAt(String sql, int first) {
        return sql.substring(0, first) + REMOVED;
    }
}
