package wardsql.sql.lint;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wardsql.sql.NearNames;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** The faults of syntax that are faults in every dialect. A parser's failure proves nothing: it may not know the dialect. */
final class SureFaults {
    private static final List<String> VERBS = List.of("SELECT", "INSERT", "UPDATE", "DELETE", "CREATE");
    private static final String[] CLAUSES = {"FROM", "WHERE", "GROUP", "HAVING", "ORDER"};

    private SureFaults() {}

    static Optional<Problem> first(Tokens statement) {
        boolean onRows = statement.firstWord().isWord("SELECT", "WITH", "INSERT", "UPDATE", "DELETE");
        return misspelledVerb(statement)
                .or(() -> unbalanced(statement))
                .or(() -> onRows ? misplaced(statement) : Optional.empty());
    }

    private static Optional<Problem> misspelledVerb(Tokens statement) {
        Token first = statement.at(0);
        return VERBS.stream()
                .filter(verb -> first.type() == Token.Type.WORD
                        && statement.size() > 1
                        && NearNames.isSlip(first.value(), verb))
                .findFirst()
                .flatMap(verb ->
                        error(first, "No statement starts with " + word(first) + ". Did you mean " + verb + "?"));
    }

    private static Optional<Problem> unbalanced(Tokens statement) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : statement.list()) {
            if (token.is('(')) {
                open.push(token);
            } else if (token.is(')') && open.poll() == null) {
                return error(token, "This bracket closes nothing.");
            }
        }
        return open.isEmpty() ? Optional.empty() : error(open.element(), "This bracket is never closed.");
    }

    private static Optional<Problem> misplaced(Tokens statement) {
        Deque<Token> outer = new ArrayDeque<>();
        Token clause = Token.NOTHING;
        for (int i = 0; i < statement.size(); i++) {
            Token token = statement.at(i);
            Token before = statement.at(i - 1);
            // After a dot or AS, and before a colon, a keyword is a name.
            if (before.is('.')
                    || before.isWord("AS")
                    || before.is(':')
                    || before.is('@')
                    || statement.at(i + 1).is(':')) {
                if (!token.is('(') && !token.is(')') && !token.isWord("SELECT")) {
                    continue;
                }
            }
            Optional<Problem> fault = faultAt(statement, i, clause);
            if (fault.isPresent()) {
                return fault;
            } else if (token.is('(')) {
                outer.push(clause);
                clause = Token.NOTHING;
            } else if (token.is(')')) {
                clause = outer.pop();
            } else if (token.isWord("SELECT", "FROM", "WHERE", "SET", "ON", "UNION", "INTERSECT", "EXCEPT")
                    || (token.isWord("GROUP", "ORDER") && statement.at(i + 1).isWord("BY"))) {
                clause = token;
            }
        }
        return Optional.empty();
    }

    private static Optional<Problem> faultAt(Tokens statement, int at, Token clause) {
        Token token = statement.at(at);
        Token next = statement.at(at + 1);
        boolean inCondition = clause.isWord("WHERE", "ON");
        boolean needsMore = token.isWord("WHERE")
                || token.is('=')
                || (token.isWord("FROM") && !statement.at(at - 1).isWord("VALUES"))
                || (token.isWord("BY") && clause.isWord("GROUP", "ORDER"))
                || (token.isWord("AND", "OR", "IN", "LIKE") && inCondition)
                || (token.isWord("JOIN", "ON") && clause.isWord("FROM", "ON"));
        boolean nothingFollows = next.equals(Token.NOTHING)
                || next.is(')')
                || next.is(',')
                || next.isWord(CLAUSES)
                || (next.isWord("AND", "OR") && !statement.at(at + 2).is('('));
        if ((needsMore && nothingFollows)
                || ((token.is(',') || token.is('(') || token.isWord("SELECT")) && next.is(','))) {
            return error(token, "Something is missing after " + word(token) + ".");
        } else if (token.isWord("WHERE")
                && clause.isWord("GROUP", "ORDER", "WHERE")
                && !statement.at(at - 1).value().endsWith(">")) {
            return error(
                    token,
                    clause.isWord("WHERE")
                            ? "There is a WHERE already. Join the conditions with AND."
                            : "WHERE must come before " + word(clause) + " BY.");
        } else if (token.isWord("GROUP", "ORDER")
                && clause.isWord("FROM", "WHERE", "ON")
                && next.isName()
                && !next.isWord("BY", "SIBLINGS", "ALL")
                && !statement.at(at - 1).isWord("WITHIN")
                && !statement.at(at + 2).isWord("BY")) {
            return error(token, word(token) + " needs BY after it.");
        } else if (token.type() == Token.Type.WORD
                && clause.isWord("SELECT")
                && NearNames.isSlip(token.value(), "FROM")
                && next.isName()
                && (statement.at(at - 1).is('*') || statement.at(at - 1).isName())
                && !statement.at(at - 1).isWord("SELECT", "DISTINCT", "AND", "OR", "NOT")
                && statement.find(at, word -> word.isWord("FROM")) == statement.size()
                && !next.isWord("AS", "UNION", "WHERE", "INTO", "LIMIT", "ORDER")) {
            return error(token, "Did you mean FROM?");
        }
        return Optional.empty();
    }

    private static String word(Token token) {
        return token.is(',')
                ? "the comma"
                : token.is('(') ? "the bracket" : token.value().toUpperCase(Locale.ROOT);
    }

    private static Optional<Problem> error(Token at, String message) {
        return Optional.of(new Problem(Problem.Severity.ERROR, at.start(), message));
    }
}
