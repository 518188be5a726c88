package wardsql.api;

import java.util.Optional;

/** The environment of a process. */
@FunctionalInterface
public interface Variables {
    Variables NONE = name -> Optional.empty();

    Optional<String> get(String name);
}
