package wardsql.core.connections;

import java.util.List;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.Registration;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.Requester;
import wardsql.core.owner.Consent;

/** Creates, changes and removes profiles. */
public record ProfileManager(ConnectionStore store, Consent consent) implements Profiles {
    private static final int MOST_PROFILES = 100;

    @Override
    public List<Profile> list() {
        return store.saved().profiles();
    }

    @Override
    public Profile save(Profile wanted, Requester requester) {
        Optional<Profile> old = find(wanted.name());
        Profile profile = new Profile(
                old.orElse(wanted).name(),
                wanted.colour(),
                wanted.timeout(),
                wanted.lockTimeout(),
                wanted.readOnly(),
                wanted.confirms());
        ProfileFormat.problemWith(profile).ifPresent(problem -> {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The profile " + problem + ".");
        });
        if (old.isEmpty() && list().size() >= MOST_PROFILES) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "There are " + MOST_PROFILES + " profiles already. The owner can remove one.");
        }
        List<String> loosened = old.map(profile::looserThan).orElse(List.of());
        if (!loosened.isEmpty()) {
            consent.require(requester, "give the profile " + profile.name() + " " + String.join(", ", loosened));
        }
        store.update(
                saved -> {
                    if (!saved.profile(profile.name()).equals(old)) {
                        throw new Failure(
                                ErrorCode.CONFLICT,
                                "The profile " + profile.name() + " was changed meanwhile. Try again.");
                    }
                },
                saved -> saved.with(profile));
        return profile;
    }

    @Override
    public void remove(String name, Requester requester) {
        Profile profile = get(name);
        if (Profile.builtIn(name).isPresent()) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    profile.name() + " is built in. It can be changed, or reset with: wardsql profile reset "
                            + profile.name());
        }
        checkUnused(profile, store.saved());
        consent.require(requester, "remove the profile " + profile.name());
        store.update(saved -> checkUnused(profile, saved), saved -> saved.without(profile.name()));
    }

    /** The connections are not named, since the requester may be an agent that cannot see them. */
    private static void checkUnused(Profile profile, Saved saved) {
        if (saved.uses(profile.name())) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The profile " + profile.name() + " is in use. Give its connections another first.");
        }
    }

    @Override
    public Registration onChange(Runnable listener) {
        return store.onChange(current -> listener.run());
    }
}
