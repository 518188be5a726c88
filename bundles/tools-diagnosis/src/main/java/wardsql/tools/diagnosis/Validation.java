package wardsql.tools.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.SqlFailure;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.GatedDatabase;
import wardsql.sql.NameAdvice;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.lint.Lint;
import wardsql.sql.lint.Problem;
import wardsql.sql.lint.Problem.Severity;

/** The findings on one text. */
final class Validation {
    private static final int MOST_CHECKED = 200;
    private static final int MOST_SHOWN = 40;
    private static final int LONGEST_MESSAGE = 700;

    private final String sql;
    private final List<Problem> problems = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private boolean unchecked;

    Validation(String sql) {
        this.sql = sql;
    }

    void alone() {
        take(Lint.of(sql));
        notes.add("Names were not checked. Give a connection for that.");
    }

    void against(GatedDatabase database) {
        Lint lint = Lint.of(sql, database.withCatalog(Catalog::lexicalRules));
        take(lint);
        if (problems.stream().anyMatch(problem -> problem.unlessNotNull().isPresent())) {
            database.withCatalog(catalog -> problems.removeIf(problem -> !problem.holdsIn(catalog)));
        }
        boolean afterDefinition = false;
        for (Tokens statement : lint.statements()
                .subList(0, Math.min(MOST_CHECKED, lint.statements().size()))) {
            if (!Script.controlsTransaction(statement)) {
                check(statement, database, afterDefinition);
            }
            afterDefinition |=
                    statement.firstWord().isWord("CREATE", "ALTER", "DROP", "RENAME", "SET", "USE", "DO", "CALL")
                            || (statement.firstWord().isWord("SELECT")
                                    && statement.find(0, token -> token.isWord("INTO")) < statement.size());
        }
        if (lint.statements().size() > MOST_CHECKED) {
            unchecked = true;
            notes.add("The database checked only the first " + MOST_CHECKED + " statements.");
        }
    }

    private void take(Lint lint) {
        if (lint.statements().isEmpty() && lint.problems().isEmpty()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The SQL holds no statement.");
        }
        problems.addAll(lint.problems());
    }

    /** @param afterDefinition whether a statement before it, which has not run, may have made the names that it uses */
    private void check(Tokens statement, GatedDatabase database, boolean afterDefinition) {
        int start = statement.at(0).start();
        int end = statement.at(statement.size() - 1).end();
        String text = sql.substring(start, end);
        try {
            Optional<SqlFailure> fault = database.check(text);
            Predicate<Problem> ofSyntax = problem ->
                    problem.severity() != Severity.WARNING && problem.offset() >= start && problem.offset() <= end;
            Optional<Problem> parsers = problems.stream().filter(ofSyntax).findFirst();
            problems.removeIf(ofSyntax);
            if (fault.isEmpty() && !SingleStatement.isOnRows(statement)) {
                unchecked = true;
                note("The database checked only the syntax of the statement at line " + line(start) + ".");
            } else if (fault.isEmpty()) {
                parsers.ifPresent(problem ->
                        note("The database accepts the statement at line " + line(start) + ", but it got no lint."));
            } else if (afterDefinition && fault.get().fault() != SqlFailure.Fault.SYNTAX) {
                unchecked = true;
                problems.add(new Problem(
                        Severity.WARNING,
                        place(fault.get(), statement, text, parsers),
                        "Unless an earlier statement sees to it: " + fault.get().getMessage()));
            } else {
                problems.add(new Problem(
                        Severity.ERROR,
                        place(fault.get(), statement, text, parsers),
                        fault.get().getMessage()));
            }
        } catch (Failure e) {
            if (!Set.of(ErrorCode.NOT_ALLOWED, ErrorCode.INVALID_ARGUMENT, ErrorCode.SQL_ERROR)
                    .contains(e.code())) {
                throw e;
            }
            unchecked = true;
            note("The database did not check the statement at line " + line(start) + ". " + e.getMessage());
        }
    }

    private void note(String text) {
        if (notes.size() < 5) {
            notes.add(shortened(text));
        }
    }

    private static int place(SqlFailure fault, Tokens statement, String text, Optional<Problem> parsers) {
        int start = statement.at(0).start();
        Tokens own = new Tokens(statement.list().stream()
                .map(token -> new Token(token.type(), token.value(), token.start() - start, token.end() - start))
                .toList());
        int at = NameAdvice.locate(fault, text, own);
        boolean vague = fault.fault() == SqlFailure.Fault.SYNTAX && (at < 0 || fault.offset() < 0);
        return vague && parsers.isPresent()
                ? parsers.get().offset()
                : statement
                        .at(at >= 0 ? at : fault.offset() > 0 ? statement.size() - 1 : 0)
                        .start();
    }

    private int line(int offset) {
        return (int) (sql.substring(0, offset) + ".").lines().count();
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_MESSAGE ? text : text.substring(0, LONGEST_MESSAGE) + "…";
    }

    String json() {
        boolean faulty = problems.stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
        boolean unsure = unchecked || problems.stream().anyMatch(problem -> problem.severity() == Severity.UNPARSED);
        if (problems.size() > MOST_SHOWN) {
            notes.add("The first " + MOST_SHOWN + " of " + problems.size() + " problems.");
        }
        JsonBuffer json = new JsonBuffer(256).raw("{\"valid\":" + (faulty ? "false" : unsure ? "null" : "true"));
        if (!notes.isEmpty()) {
            json.raw(",\"notes\":").strings(notes);
        }
        String separator = "";
        json.raw(",\"problems\":[");
        for (Problem problem : problems.stream()
                .sorted(Comparator.comparing((Problem each) -> each.severity() != Severity.ERROR)
                        .thenComparingInt(Problem::offset))
                .limit(MOST_SHOWN)
                .toList()) {
            int lineStart =
                    Math.max(sql.lastIndexOf('\n', problem.offset() - 1), sql.lastIndexOf('\r', problem.offset() - 1))
                            + 1;
            json.raw(separator + "{\"line\":" + line(problem.offset()) + ",\"column\":"
                            + (sql.codePointCount(lineStart, problem.offset()) + 1) + ",\"severity\":\""
                            + (problem.severity() == Severity.ERROR ? "error" : "warning") + "\",\"message\":")
                    .string(shortened(problem.message()))
                    .raw('}');
            separator = ",";
        }
        return json.raw("]}").toString();
    }
}
