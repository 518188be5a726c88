package wardsql.api.owner;

import wardsql.api.Cancellation;
import wardsql.api.tool.GatedDatabase;

/** The owner's own access to the saved connections, whatever their level. A service of the core, for the window. */
public interface Databases {
    /** The catalog, plans and status, on sessions apart from those of agents. Only a statement that runs is logged. */
    default GatedDatabase readOnly(String connection, Cancellation cancellation) {
        return readOnly(connection, "explain", cancellation);
    }

    /** The same, with what the log calls its statements. */
    GatedDatabase readOnly(String connection, String action, Cancellation cancellation);

    /** A session of its own, which connects when it is first used. */
    OwnerSession session(String connection);

    /** Notes that the user has opened a connection, as running a statement on it does. Does not block. */
    void userOpened(String connection);
}
