package wardsql.api.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;

/**
 * One connection that runs any statement, with no guard and no timeout. Each statement commits by itself unless a
 * transaction is open. One thread uses it at a time; only {@link #cancel} and {@link #abort} overlap. Methods fail with
 * {@link Failure}.
 */
public interface WriteSession extends AutoCloseable {
    /**
     * Runs one statement.
     *
     * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
     */
    void run(String sql, List<@Nullable Object> parameters, Outcomes outcomes);

    void begin();

    /** Fails if the transaction ends in any other way. */
    void commit();

    void rollBack();

    /** Whether one is open, also one that a statement has begun. */
    boolean inTransaction();

    /** Whether a statement has failed the open transaction, so that it takes nothing but a rollback. */
    default boolean isTransactionFailed() {
        return false;
    }

    /** Whether it is still connected, as far as is known without asking the server. */
    boolean isUsable();

    /** Asks the database to stop the running statement, if the engine can. May block. */
    void cancel();

    /** Drops the connection, if the engine can. */
    void abort();

    /** Rolls back what is open. */
    @Override
    void close();
}
