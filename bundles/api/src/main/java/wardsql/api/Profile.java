package wardsql.api;

import java.time.Duration;
import java.util.List;

/**
 * What a connection is for.
 *
 * @param colour as {@code #rrggbb}
 * @param timeout how long a statement may run, unless the connection says otherwise
 */
public record Profile(String name, String colour, Duration timeout) {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

    public static final Profile DEVELOPMENT = new Profile("development", "#2e7d32", DEFAULT_TIMEOUT);
    public static final Profile STAGING = new Profile("staging", "#b26a00", DEFAULT_TIMEOUT);
    public static final Profile PRODUCTION = new Profile("production", "#c62828", DEFAULT_TIMEOUT);
    public static final List<Profile> BUILT_IN = List.of(DEVELOPMENT, STAGING, PRODUCTION);
}
