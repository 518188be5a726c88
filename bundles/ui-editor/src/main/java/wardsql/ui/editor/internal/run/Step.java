package wardsql.ui.editor.internal.run;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;
import wardsql.ui.SharedTab;
import wardsql.ui.editor.internal.text.Span;
import wardsql.ui.editor.internal.text.Statements;

/**
 * A statement that is ready to run.
 *
 * @param span where it stands in the text that it was taken from
 * @param line that of its start, from 1
 */
public record Step(String sql, List<@Nullable Object> parameters, Span span, int line, boolean isPlainQuery) {
    static Step of(SharedTab.Statement statement, Set<LexicalRule> rules) {
        Tokens tokens = Lexer.lexWhole(statement.sql(), rules);
        return new Step(
                statement.sql(),
                statement.parameters(),
                new Span(statement.start(), statement.end()),
                statement.line(),
                tokens.statements().size() == 1 && Statements.isPlainQuery(tokens));
    }

    public SharedTab.Statement shared() {
        return new SharedTab.Statement(sql, parameters, span.start(), span.end(), line);
    }
}
