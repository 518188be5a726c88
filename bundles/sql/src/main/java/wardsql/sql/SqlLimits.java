package wardsql.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** The limits on a statement's size, which fail with {@link Failure}. */
public final class SqlLimits {
    /** In characters. */
    public static final int LONGEST = 1_000_000;

    private static final int MOST_PARAMETERS = 10_000;
    private static final int DEEPEST = 500;

    private SqlLimits() {}

    public static void check(String sql, List<@Nullable Object> parameters) {
        if (sql.length() > LONGEST || parameters.size() > MOST_PARAMETERS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "A statement may have " + LONGEST + " characters and " + MOST_PARAMETERS
                            + " parameters. Send a smaller one.");
        }
        checkUnicode(sql);
        for (Object parameter : parameters) {
            if (parameter instanceof String text) {
                checkUnicode(text);
            }
        }
    }

    /** Half a surrogate pair would reach the database as a question mark: not the text that was judged. */
    private static void checkUnicode(String text) {
        if (!new String(text.getBytes(UTF_8), UTF_8).equals(text)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "The text holds half of a surrogate pair. Send valid Unicode.");
        }
    }

    /** Some databases take time with the square of the depth to parse, and cannot be stopped meanwhile. */
    public static void checkNesting(Tokens statement) {
        int depth = 0;
        for (Token token : statement.list()) {
            depth += token.is('(') ? 1 : token.is(')') ? -1 : 0;
            if (depth > DEEPEST) {
                throw new Failure(
                        ErrorCode.LIMIT_REACHED,
                        "The SQL's brackets are nested more than " + DEEPEST + " deep. Flatten it.");
            }
        }
    }
}
