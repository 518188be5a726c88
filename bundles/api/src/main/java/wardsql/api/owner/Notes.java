package wardsql.api.owner;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wardsql.api.Failure;

/**
 * Small files of named texts in the data folder, for what the window remembers. A service of the core; thread-safe. A
 * file that cannot be read is reported with a {@link Failure}, and never overwritten.
 */
public interface Notes {
    /** Takes a file's name without its extension. One that is absent is empty. */
    Map<String, String> read(String name);

    void update(String name, Consumer<Map<String, String>> change);

    void delete(String name);

    /** The names of the files that start so, in order. */
    List<String> names(String prefix);
}
