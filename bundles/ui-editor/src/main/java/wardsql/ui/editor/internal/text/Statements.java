package wardsql.ui.editor.internal.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;

/** Finds statements in a text that may be half written. */
public final class Statements {
    private Statements() {}

    /** Each without its semicolon. */
    public static List<Span> in(String text, Set<LexicalRule> rules) {
        return Script.split(Lexer.lexWhole(text, rules)).stream().map(Span::of).toList();
    }

    /** Those of a part of the text. */
    public static List<Span> in(String text, Span part, Set<LexicalRule> rules) {
        return in(part.in(text), rules).stream()
                .map(span -> new Span(part.start() + span.start(), part.start() + span.end()))
                .toList();
    }

    /** Widens a part of the text to the semicolons on either side. It may then start inside a routine's body. */
    public static Span betweenSemicolons(String text, Span part, Set<LexicalRule> rules) {
        int[] bounds = {0, text.length()};
        Lexer.scanWhole(text, rules, token -> {
            if (token.is(';') && token.end() <= part.start()) {
                bounds[0] = token.end();
            } else if (token.is(';') && token.start() >= part.end()) {
                bounds[1] = Math.min(bounds[1], token.start());
            }
        });
        return new Span(bounds[0], bounds[1]);
    }

    /**
     * The one that holds the caret or shares its line, or that ends right above the caret's blank line. Further off, only
     * a text's sole statement is taken, from above: a guess could run a write that was not meant.
     */
    public static Optional<Span> at(List<Span> statements, int caret, String text) {
        int next = (int) statements.stream()
                .takeWhile(statement -> statement.start() <= caret)
                .count();
        int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
        int lineEnd = text.indexOf('\n', caret) < 0 ? text.length() : text.indexOf('\n', caret);
        Optional<Span> before = next == 0 ? Optional.empty() : Optional.of(statements.get(next - 1));
        return before.filter(span -> span.end() > lineStart)
                .or(() -> statements.stream()
                        .skip(next)
                        .findFirst()
                        .filter(span -> span.start() < lineEnd || statements.size() == 1))
                .or(() -> before.filter(
                        span -> text.substring(span.end(), lineEnd).matches("[^\n]*\n[\\s;]*")
                                && text.indexOf('\n', span.end()) == lineStart - 1));
    }

    /** Whether its words show a query and no change. A function that it calls may still write. */
    public static boolean isPlainQuery(Tokens statement) {
        return SingleStatement.startsQuery(statement)
                && statement.list().stream()
                        .noneMatch(token -> token.isWord("INSERT", "UPDATE", "DELETE", "MERGE", "INTO"));
    }
}
