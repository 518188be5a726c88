package wardsql.api.owner;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.Registration;

/** The three built-in profiles and the user's own. A service of the core; thread-safe. Names ignore letter case. */
public interface Profiles {
    /** The built-in ones as they are now, then the others by name. */
    List<Profile> list();

    default Optional<Profile> find(String name) {
        return list().stream()
                .filter(profile -> profile.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Fails with {@code invalid_argument} if there is none of that name. */
    default Profile get(String name) {
        return find(name)
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "There is no profile " + name + ". There are "
                                + list().stream().map(Profile::name).collect(joining(", ")) + "."));
    }

    /**
     * Creates a profile or changes the one of that name, and its connections follow at once. Only loosening needs the
     * owner's consent. Saving one of {@link Profile#BUILT_IN} resets it.
     */
    Profile save(Profile profile, Requester requester);

    /** Needs the owner's consent. A profile that is built in or in use is refused. */
    void remove(String name, Requester requester);

    /** Tells when the profiles may have changed. The listener must not block. */
    Registration onChange(Runnable listener);
}
