package wardsql.api;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The environment of a process. */
@FunctionalInterface
public interface Variables {
    Variables NONE = name -> Optional.empty();

    Optional<String> get(String name);

    /**
     * All of them as the user had them, for a child process to inherit: {@code requester.variables().all()} is what a chat's
     * turn takes. It may block. A source that cannot be listed gives none.
     */
    default Map<String, String> all() {
        return Map.of();
    }

    static Variables of(Variables each, Supplier<Map<String, String>> all) {
        return new Variables() {
            @Override
            public Optional<String> get(String name) {
                return each.get(name);
            }

            @Override
            public Map<String, String> all() {
                return all.get();
            }
        };
    }
}
