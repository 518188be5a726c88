package wardsql.ui.editor.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wardsql.api.Failure;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.SqlFailure;
import wardsql.api.tool.GatedDatabase;
import wardsql.sql.Lexer;
import wardsql.sql.NameAdvice;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.lint.Lint;
import wardsql.sql.lint.Problem;

/** A fault, or something doubtful, at a place in the text. */
public record Mark(Span span, boolean isError, String message) {
    /** At the token that a database's error is about, or else at the statement's first. */
    public static Mark of(SqlFailure failure, String sql, int offset, Set<LexicalRule> rules) {
        Tokens tokens = Lexer.lexWhole(sql, rules);
        int found = NameAdvice.locate(failure, sql, tokens);
        Token token = tokens.at(found >= 0 ? found : failure.offset() > 0 ? tokens.size() - 1 : 0);
        return new Mark(new Span(offset + token.start(), offset + token.end()), true, failure.getMessage());
    }

    /** The lint of one statement. Where the parser gives up, the database is asked about the syntax. */
    public static List<Mark> lint(String sql, int offset, Set<LexicalRule> rules, GatedDatabase database) {
        List<Mark> marks = new ArrayList<>();
        Tokens tokens = Lexer.lexWhole(sql, rules);
        try {
            for (Problem problem : Lint.of(sql, rules).problems()) {
                if (problem.severity() == Problem.Severity.UNPARSED) {
                    database.check(Placeholders.in(sql, rules).sql())
                            .filter(fault -> fault.fault() == SqlFailure.Fault.SYNTAX)
                            .ifPresent(fault -> marks.add(of(fault, sql, offset, rules)));
                } else if (problem.unlessNotNull().isEmpty() || database.withCatalog(problem::holdsIn)) {
                    Token token = tokens.list().stream()
                            .filter(each -> each.end() > problem.offset())
                            .findFirst()
                            .orElse(tokens.at(tokens.size() - 1));
                    marks.add(new Mark(
                            new Span(offset + token.start(), offset + token.end()),
                            problem.severity() == Problem.Severity.ERROR,
                            problem.message()));
                }
            }
        } catch (Failure cannotTell) {
            // Running the statement reports what is wrong with the connection.
        }
        return marks;
    }
}
