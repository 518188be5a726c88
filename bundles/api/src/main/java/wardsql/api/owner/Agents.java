package wardsql.api.owner;

import java.time.Duration;
import java.util.List;

/** Who is there, and what they are running. A service of the core; quick enough to ask from the UI thread. */
public interface Agents {
    /** The names of those with an open conversation, or a call in the last five minutes. */
    List<String> connected();

    /** Oldest first. */
    List<Running> running();

    /**
     * A request that is on a database.
     *
     * @param what its SQL, or else its tool
     * @param stop ends it, and tells its agent so
     */
    record Running(String callerId, String agent, String connection, String what, Duration elapsed, Runnable stop) {}
}
