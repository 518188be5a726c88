package wardsql.jdbc;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.SqlFailure;

/** How a database words an unknown table, an unknown column and wrong syntax. Each pattern's group is the name or the place. */
public record ErrorWording(Pattern table, Pattern column, Pattern syntax) {
    /** Serves for many. */
    public static final ErrorWording USUAL = of(
            "(?i)^table \"(.+?)\" (?:not found|does not exist)",
            "(?i)^column \"(.+?)\" (?:not found|does not exist)",
            "(?i)^syntax error()");

    public static ErrorWording of(String table, String column, String syntax) {
        return new ErrorWording(Pattern.compile(table), Pattern.compile(column), Pattern.compile(syntax));
    }

    /** Makes an {@link SqlFailure} of a database's error, and leaves any other failure as it is. */
    public Failure read(Failure failure) {
        return failure.code() != ErrorCode.SQL_ERROR
                ? failure
                : match(table, SqlFailure.Fault.UNKNOWN_TABLE, failure)
                        .or(() -> match(column, SqlFailure.Fault.UNKNOWN_COLUMN, failure))
                        .or(() -> match(syntax, SqlFailure.Fault.SYNTAX, failure))
                        .orElseGet(() -> new SqlFailure(
                                failure.getMessage(), SqlFailure.Fault.OTHER, -1, "", failure.getCause()));
    }

    private static Optional<SqlFailure> match(Pattern pattern, SqlFailure.Fault fault, Failure failure) {
        return pattern.matcher(failure.getMessage()).results().findFirst().map(found -> {
            String word = Objects.requireNonNullElse(found.group(1), "");
            return new SqlFailure(
                    failure.getMessage(),
                    fault,
                    -1,
                    fault == SqlFailure.Fault.SYNTAX ? word : word.substring(word.lastIndexOf('.') + 1),
                    failure.getCause());
        });
    }
}
