package wardsql.core.connections;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Profile;
import wardsql.api.owner.SavedConnection;

/**
 * What {@code connections.json} holds. Profiles share the file with the connections, so that both change in one step.
 *
 * @param profiles the built-in ones, then the others by name
 * @param sampleRemoved whether the owner has removed the sample, which is otherwise there without being saved
 */
record Saved(Map<String, SavedConnection> connections, List<Profile> profiles, boolean sampleRemoved) {
    static final String SAMPLE = "sample";
    static final Saved NOTHING = new Saved(Map.of(), Profile.BUILT_IN, false);

    Optional<Profile> profile(String name) {
        return profiles.stream()
                .filter(profile -> profile.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Of a connection that names none. */
    Profile defaultProfile() {
        return profiles.get(0);
    }

    /** Adds a profile or replaces it, in its connections too. */
    Saved with(Profile profile) {
        List<Profile> all = Stream.concat(others(profile.name()), Stream.of(profile))
                .sorted(Comparator.comparingInt(Saved::rank)
                        .thenComparing(Profile::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        Map<String, SavedConnection> following = new TreeMap<>(connections);
        following.replaceAll((name, connection) -> connection.profile().name().equalsIgnoreCase(profile.name())
                ? connection.withProfile(profile)
                : connection);
        return new Saved(following, all, sampleRemoved);
    }

    /** A profile that is in use stays. */
    Saved without(String profile) {
        return uses(profile) ? this : new Saved(connections, others(profile).toList(), sampleRemoved);
    }

    boolean uses(String profile) {
        return connections.values().stream()
                .anyMatch(connection -> connection.profile().name().equals(profile));
    }

    private Stream<Profile> others(String profile) {
        return profiles.stream().filter(each -> !each.name().equalsIgnoreCase(profile));
    }

    /** Adds or replaces a connection, or with null removes it. */
    Saved with(String name, @Nullable SavedConnection connection) {
        Map<String, SavedConnection> all = new TreeMap<>(connections);
        all.compute(name, (unused, previous) -> connection);
        Saved next = new Saved(all, profiles, sampleRemoved || (connection == null && name.equals(SAMPLE)));
        return connection == null
                ? next
                : next.with(profile(connection.profile().name()).orElse(connection.profile()));
    }

    /** The place among the built-in profiles, which come before the others. */
    static int rank(Profile profile) {
        return Profile.builtIn(profile.name()).map(Profile.BUILT_IN::indexOf).orElse(Profile.BUILT_IN.size());
    }
}
