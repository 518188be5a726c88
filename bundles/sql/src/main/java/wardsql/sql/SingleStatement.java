package wardsql.sql;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;

/** The first step of every guard: the text must be readable, and hold exactly one statement. */
public final class SingleStatement {

    private SingleStatement() {}

    /** Hands the tokens of the one statement to the guard, or says why the text is not one statement. */
    public static Analysis analyse(String sql, Set<LexicalRule> rules, Function<Tokens, Analysis> guard) {
        List<Tokens> statements;
        try {
            statements = Lexer.lex(sql, rules).statements();
        } catch (UnreadableSqlException e) {
            return Analysis.other(e.effect());
        }
        if (statements.isEmpty()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The SQL holds no statement. Send one query.");
        }
        if (statements.size() > 1) {
            return Analysis.other(new Effect(Effect.Kind.SECOND_STATEMENT, name(statements.get(1))));
        }
        SqlLimits.checkNesting(statements.get(0));
        return guard.apply(statements.get(0));
    }

    /** Fails unless a text that the guard has cleared is a query that can follow {@code EXPLAIN} and add no options to it. */
    public static void checkPlannable(String sql, Set<LexicalRule> rules) {
        Tokens statement = Lexer.lexReadable(sql, rules);
        if (!startsQuery(statement)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Only a query has a plan. Send it alone, with no " + name(statement) + " in front.");
        }
    }

    /** Whether its first word is one that starts a query, or a change of rows, in some dialect. */
    public static boolean isOnRows(Tokens statement) {
        return startsQuery(statement) || statement.firstWord().isWord("INSERT", "UPDATE", "DELETE", "REPLACE", "MERGE");
    }

    /** Whether its first word is one that starts a query in some dialect. */
    public static boolean startsQuery(Tokens statement) {
        return statement.firstWord().isWord("SELECT", "WITH", "VALUES", "TABLE", "FROM", "PIVOT", "UNPIVOT");
    }

    /** A text that has been analysed, with spaces for its semicolons, which some drivers refuse. Positions stay the same. */
    public static String withoutSemicolons(String sql, Set<LexicalRule> rules) {
        try {
            StringBuilder text = new StringBuilder(sql);
            if (sql.indexOf(';') >= 0) {
                Lexer.lex(sql, rules).list().stream()
                        .filter(token -> token.is(';'))
                        .forEach(token -> text.setCharAt(token.start(), ' '));
            }
            return text.toString();
        } catch (UnreadableSqlException e) {
            throw new IllegalStateException("The guard has read this text", e);
        }
    }

    /** What a statement that does not start as a query does, going by its first word. */
    public static Effect effectOf(Tokens statement) {
        String name = name(statement);
        Effect.Kind kind =
                switch (name) {
                    case "INSERT",
                            "UPDATE",
                            "DELETE",
                            "MERGE",
                            "TRUNCATE",
                            "CREATE",
                            "ALTER",
                            "DROP",
                            "RENAME",
                            "COMMENT",
                            "GRANT",
                            "REVOKE",
                            "REFRESH",
                            "REINDEX",
                            "CLUSTER",
                            "VACUUM",
                            "ANALYZE",
                            "ANALYSE",
                            "REPLACE",
                            "OPTIMIZE",
                            "REPAIR" -> Effect.Kind.WRITE;
                    case "BEGIN",
                            "START",
                            "COMMIT",
                            "END",
                            "ROLLBACK",
                            "ABORT",
                            "SAVEPOINT",
                            "RELEASE",
                            "SET",
                            "RESET",
                            "DISCARD",
                            "DECLARE",
                            "FETCH",
                            "MOVE",
                            "CLOSE",
                            "PREPARE",
                            "DEALLOCATE",
                            "LISTEN",
                            "UNLISTEN",
                            "USE",
                            "UNLOCK" -> Effect.Kind.SESSION;
                    case "LOCK" -> Effect.Kind.LOCK;
                    case "NOTIFY", "CHECKPOINT", "KILL", "FLUSH", "SHUTDOWN" -> Effect.Kind.SERVER;
                    case "COPY", "LOAD", "ATTACH", "INSTALL", "EXPORT", "IMPORT", "BACKUP" -> Effect.Kind.OUTSIDE;
                    default -> Effect.Kind.NOT_A_QUERY;
                };
        return new Effect(kind, name);
    }

    private static String name(Tokens statement) {
        return statement.list().stream()
                .filter(token -> token.type() == Token.Type.WORD)
                .map(token -> token.value().toUpperCase(Locale.ROOT))
                .findFirst()
                .orElse("This text");
    }
}
