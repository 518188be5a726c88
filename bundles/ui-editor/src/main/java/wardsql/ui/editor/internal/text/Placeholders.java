package wardsql.ui.editor.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * A statement with its parameters in the form that the engine takes.
 *
 * @param sql as long as the statement was, where it can be, so that an error's position still fits
 * @param names for each value that it takes, as it was written: {@code :name}, {@code $1}, or {@code ?1} for the first
 *     question mark
 */
public record Placeholders(String sql, List<String> names) {
    public static Placeholders in(String statement, Set<LexicalRule> rules) {
        Tokens tokens = Lexer.lexWhole(statement, rules);
        // The parameters in a definition are its own.
        if (!SingleStatement.isOnRows(tokens) && !tokens.firstWord().isWord("CALL", "EXPLAIN")) {
            return new Placeholders(statement, List.of());
        }
        boolean numbered = rules.contains(LexicalRule.DOLLAR_QUOTES);
        StringBuilder sql = new StringBuilder();
        List<String> names = new ArrayList<>();
        int copied = 0;
        int marks = 0;
        for (int i = 0; i < tokens.size(); i++) {
            int start = tokens.at(i).start();
            int end = end(tokens, i, numbered);
            if (end > start) {
                String name = end == start + 1 ? "?" + ++marks : statement.substring(start, end);
                if (!numbered || !names.contains(name)) {
                    names.add(name);
                }
                String mark = numbered ? "$" + (names.indexOf(name) + 1) : "?";
                sql.append(statement, copied, start)
                        .append(mark)
                        .append(" ".repeat(Math.max(0, end - start - mark.length())));
                copied = end;
            }
        }
        return new Placeholders(
                sql.append(statement, copied, statement.length()).toString(), names);
    }

    /** Where the parameter that starts at a token ends, or 0. */
    private static int end(Tokens tokens, int index, boolean numbered) {
        Token token = tokens.at(index);
        Token before = tokens.at(index - 1);
        Token next = tokens.at(index + 1);
        boolean joined = next.start() == token.end();
        if (token.type() == Token.Type.PARAMETER) {
            return token.end();
        } else if (token.is('?') && !numbered) {
            return joined && next.type() == Token.Type.NUMBER ? next.end() : token.end();
        }
        // A colon is also part of casts, array slices and struct literals.
        boolean startsValue = before.type() == Token.Type.OPERATOR
                || before.is('(')
                || before.is(',')
                || (before.type() == Token.Type.WORD && before.end() < token.start());
        return token.is(':') && startsValue && joined && next.isName() ? next.end() : 0;
    }
}
