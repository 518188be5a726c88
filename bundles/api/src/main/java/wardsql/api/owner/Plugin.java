package wardsql.api.owner;

import java.util.List;

/**
 * A set of bundles that is installed and removed as one.
 *
 * @param problem why it does not run, if it is broken; otherwise empty
 * @param engines the ids of the engines that it brings
 * @param urlPrefixes the beginnings of those engines' URLs
 */
public record Plugin(
        String name,
        String version,
        String description,
        State state,
        String problem,
        List<String> engines,
        List<String> urlPrefixes) {
    /** Whether it can be used. */
    public enum State {
        INSTALLED,
        /** Installed, but it did not start. */
        BROKEN,
        /** In the product's catalog, and not installed. */
        AVAILABLE
    }
}
