package wardsql.engine.mysql;

import java.util.EnumSet;
import java.util.Set;
import wardsql.api.engine.LexicalRule;

/** How a text is lexed under a {@code sql_mode}. */
final class Dialect {
    /** The server prints a view with strings in single quotes and escapes, whatever the mode. */
    static final Set<LexicalRule> PRINTED = rules("ANSI_QUOTES");

    private Dialect() {}

    static Set<LexicalRule> rules(String sqlMode) {
        Set<LexicalRule> rules = EnumSet.of(
                LexicalRule.BACKTICK_NAMES,
                LexicalRule.LOOSE_NAMES,
                LexicalRule.LINE_FEED_COMMENTS,
                LexicalRule.MYSQL_COMMENTS);
        if (!sqlMode.contains("ANSI_QUOTES")) {
            rules.add(LexicalRule.DOUBLE_QUOTED_STRINGS);
        }
        if (!sqlMode.contains("NO_BACKSLASH_ESCAPES")) {
            rules.add(LexicalRule.BACKSLASH_STRINGS);
        }
        if (sqlMode.contains("MSSQL")) {
            rules.add(LexicalRule.BRACKET_NAMES);
        }
        return rules;
    }
}
