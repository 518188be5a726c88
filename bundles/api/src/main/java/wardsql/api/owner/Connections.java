package wardsql.api.owner;

import java.util.List;

/** The saved connections. A service of the core; whatever loosens or deletes needs the owner's consent. */
public interface Connections {
    /** All connections, ordered by name. */
    List<SavedConnection> list();

    /** The connection's URL, which holds no password. */
    String url(SavedConnection connection);

    /** Tests a new connection, then saves it. */
    SavedConnection add(String name, ConnectionEdit edit, Requester requester);

    /** Changes a connection, testing it first if its target or password changes. */
    SavedConnection change(String name, ConnectionEdit edit, Requester requester);

    void remove(String name, Requester requester);

    /** Connects, and returns the server's product and version. */
    String test(String name, Requester requester);
}
