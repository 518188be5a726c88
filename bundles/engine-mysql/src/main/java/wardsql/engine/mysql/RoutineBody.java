package wardsql.engine.mysql;

import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import wardsql.api.engine.Effect;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** The effects that only the body of a stored function or procedure can have. */
final class RoutineBody {
    /** Most of these are not reserved, so they count only where a statement can start. */
    private static final Set<String> STATEMENTS = Set.of(
            "CREATE",
            "ALTER",
            "DROP",
            "RENAME",
            "TRUNCATE",
            "REPLACE",
            "GRANT",
            "REVOKE",
            "KILL",
            "LOAD",
            "LOCK",
            "UNLOCK",
            "OPTIMIZE",
            "ANALYZE",
            "REPAIR",
            "PURGE",
            "FLUSH",
            "RESET",
            "HANDLER",
            "PREPARE",
            "EXECUTE",
            "START",
            "STOP",
            "COMMIT",
            "ROLLBACK",
            "SAVEPOINT",
            "RELEASE",
            "XA",
            "INSTALL",
            "UNINSTALL",
            "SHUTDOWN",
            "RESTART",
            "CHANGE",
            "BINLOG",
            "CACHE",
            "BACKUP",
            "CLONE",
            "IMPORT");

    private static final Set<String> BEFORE_STATEMENTS =
            Set.of("BEGIN", "ATOMIC", "THEN", "ELSE", "DO", "LOOP", "REPEAT");

    private RoutineBody() {}

    /** @param definition all of {@code CREATE FUNCTION}, from the bracket of its parameters on */
    static Optional<Effect> firstEffect(Tokens definition) {
        Set<String> locals = new HashSet<>();
        int parametersEnd = definition.find(1, token -> token.is(')'));
        definition.slice(0, parametersEnd).list().forEach(token -> locals.add(capitals(token)));
        // Without BEGIN, and after a handler's conditions, nothing marks where the statement starts.
        boolean unmarked = true;
        boolean signalling = false;
        for (int i = parametersEnd; i < definition.size(); i++) {
            Token token = definition.at(i);
            Token before = definition.at(i - 1);
            Token next = definition.at(i + 1);
            if (token.is(';') || token.is("BEGIN") || token.is("RETURN")) {
                unmarked = false;
                signalling = false;
            } else if (token.is("HANDLER") && next.is("FOR")) {
                unmarked = true;
            } else if (token.is("SIGNAL") || token.is("RESIGNAL")) {
                signalling = true;
            } else if (token.is("DECLARE")) {
                for (int name = i + 1; name == i + 1 || definition.at(name - 1).is(','); name += 2) {
                    locals.add(capitals(definition.at(name)));
                }
            } else if (token.is("SET")
                    && !signalling
                    && !next.is('(')
                    && !before.is("CHARACTER")
                    && !setsOnly(locals, definition.from(i + 1))) {
                return Optional.of(new Effect(Effect.Kind.SESSION, "SET"));
            } else if (token.isAny(STATEMENTS)
                    && !next.is('(')
                    && (token.is("REPLACE")
                            || unmarked
                            || before.is(';')
                            || before.is(':')
                            || before.isAny(BEFORE_STATEMENTS))) {
                return Optional.of(
                        token.is("PREPARE") || token.is("EXECUTE")
                                ? new Effect(Effect.Kind.DYNAMIC_SQL, token.value())
                                : SingleStatement.effectOf(definition.from(i)));
            }
        }
        return Optional.empty();
    }

    private static boolean setsOnly(Set<String> locals, Tokens assignments) {
        int at = 0;
        do {
            Token operator = assignments.at(at + 1);
            if (!assignments.at(at).isName()
                    || !locals.contains(capitals(assignments.at(at)))
                    || !(operator.is('=') || operator.is(':'))) {
                return false;
            }
            at = assignments.find(at, token -> token.is(',') || token.is(';')) + 1;
        } while (assignments.at(at - 1).is(','));
        return true;
    }

    private static String capitals(Token token) {
        return token.value().toUpperCase(Locale.ROOT);
    }
}
