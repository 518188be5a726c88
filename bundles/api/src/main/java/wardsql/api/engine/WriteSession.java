package wardsql.api.engine;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One connection that runs any statement. Each commits by itself unless a transaction is open.
 *
 * <p>Its {@link #beginRead} gives the guard and the catalog as this session sees them, with its uncommitted changes,
 * and leaves an open transaction open. Nothing else overlaps with such a read.
 */
public interface WriteSession extends Session {
    /**
     * Runs one statement, unguarded.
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

    /** Limits each statement from the next transaction on, and each that runs outside one. */
    void limit(Duration timeout, Duration lockWait);

    /** A query on one table, in the form that keeps others from changing its rows until the transaction ends. */
    String locking(String query);

    /** Whether the server answers now. */
    boolean answers();

    /** Whether it may stay open while nobody uses it. One that keeps others out of a file may not. */
    default boolean mayLinger() {
        return true;
    }

    /** Whether it is still connected, as far as is known without asking the server. */
    @Override
    boolean isUsable();

    /** Rolls back what is open. */
    @Override
    void close();
}
