package wardsql.api.engine;

import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** A database's own error, with what is known of its place and cause. */
public final class SqlFailure extends Failure {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final Fault fault;
    private final String word;

    /** What is wrong with the text. */
    public enum Fault {
        SYNTAX,
        UNKNOWN_TABLE,
        UNKNOWN_COLUMN,
        OTHER
    }

    /**
     * Takes either a place or a word, if the database gave one.
     *
     * @param offset where in the statement, in code points from 0; or -1
     * @param word the unknown name without its qualifier, or the text at which the syntax fails; or empty
     */
    public SqlFailure(String message, Fault fault, int offset, String word, @Nullable Throwable cause) {
        super(ErrorCode.SQL_ERROR, message, cause);
        this.fault = fault;
        this.offset = offset;
        this.word = word;
    }

    public Fault fault() {
        return fault;
    }

    public int offset() {
        return offset;
    }

    public String word() {
        return word;
    }

    /** The same failure, with a further sentence. */
    public SqlFailure advising(String advice) {
        return advice.isEmpty()
                ? this
                : new SqlFailure(
                        getMessage() + (getMessage().matches("(?s).*[.?!)]") ? " " : ". ") + advice,
                        fault,
                        offset,
                        word,
                        getCause());
    }
}
