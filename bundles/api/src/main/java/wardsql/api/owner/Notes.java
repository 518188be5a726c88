package wardsql.api.owner;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wardsql.api.Failure;
import wardsql.api.Registration;

/**
 * Small files of named texts in the data folder, for what the window remembers. A service of the core; thread-safe. A
 * file that cannot be read is reported with a {@link Failure}, and never overwritten.
 */
public interface Notes {
    /** Starts the name of each editor tab's notes. */
    String TAB_PREFIX = "tab-";
    /** The key of a tab's connection, which follows a renaming even while no window is open. */
    String TAB_CONNECTION = "connection";

    /** Takes a file's name without its extension. One that is absent is empty. */
    Map<String, String> read(String name);

    void update(String name, Consumer<Map<String, String>> change);

    /** Tells when the notes of that name have been updated. The listener must not block. */
    Registration onChange(String name, Runnable listener);

    void delete(String name);

    /** The names of the files that start so, in order. */
    List<String> names(String prefix);
}
