package wardsql.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wardsql.api.engine.LexicalRule;

/**
 * A name that stands where a table does, or that is called. It is found from tokens alone, so the text may be of any
 * dialect or half written; and it may be a common table expression or a built-in function. Never for a guard.
 *
 * @param reference the name as it is written
 * @param name its last part, as it is spelled
 * @param alias as it is spelled; the name if there is none
 */
public record Mention(String reference, String name, String alias, boolean isCall) {
    private static final String[] AFTER_TABLES = {
        "SELECT",
        "WHERE",
        "GROUP",
        "HAVING",
        "ORDER",
        "LIMIT",
        "OFFSET",
        "FETCH",
        "WINDOW",
        "UNION",
        "INTERSECT",
        "EXCEPT",
        "SET",
        "VALUES",
        "RETURNING",
        "FOR",
        "LOOP",
        "QUALIFY",
        "WITH"
    };
    private static final String[] AMONG_TABLES = {
        "ON",
        "USING",
        "JOIN",
        "INNER",
        "LEFT",
        "RIGHT",
        "FULL",
        "CROSS",
        "NATURAL",
        "STRAIGHT_JOIN",
        "LATERAL",
        "ONLY",
        "USE",
        "FORCE",
        "IGNORE",
        "TABLESAMPLE",
        "FROM",
        "INTO",
        "AS"
    };

    /** All in a text, in order. */
    public static List<Mention> in(String text, Set<LexicalRule> rules) {
        Tokens tokens = Lexer.lexReadable(text, rules);
        List<Mention> mentions = new ArrayList<>();
        Deque<Bracket> outer = new ArrayDeque<>();
        Bracket bracket = new Bracket(true, false);
        boolean tableNext = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            Token before = tokens.at(i - 1);
            if (token.is('(')) {
                outer.push(bracket);
                bracket = new Bracket(tableNext, tableNext);
            } else if (token.is(')') || token.is(';')) {
                bracket = token.is(';') || outer.isEmpty() ? new Bracket(true, false) : outer.pop();
                tableNext = false;
            } else if (token.is(',')) {
                tableNext = bracket.amongTables;
            } else if (!before.is('.') && token.isWord(AFTER_TABLES)) {
                bracket = new Bracket(bracket.isQuery || token.isWord("SELECT"), false);
                tableNext = false;
            } else if (!before.is('.') && startsTables(token, before, bracket)) {
                bracket = new Bracket(true, !token.isWord("INTO"));
                tableNext = true;
            } else if (token.isName() && !before.is('.') && !token.isWord(AMONG_TABLES)) {
                mention(text, tokens, i, tableNext).ifPresent(mentions::add);
                tableNext = false;
            } else if (!token.isWord("LATERAL", "ONLY")) {
                tableNext = false;
            }
        }
        return mentions;
    }

    /** The tables in a text, each once. */
    public static List<Mention> tablesIn(String text, Set<LexicalRule> rules) {
        return in(text, rules).stream()
                .filter(mention -> !mention.isCall())
                .distinct()
                .toList();
    }

    /** FROM is also part of {@code EXTRACT(… FROM …)} and {@code IS DISTINCT FROM}. */
    private static boolean startsTables(Token word, Token before, Bracket bracket) {
        return word.isWord("JOIN", "STRAIGHT_JOIN", "INTO", "TRUNCATE", "TABLE")
                || (word.isWord("UPDATE") && !before.isWord("FOR", "DO", "KEY", "ON", "BEFORE", "AFTER", "OR"))
                || (word.isWord("FROM") && !before.isWord("DISTINCT") && (bracket.isQuery || before.isWord("DELETE")));
    }

    private static Optional<Mention> mention(String text, Tokens tokens, int first, boolean isTable) {
        int last = first;
        while (tokens.at(last + 1).is('.') && tokens.at(last + 2).isName()) {
            last += 2;
        }
        Token before = tokens.at(first - 1);
        boolean isCall = before.isWord("CALL") || (tokens.at(last + 1).is('(') && !before.isWord("INTO", "TABLE"));
        if (!isTable && !isCall) {
            return Optional.empty();
        }
        Token alias = tokens.at(tokens.at(last + 1).isWord("AS") ? last + 2 : last + 1);
        String name = tokens.at(last).spelling(text);
        boolean hasAlias = !isCall && alias.isName() && !alias.isWord(AFTER_TABLES) && !alias.isWord(AMONG_TABLES);
        return Optional.of(new Mention(
                text.substring(tokens.at(first).start(), tokens.at(last).end()),
                name,
                hasAlias ? alias.spelling(text) : name,
                isCall));
    }

    private record Bracket(boolean isQuery, boolean amongTables) {}
}
