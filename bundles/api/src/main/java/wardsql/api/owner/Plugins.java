package wardsql.api.owner;

import java.util.List;
import wardsql.api.Failure;
import wardsql.api.Registration;

/** Installs and removes plugins in the running host, with the owner's consent. Thread-safe; methods fail with {@link Failure}. */
public interface Plugins {
    /** Those that are installed and those that are available, ordered by name. */
    List<Plugin> list();

    /**
     * Installs or updates a plugin, wholly or not at all.
     *
     * @param source a name from the catalog, or the file of a bundle or of a feature's archive
     */
    Plugin install(String source, Requester requester);

    /** Takes the name of a plugin or of one of its engines. */
    Plugin remove(String name, Requester requester);

    /** Starts an installed plugin if it has not been: one that brings only engines waits for its first use. */
    void start(String name);

    /** Tells when a plugin has been installed or removed. The listener must not block. */
    Registration onChange(Runnable listener);
}
