package wardsql.core.log;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.sql.Lexer;
import wardsql.sql.LexicalRule;
import wardsql.sql.Token;
import wardsql.sql.UnreadableSqlException;

/**
 * Removes password literals from SQL of any dialect, valid or not. If the text mentions a password, every string and comment goes.
 */
final class PasswordLiterals {
    private static final String REMOVED = "'***'";
    private static final List<String> MENTIONS =
            List.of("passw", "pwd", "secret", "identified", "create_user", "crypt", "derby.user.");
    private static final Pattern URL_PASSWORD = Pattern.compile("://[^/:@\\s]*+:[^/@]*+@");
    private static final Set<LexicalRule> RULES = LexicalRule.POSTGRESQL;

    private PasswordLiterals() {}

    static String remove(String text) {
        String sql = text.contains("://") ? URL_PASSWORD.matcher(text).replaceAll("://***@") : text;
        String lowerCase = sql.toLowerCase(Locale.ROOT);
        if (MENTIONS.stream().noneMatch(lowerCase::contains)) {
            return sql;
        }
        try {
            // Dialects disagree on where a string ends after a backslash.
            return sql.contains("\\'") ? upToFirstQuote(sql) : withoutStrings(sql);
        } catch (UnreadableSqlException e) {
            return upToFirstQuote(sql);
        }
    }

    private static String withoutStrings(String sql) throws UnreadableSqlException {
        StringBuilder kept = new StringBuilder();
        Token previous = Token.NOTHING;
        Token beforePrevious = Token.NOTHING;
        for (Token token : Lexer.lex(sql, RULES).list()) {
            String between = sql.substring(previous.end(), token.start());
            kept.append(between.isBlank() ? between : " ");
            // People also write a password in double quotes or as a number, and some dialects take it bare.
            boolean literal = token.type() == Token.Type.STRING
                    || (token.type() == Token.Type.QUOTED_NAME
                            && !previous.is('.')
                            && (previous.is("password") || previous.is('=') || previous.is('(')))
                    || (previous.is("password") && token.type() == Token.Type.NUMBER)
                    || (previous.is("by") && beforePrevious.is("identified"));
            kept.append(literal ? REMOVED : sql.substring(token.start(), token.end()));
            beforePrevious = previous;
            previous = token;
        }
        return kept.toString();
    }

    private static String upToFirstQuote(String sql) {
        return sql.split("['\"$]", 2)[0] + REMOVED;
    }
}
