package wardsql.api.owner;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;

/**
 * The session of one editor tab. Each statement passes policy and is logged. One thread runs statements at a time, and
 * any may ask for the state. Methods fail with {@link Failure}.
 */
public interface OwnerSession extends AutoCloseable {
    /** Runs one statement. A lost connection is opened anew for the next, and the statement is never repeated. */
    void run(String sql, List<@Nullable Object> parameters, Outcomes outcomes, Cancellation cancellation);

    /**
     * Asks once for all of a script that the profile would confirm, so that its statements do not each ask as they run.
     * It holds until the next script or the first failure.
     */
    void confirmScript(List<String> statements, Cancellation cancellation);

    /** With auto-commit off, the first statement opens a transaction. One that is open stays so. */
    void setAutoCommit(boolean on);

    /** Runs the work in a transaction of its own; or as part of the open one, which a failure then leaves open. */
    void atomically(Runnable work);

    /**
     * Runs a statement that the owner has reviewed many times, as one entry of the log, and returns how many rows that changed. A {@linkplain
     * Outcomes#warning warning} fails it. A parameter may also be a {@code byte[]}.
     *
     * @param batches each with a statement and its parameters
     */
    long runAll(String summary, Iterator<Map.Entry<String, List<@Nullable Object>>> batches, Cancellation cancellation);

    void commit();

    void rollBack();

    boolean inTransaction();

    /** Whether a statement has failed the open transaction, so that it takes nothing but a rollback. */
    default boolean isTransactionFailed() {
        return false;
    }

    /** A number that changes whenever the server's session ends, and with it the database and settings that names were read by. */
    int generation();

    /** Rolls back what is open. May block. */
    @Override
    void close();
}
