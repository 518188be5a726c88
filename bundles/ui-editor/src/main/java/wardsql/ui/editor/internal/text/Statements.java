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

    /** The one that holds the caret or shares its line; or else the one before it, or else the first. */
    public static Optional<Span> at(List<Span> statements, int caret, String text) {
        int next = (int) statements.stream()
                .takeWhile(statement -> statement.start() <= caret)
                .count();
        if (next == 0) {
            return statements.stream().findFirst();
        }
        Span before = statements.get(next - 1);
        boolean leadsToNext = next < statements.size()
                && text.lastIndexOf('\n', caret - 1) >= before.end()
                && text.lastIndexOf('\n', statements.get(next).start()) < caret;
        return Optional.of(leadsToNext ? statements.get(next) : before);
    }

    /** Whether its words show a query and no change. A function that it calls may still write. */
    public static boolean isPlainQuery(Tokens statement) {
        return SingleStatement.startsQuery(statement)
                && statement.list().stream()
                        .noneMatch(token -> token.isWord("INSERT", "UPDATE", "DELETE", "MERGE", "INTO"));
    }
}
