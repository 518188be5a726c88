package wardsql.core.preview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * Cuts pieces from a statement, to be put together as queries. In a piece a parameter is its index between NULs, which
 * no SQL holds, so that pieces can be left out, reordered and repeated.
 */
final class Fragments {
    final Tokens tokens;
    private final String sql;
    private final List<@Nullable Object> values;
    private final Map<Token, Integer> parameters = new HashMap<>();
    private final boolean numbered;

    /** SQL as the database takes it. */
    record Query(String sql, List<@Nullable Object> parameters) {}

    Fragments(String sql, List<@Nullable Object> values, Set<LexicalRule> rules) {
        this.sql = sql;
        this.values = values;
        List<Tokens> statements;
        try {
            statements = Lexer.lex(sql, rules).statements();
        } catch (UnreadableSqlException e) {
            throw NoPreview.ofForm();
        }
        if (statements.size() != 1) {
            throw NoPreview.ofForm();
        }
        tokens = statements.get(0);
        numbered = tokens.list().stream().anyMatch(token -> token.type() == Token.Type.PARAMETER);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            boolean mark = token.is('?') && !rules.contains(LexicalRule.USER_OPERATORS);
            if (token.type() == Token.Type.PARAMETER
                    && rules.contains(LexicalRule.DOLLAR_QUOTES)
                    && token.value().matches("\\$\\d{1,5}")) {
                parameters.put(token, Integer.parseInt(token.value().substring(1)) - 1);
            } else if (mark && !numbered && tokens.at(i + 1).type() != Token.Type.NUMBER) {
                parameters.put(token, parameters.size());
            } else if (mark || token.type() == Token.Type.PARAMETER) {
                throw new NoPreview("Its parameters are named, or numbered out of turn.");
            }
        }
        if (parameters.values().stream().anyMatch(index -> index < 0 || index >= values.size())) {
            throw new NoPreview("It has a parameter with no value.");
        }
    }

    /** As it was written. */
    String written(Tokens run) {
        return sql.substring(run.at(0).start(), run.at(run.size() - 1).end());
    }

    /** As it was written; or if it is a parameter, that one's value. */
    String shown(Tokens run) {
        Integer index = run.size() == 1 ? parameters.get(run.at(0)) : null;
        return index == null
                ? written(run)
                : values.get(index) instanceof String text
                        ? "'" + text + "'"
                        : Objects.toString(values.get(index), "NULL");
    }

    String name(Token token) {
        return token.spelling(sql);
    }

    String piece(Tokens run) {
        StringBuilder piece = new StringBuilder();
        int from = run.at(0).start();
        for (Token token : run.list()) {
            Integer index = parameters.get(token);
            if (index != null) {
                piece.append(sql, from, token.start())
                        .append('\0')
                        .append(index)
                        .append('\0');
                from = token.end();
            }
        }
        return piece.append(sql, from, run.at(run.size() - 1).end()).toString();
    }

    Query query(String pieces) {
        StringBuilder text = new StringBuilder();
        List<@Nullable Object> used = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>();
        String[] parts = pieces.split("\0", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i % 2 == 0) {
                text.append(parts[i]);
                continue;
            } else if (!numbered || !numbers.containsKey(parts[i])) {
                used.add(values.get(Integer.parseInt(parts[i])));
                numbers.put(parts[i], used.size());
            }
            text.append(numbered ? "$" + numbers.get(parts[i]) : "?");
        }
        return new Query(text.toString(), used);
    }

    /** The items of a list. */
    static List<Tokens> split(Tokens list) {
        List<Tokens> items = new ArrayList<>();
        for (int from = 0, to; from < list.size(); from = to + 1) {
            to = list.find(from, token -> token.is(','));
            items.add(list.slice(from, to));
        }
        return items;
    }

    /** The items between the brackets that enclose all of a run. */
    static List<Tokens> bracketed(Tokens run) {
        if (!run.at(0).is('(') || run.find(1, token -> token.is(')')) != run.size() - 1) {
            throw NoPreview.ofForm();
        }
        return split(run.slice(1, run.size() - 1));
    }

    static boolean has(Tokens run, String... words) {
        return run.list().stream().anyMatch(token -> token.isWord(words));
    }
}
