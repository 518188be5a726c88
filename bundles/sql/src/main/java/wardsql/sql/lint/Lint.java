package wardsql.sql.lint;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import net.sf.jsqlparser.JSQLParserException;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.statement.Statement;
import net.sf.jsqlparser.statement.UnsupportedStatement;
import wardsql.api.Threads;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SqlLimits;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * What can be said of a text without a database.
 *
 * @param statements those that were found in it; none if it cannot be lexed
 */
public record Lint(List<Tokens> statements, List<Problem> problems) {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final List<Set<LexicalRule>> DIALECTS = List.of(
            LexicalRule.POSTGRESQL,
            Set.of(LexicalRule.BACKTICK_NAMES, LexicalRule.BRACKET_NAMES),
            Set.of(
                    LexicalRule.BACKTICK_NAMES,
                    LexicalRule.LOOSE_NAMES,
                    LexicalRule.MYSQL_COMMENTS,
                    LexicalRule.BACKSLASH_STRINGS,
                    LexicalRule.DOUBLE_QUOTED_STRINGS));

    /** A way of quoting that no lexical rule covers: {@code q'[it's]'} or three quotes. */
    private static final Pattern OTHER_QUOTING = Pattern.compile("(?i)\\bn?q'\\S|'''[^'\\s]|\"\"\"");

    /** For a text of unknown dialect, by the one that finds least fault with it. */
    public static Lint of(String text) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Lint best = of(text, DIALECTS.get(0), deadline);
        for (int i = 1; i < DIALECTS.size() && best.doubt() > 0; i++) {
            Lint other = of(text, DIALECTS.get(i), deadline);
            best = other.doubt() < best.doubt() ? other : best;
        }
        return best.has(Problem.Severity.ERROR) && OTHER_QUOTING.matcher(text).find()
                ? new Lint(
                        List.of(),
                        List.of(new Problem(
                                Problem.Severity.UNPARSED, 0, "Its way of quoting is not known without a connection.")))
                : best;
    }

    public static Lint of(String text, Set<LexicalRule> rules) {
        return of(text, rules, System.nanoTime() + PATIENCE.toNanos());
    }

    public boolean has(Problem.Severity severity) {
        return problems.stream().anyMatch(problem -> problem.severity() == severity);
    }

    private int doubt() {
        return has(Problem.Severity.ERROR) ? 2 : has(Problem.Severity.UNPARSED) ? 1 : 0;
    }

    private static Lint of(String text, Set<LexicalRule> rules, long deadline) {
        ExecutorService parsing = Executors.newSingleThreadExecutor(Threads.named("parser"));
        try {
            List<Tokens> statements = Script.split(Lexer.lex(text, rules));
            List<Problem> problems = new ArrayList<>();
            for (Tokens statement : statements) {
                SqlLimits.checkNesting(statement);
                SureFaults.first(statement)
                        .ifPresentOrElse(
                                problems::add, () -> problems.addAll(parse(text, statement, parsing, deadline)));
            }
            return new Lint(statements, problems);
        } catch (UnreadableSqlException e) {
            return new Lint(
                    List.of(),
                    List.of(new Problem(
                            e.isUnclosed() ? Problem.Severity.ERROR : Problem.Severity.UNPARSED,
                            e.offset(),
                            e.fault().replaceFirst(",?$", "."))));
        } finally {
            parsing.shutdownNow();
        }
    }

    private static List<Problem> parse(String text, Tokens statement, ExecutorService parsing, long deadline) {
        int start = statement.at(0).start();
        long millis = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
        Problem gaveUp = new Problem(
                Problem.Severity.UNPARSED, start, "The parser cannot judge this statement, so it got no lint.");
        if (Script.controlsTransaction(statement)) {
            return List.of();
        } else if (millis <= 0) {
            return List.of(gaveUp);
        }
        try {
            CCJSqlParser parser =
                    CCJSqlParserUtil.newParser(plainText(text, statement)).withTimeOut(millis);
            Statement parsed = CCJSqlParserUtil.parseStatement(parser, parsing);
            return parsed instanceof UnsupportedStatement
                    ? List.of(gaveUp)
                    : LintRules.apply(parsed, parser.getASTRoot(), start);
        } catch (JSQLParserException | RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof ParseException failure
                        && failure.currentToken != null
                        && failure.currentToken.next != null) {
                    return List.of(
                            stoppedAt(start + Math.max(0, failure.currentToken.next.absoluteBegin - 1), statement));
                }
            }
            return List.of(gaveUp);
        }
    }

    private static Problem stoppedAt(int offset, Tokens statement) {
        int at = (int)
                statement.list().stream().filter(token -> token.end() <= offset).count();
        boolean comma = statement.at(at).is(',')
                && (statement.at(at + 1).is(')') || statement.at(at + 1).isWord("FROM", "WHERE"));
        return new Problem(
                Problem.Severity.UNPARSED,
                Math.min(offset, statement.at(statement.size() - 1).start()),
                comma
                        ? "Few databases take a comma at the end of a list. Remove it."
                        : "The parser stopped near here, at a mistake or at syntax that it does not know, so this statement got no lint.");
    }

    /** The statement with comments and strings blanked and names in double quotes, which any dialect reads alike. Places stay the same. */
    private static String plainText(String text, Tokens statement) {
        StringBuilder plain = new StringBuilder();
        int start = statement.at(0).start();
        for (Token token : statement.list()) {
            String written = text.substring(token.start(), token.end());
            plain.append(" ".repeat(token.start() - start - plain.length()));
            if (token.type() == Token.Type.STRING) {
                plain.append('\'').append("x".repeat(written.length() - 2)).append('\'');
            } else if (token.type() == Token.Type.QUOTED_NAME && "`[".indexOf(written.charAt(0)) >= 0) {
                plain.append('"')
                        .append(written.substring(1, written.length() - 1).replace('"', '_'))
                        .append('"');
            } else {
                plain.append(written);
            }
        }
        return plain.toString();
    }
}
