package wardsql.api.owner;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wardsql.api.Registration;

/** The activity log. A service of the core. */
public interface History {
    /**
     * The newest entries that match, oldest first. A write is one entry: with its outcome, or else running or unknown.
     *
     * @param problems told of each line that cannot be read
     */
    List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems);

    /** Checks the chain of hashes from the first entry to the last. */
    Verdict verify();

    /**
     * What {@link #verify} found.
     *
     * @param faults the first few places where the log was changed
     * @param torn the file with the entries that a crash tore, if there are any
     */
    record Verdict(long lines, String lastHash, List<String> faults, Optional<Path> torn) {}

    /** Tells each new entry as the log has it; a write as running, and again with its outcome. The listener must not block. */
    Registration onRecord(Consumer<Activity> listener);
}
