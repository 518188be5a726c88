package wardsql.api.engine;

import java.time.Duration;

/** One connection to a database. One thread uses it at a time; only {@link #cancel} and {@link #abort} overlap. */
public interface Session extends AutoCloseable {
    /** The product and its version, such as {@code PostgreSQL 17.2}. */
    String server();

    /** The name of the database that the session is in. */
    String database();

    /**
     * Starts a transaction in the engine's strictest read-only mode. If the connection has been lost this fails with
     * {@code connection_failed}, and the core tries a new session.
     *
     * @param timeout after which the database itself stops each statement
     */
    ReadTransaction beginRead(Duration timeout);

    /** Whether the session can start another transaction, as far as is known without asking the server. */
    boolean isUsable();

    /** Asks the database to stop the running statement, if the engine can. May block. */
    default void cancel() {}

    /** Drops the connection, if the engine can, so that a thread that waits on it fails at once. */
    default void abort() {}

    @Override
    void close();
}
