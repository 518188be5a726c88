package wardsql.api.owner;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wardsql.api.Registration;

/** The activity log. A service of the core. */
public interface History {
    /**
     * The newest entries that match, oldest first.
     *
     * @param problems told of each line that cannot be read, such as one that a crash tore
     */
    List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems);

    /** Tells each new entry, with passwords removed as they are in the log. The listener must not block. */
    Registration onRecord(Consumer<Activity> listener);
}
