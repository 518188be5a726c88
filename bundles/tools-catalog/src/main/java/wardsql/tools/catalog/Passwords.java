package wardsql.tools.catalog;

import java.util.regex.Pattern;

/** Hides a password that a definition or a comment holds for another server. */
final class Passwords {
    private static final Pattern IN_URL = Pattern.compile("(://[^/:@\\s']*+:)[^/@\\s']++@");
    private static final Pattern CONNECTION_STRING =
            Pattern.compile("(?i)\\b(host|hostaddr|dbname|server|dsn|uid)=|://");
    private static final Pattern SETTING = Pattern.compile("(?i)\\b(password|pwd)=(''[^']*+''|[^\\s;&'\"%]++)");

    private Passwords() {}

    static String hidden(String text) {
        return text.lines().noneMatch(CONNECTION_STRING.asPredicate())
                ? text
                : SETTING.matcher(IN_URL.matcher(text).replaceAll("$1***@")).replaceAll("$1=***");
    }
}
