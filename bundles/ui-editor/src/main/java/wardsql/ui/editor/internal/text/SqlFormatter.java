package wardsql.ui.editor.internal.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Lays out queries and changes of rows. It changes white space alone, and leaves other statements as they are. */
public final class SqlFormatter {
    private static final int LONGEST_LIST = 60;
    private static final int DEEPEST_INDENT = 20;
    private static final String[] CLAUSES = {
        "SELECT",
        "FROM",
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
        "QUALIFY"
    };
    private static final String[] JOINS = {"JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL", "OUTER"};

    private final String text;
    private final Tokens tokens;
    private final StringBuilder out;
    private final String newline;
    private final Deque<Bracket> outer = new ArrayDeque<>();
    private Bracket bracket = new Bracket(true, 0);
    private int lineIndent;

    private static final class Bracket {
        final boolean isQuery;
        final int indent;
        boolean longList;
        boolean inBetween;
        int cases;

        Bracket(boolean isQuery, int indent) {
            this.isQuery = isQuery;
            this.indent = indent;
        }
    }

    private SqlFormatter(String text, Tokens tokens, StringBuilder out, String newline) {
        this.newline = newline;
        this.text = text;
        this.tokens = tokens;
        this.out = out;
    }

    public static String format(String text, Set<LexicalRule> rules) {
        StringBuilder out = new StringBuilder();
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        int copied = 0;
        for (Tokens statement : Script.split(Lexer.lexWhole(text, rules))) {
            if (SingleStatement.isOnRows(statement)) {
                Span span = Span.of(statement);
                out.append(text, copied, span.start());
                new SqlFormatter(text, statement, out, newline).write();
                copied = span.end();
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    private void write() {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            int indent = breakBefore(i);
            if (i > 0) {
                separate(tokens.at(i - 1), token, indent);
            }
            out.append(text, token.start(), token.end());
            if (token.is('(') || token.is('[') || token.is('{')) {
                outer.push(bracket);
                bracket = new Bracket(tokens.at(i + 1).isWord("SELECT", "WITH"), lineIndent + 1);
            }
        }
    }

    /** The indent of the line that a token starts, or -1. */
    private int breakBefore(int index) {
        Token token = tokens.at(index);
        Token before = tokens.at(index - 1);
        if ((token.is(')') || token.is(']') || token.is('}')) && !outer.isEmpty()) {
            Bracket closed = bracket;
            bracket = outer.pop();
            return closed.isQuery ? closed.indent - 1 : -1;
        } else if (!bracket.isQuery) {
            return -1;
        } else if (startsClause(index)) {
            bracket.longList = token.isWord("SELECT", "SET", "VALUES") && isLongList(index);
            return bracket.indent;
        }
        boolean joinsConditions = token.isWord("AND", "OR") && !bracket.inBetween && bracket.cases == 0;
        bracket.inBetween = token.isWord("BETWEEN") || (bracket.inBetween && !token.isWord("AND"));
        bracket.cases += token.isWord("CASE") ? 1 : token.isWord("END") ? -1 : 0;
        boolean startsItem = before.is(',') || (before.isWord("SELECT", "SET", "VALUES") && !token.isWord("DISTINCT"));
        return joinsConditions || (bracket.longList && startsItem) ? bracket.indent + 1 : -1;
    }

    private boolean startsClause(int index) {
        Token token = tokens.at(index);
        Token before = tokens.at(index - 1);
        boolean join = token.isWord(JOINS)
                && !before.isWord(JOINS)
                && (token.isWord("JOIN") || !tokens.at(index + 1).is('('));
        return !before.is('.')
                && !before.isWord("AS", "DISTINCT", "DELETE", "WITHIN")
                && (join || token.isWord(CLAUSES) || (token.isWord("WITH") && before.is('(')));
    }

    /** Judged by its tokens alone, so that formatting twice changes nothing. */
    private boolean isLongList(int clause) {
        int length = 0;
        int depth = 0;
        for (int i = clause + 1; i < tokens.size() && depth >= 0 && length <= LONGEST_LIST; i++) {
            if (depth == 0 && startsClause(i)) {
                break;
            }
            depth += tokens.at(i).is('(') ? 1 : tokens.at(i).is(')') ? -1 : 0;
            length += tokens.at(i).end() - tokens.at(i).start();
        }
        return length > LONGEST_LIST;
    }

    private void separate(Token before, Token token, int indent) {
        String gap = text.substring(before.end(), token.start());
        boolean touchable = !gap.isEmpty() || before.is(',') || before.is('(') || before.is(')') || token.is(')');
        if (!gap.isBlank() || (before.type() == Token.Type.STRING && token.type() == Token.Type.STRING)) {
            out.append(gap);
        } else if (indent >= 0 && touchable) {
            lineIndent = indent;
            out.append(newline).append("  ".repeat(Math.min(indent, DEEPEST_INDENT)));
        } else if (!token.is(',') && !token.is(')') && !before.is('(') && (before.is(',') || !gap.isEmpty())) {
            out.append(' ');
        }
    }
}
