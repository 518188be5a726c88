package wardsql.api.owner;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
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

    /**
     * Its password, folder, snippets, tabs and agents' limits follow. It needs the owner if the new name is
     * {@linkplain #isReserved reserved} for another, or the connection is at level {@code none}.
     */
    void rename(String name, String newName, Requester requester);

    /** Tells the old name and the new. The listener must not block. */
    Registration onRename(BiConsumer<String, String> listener);

    /**
     * Whether a connection of that name could pass for another: the name is or was in use, resembles one that is, or
     * stands in an agent's limit. Fails if it is no valid name.
     */
    boolean isReserved(String name);

    /**
     * Tests a password against the saved target of a connection whose own has failed. Returns whether it was saved: it
     * is only held in memory if there is no store for it, or if the connection's source may yet work.
     */
    boolean supplyPassword(String name, String password);

    void remove(String name, Requester requester);

    /** Connects, and returns the server's product and version. */
    String test(String name, Requester requester);
}
