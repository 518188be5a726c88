package wardsql.mcp;

import java.time.Duration;
import java.util.Optional;

/** The messages of one client. Thread-safe. */
public interface Conversation extends AutoCloseable {
    /**
     * Takes a message without blocking. If it needs work that may block, that is returned, for the transport to run on
     * another thread. Either way the outlet is ended exactly once.
     */
    Optional<Runnable> accept(Message message, Outlet outlet);

    /** The revision that the handshake settled on, if there was one. */
    Optional<String> revision();

    /** Waits until no call is running, and returns whether that came about in time. */
    boolean awaitIdle(Duration patience);

    /** Cancels the calls that are running, and ends subscriptions. */
    @Override
    void close();
}
