package wardsql.api.owner;

import java.util.List;
import java.util.Optional;
import wardsql.api.Registration;
import wardsql.api.engine.Engine;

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

    /** Saves a copy with the same password, at level {@code none}. */
    SavedConnection duplicate(String name, String newName, Requester requester);

    /** Connects as a new connection would, or as one would after a change, and returns the server's product and version. */
    String test(Optional<String> name, ConnectionEdit edit, Requester requester);

    /** The engine with this id. Its plugin is started if need be, which may block. */
    Engine engine(String id);

    /** The engine that takes a URL. */
    Engine engineFor(String url);

    /** Tells when the connections may have changed. The listener must not block. */
    Registration onChange(Runnable listener);

    void remove(String name, Requester requester);

    /** Connects, and returns the server's product and version. */
    String test(String name, Requester requester);
}
