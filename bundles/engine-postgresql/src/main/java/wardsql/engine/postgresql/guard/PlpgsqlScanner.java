package wardsql.engine.postgresql.guard;

import java.util.Set;
import wardsql.api.engine.Effect;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Walks the statements of a PL/pgSQL body, and hands each query and expression to the {@link QueryScanner}. */
final class PlpgsqlScanner {
    private static final Set<String> ALONE = Set.of("begin", "loop", "else", "exception");
    private static final Set<String> UNTIL_THEN = Set.of("if", "elsif", "elseif", "when");
    private static final Set<String> UNTIL_LOOP = Set.of("while", "for", "foreach");
    private static final Set<String> HARMLESS = Set.of(
            "end",
            "exit",
            "continue",
            "return",
            "raise",
            "assert",
            "perform",
            "null",
            "get",
            "fetch",
            "move",
            "close",
            "open");

    /** The statements other than queries that return rows, and so may stand in a FOR loop. */
    private static final Set<String> RETURN_ROWS =
            Set.of("insert", "update", "delete", "merge", "explain", "call", "fetch", "show");

    private final Tokens body;
    private final Findings findings;
    private final QueryScanner queries;
    private boolean declaring;

    private PlpgsqlScanner(Tokens body, Findings findings) {
        this.body = body;
        this.findings = findings;
        queries = QueryScanner.forPlpgsql(findings);
    }

    static void scan(Tokens body, Findings findings) {
        PlpgsqlScanner scanner = new PlpgsqlScanner(body, findings);
        int at = 0;
        while (at < body.size()) {
            at = scanner.step(at);
        }
    }

    /** Takes one statement, or the head of a compound one, and returns where the next starts. */
    private int step(int at) {
        Token first = body.at(at);
        if (first.is('#')) {
            return at + 3; // A compiler option, such as #variable_conflict use_column.
        } else if (first.value().equals("<<") && body.at(at + 2).value().equals(">>")) {
            return at + 3;
        } else if (first.is("declare") || first.is("begin")) {
            declaring = first.is("declare");
            return at + 1;
        } else if (!declaring && !isAssignment(at)) {
            if (first.isAny(ALONE)) {
                return at + 1;
            } else if (first.isAny(UNTIL_THEN)) {
                return condition(at, "then") + 1;
            } else if (first.is("case")) {
                return condition(at, "when");
            } else if (first.isAny(UNTIL_LOOP)) {
                return loopHead(at);
            }
        }
        int end = body.find(at, token -> token.is(';'));
        if (end > at) {
            simpleStatement(body.slice(at, end), isAssignment(at));
        }
        return end + 1;
    }

    /** {@code x := 1}, {@code x = 1}, {@code x.y = 1} or {@code x[1] = 1}: no other statement starts so. */
    private boolean isAssignment(int at) {
        Token second = body.at(at + 1);
        return second.is(':')
                || second.is('[')
                || second.is('.')
                || second.value().startsWith("=");
    }

    private int condition(int at, String terminator) {
        int end = body.find(at + 1, token -> token.is(terminator) || token.is(';'));
        queries.expression(body.slice(at + 1, end));
        return end;
    }

    private int loopHead(int at) {
        int end = body.find(at + 1, token -> token.is("loop") || token.is(';'));
        Tokens head = body.slice(at + 1, end);
        Tokens source = body.at(at).is("for") ? head.from(head.find(0, token -> token.is("in")) + 1) : head;
        if (source.at(0).is("execute")
                || (source.at(0).isAny(RETURN_ROWS) && !source.at(1).is('.'))) {
            embedded(source);
        } else {
            queries.expression(source);
        }
        return end + 1;
    }

    private void simpleStatement(Tokens statement, boolean assignment) {
        Token first = statement.at(0);
        boolean cursor = declaring
                ? statement.find(1, token -> token.is("cursor")) < statement.size()
                : first.is("open") && !assignment;
        int query = cursor ? statement.find(2, token -> token.is("for") || token.is("is")) : statement.size();
        if (query < statement.size()) {
            queries.expression(statement.slice(1, query));
            embedded(statement.from(query + 1));
        } else if (declaring || assignment) {
            queries.expression(statement);
        } else if (first.is("return") && statement.at(1).is("query") && statement.size() > 2) {
            embedded(statement.from(2));
        } else if (first.isAny(HARMLESS)) {
            queries.expression(statement.from(1));
        } else {
            embedded(statement);
        }
    }

    private void embedded(Tokens statement) {
        if (statement.at(0).is("execute")) {
            findings.add(Effect.Kind.DYNAMIC_SQL, "EXECUTE");
        } else {
            queries.statement(statement);
        }
    }
}
