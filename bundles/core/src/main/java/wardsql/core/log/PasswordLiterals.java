package wardsql.core.log;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Literals;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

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
        return Literals.replace(sql, RULES, REMOVED, PasswordLiterals::mayBePassword);
    }

    /** People also write a password in double quotes or as a number, and some dialects take it bare. */
    private static boolean mayBePassword(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token previous = tokens.at(at - 1);
        return token.type() == Token.Type.STRING
                || (token.type() == Token.Type.QUOTED_NAME
                        && (previous.is("password") || previous.is('=') || previous.is('(')))
                || (previous.is("password") && token.type() == Token.Type.NUMBER)
                || (previous.is("by") && tokens.at(at - 2).is("identified"));
    }
}
