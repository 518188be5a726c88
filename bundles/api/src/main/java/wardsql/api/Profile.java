package wardsql.api;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a connection is for. It binds agents and the owner's editor alike.
 *
 * @param colour as {@code #rrggbb}
 * @param timeout how long an agent's statement may run, unless the connection says otherwise
 * @param lockTimeout how long an agent's write may wait for a lock
 * @param readOnly whether every write is refused, whatever the level
 * @param confirms the risks that need the owner's approval, of {@link Risk#WAIVABLE}
 */
public record Profile(
        String name, String colour, Duration timeout, Duration lockTimeout, boolean readOnly, Set<Risk> confirms) {
    private static final Set<Risk> DESTRUCTIVE = Set.of(Risk.NO_WHERE, Risk.TRUNCATE, Risk.DROP);

    public static final Profile DEVELOPMENT = builtIn("development", "#2e7d32", DESTRUCTIVE);
    public static final Profile STAGING = builtIn("staging", "#b26a00", DESTRUCTIVE);
    public static final Profile PRODUCTION = builtIn("production", "#c62828", Set.copyOf(Risk.WAIVABLE));
    public static final List<Profile> BUILT_IN = List.of(DEVELOPMENT, STAGING, PRODUCTION);

    public Profile {
        confirms = Set.copyOf(confirms);
    }

    /** The built-in profile of that name, as it is at first. */
    public static Optional<Profile> builtIn(String name) {
        return BUILT_IN.stream()
                .filter(profile -> profile.name.equalsIgnoreCase(name))
                .findFirst();
    }

    public boolean isProduction() {
        return name.equals(PRODUCTION.name);
    }

    /** What becomes of writes, such as {@code confirm truncate, drop}. */
    public String writesInWords() {
        if (readOnly) {
            return "refused";
        } else if (confirms.contains(Risk.WRITE)) {
            return "confirm all";
        }
        return confirms.isEmpty()
                ? "confirm none"
                : "confirm " + confirms.stream().sorted().map(Risk::toString).collect(joining(", "));
    }

    /** Whether it allows nothing that the other does not. Name and colour do not count. */
    public boolean isAtLeastAsStrictAs(Profile other) {
        return looserThan(other).isEmpty();
    }

    /** What it allows and the other does not, in words for the owner. */
    public List<String> looserThan(Profile other) {
        List<String> looser = new ArrayList<>();
        if (other.readOnly && !readOnly) {
            looser.add("leave to write");
        }
        other.confirms.stream()
                .filter(risk -> !confirms.contains(risk))
                .sorted()
                .forEach(risk -> looser.add("no confirmation of " + risk));
        if (timeout.compareTo(other.timeout) > 0) {
            looser.add("a timeout of " + timeout.toSeconds() + " s");
        }
        if (lockTimeout.compareTo(other.lockTimeout) > 0) {
            looser.add("a lock timeout of " + lockTimeout.toSeconds() + " s");
        }
        return looser;
    }

    private static Profile builtIn(String name, String colour, Set<Risk> confirms) {
        return new Profile(name, colour, Duration.ofSeconds(30), Duration.ofSeconds(5), false, confirms);
    }
}
