package wardsql.core.connections;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.engine.ConnectionField;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

/** What makes a connection looser, and so what is honoured of a {@code connections.json} that was edited on disk. */
final class Loosening {
    private Loosening() {}

    /** Dropping an allowed folder is the one change of a target that only tightens. */
    static boolean movesTarget(SavedConnection old, SavedConnection next) {
        return !old.engine().equals(next.engine())
                || !ConnectionField.folders(old.fields()).containsAll(ConnectionField.folders(next.fields()))
                || Stream.concat(old.fields().keySet().stream(), next.fields().keySet().stream())
                        .anyMatch(name -> !name.equals(ConnectionField.ALLOWED_FOLDERS)
                                && !Objects.equals(
                                        old.fields().get(name), next.fields().get(name)));
    }

    static boolean movesTargetOrPassword(SavedConnection old, SavedConnection next) {
        return movesTarget(old, next) || !old.password().equals(next.password());
    }

    /** A step down among the built-in profiles counts even if their rules are the same, since the warnings go. */
    static boolean isLaxer(Profile next, Profile old) {
        return !next.isAtLeastAsStrictAs(old)
                || (Profile.builtIn(old.name()).isPresent() && Saved.rank(next) < Saved.rank(old));
    }

    static Saved honoured(Saved sealed, Saved disk, Consumer<String> edits) {
        // With the sample, absence is what shares it; and one that was written by hand must not yield to it.
        boolean sampleWasImplicit =
                !sealed.sampleRemoved() && !sealed.connections().containsKey(Saved.SAMPLE);
        boolean sampleIsWritten = disk.connections().containsKey(Saved.SAMPLE);
        boolean sampleReturns = !sampleWasImplicit && !disk.sampleRemoved() && !sampleIsWritten;
        if (sampleReturns) {
            edits.accept("bring back the sample at level read");
        }
        boolean sampleIsNew = sampleIsWritten && !sealed.connections().containsKey(Saved.SAMPLE);
        Saved honoured = new Saved(Map.of(), disk.profiles(), disk.sampleRemoved() || sampleReturns || sampleIsNew);
        for (Profile profile : disk.profiles()) {
            Profile old = sealed.profile(profile.name()).orElse(profile);
            if (!profile.isAtLeastAsStrictAs(old)) {
                edits.accept("give the profile " + profile.name() + " " + String.join(", ", profile.looserThan(old)));
                honoured = honoured.with(stricter(old, profile));
            }
        }
        Map<String, SavedConnection> connections = new TreeMap<>();
        for (SavedConnection written : disk.connections().values()) {
            SavedConnection old = sealed.connections().get(written.name());
            if (old == null) {
                edits.accept("add the connection " + written.name() + " to " + target(written) + " at level "
                        + written.level() + " with the profile "
                        + written.profile().name());
                continue;
            }
            List<String> looser = new ArrayList<>();
            Profile profile = honoured.profile(written.profile().name()).orElseThrow();
            if (isLaxer(profile, old.profile())) {
                looser.add("the profile " + profile.name());
                profile = honoured.profile(old.profile().name()).orElse(old.profile());
                honoured = honoured.with(profile);
            }
            connections.put(written.name(), stricter(old, written.withProfile(profile), looser));
            if (!looser.isEmpty()) {
                edits.accept("give the connection " + written.name() + " " + String.join(", ", looser));
            }
        }
        return new Saved(connections, honoured.profiles(), honoured.sampleRemoved());
    }

    private static SavedConnection stricter(SavedConnection old, SavedConnection next, List<String> looser) {
        SavedConnection target = next;
        if (movesTargetOrPassword(old, next)) {
            looser.add("the target " + target(next));
            target = old;
        }
        Level level = next.level();
        if (!old.level().includes(level)) {
            looser.add("the level " + level);
            level = old.level();
        }
        Optional<Duration> timeout = next.timeoutOverride();
        if (next.timeout().compareTo(old.timeout()) > 0) {
            looser.add("a timeout of " + next.timeout().toSeconds() + " s");
            timeout = old.timeoutOverride();
        }
        if (next.maxSessions() > old.maxSessions()) {
            looser.add(next.maxSessions() + " sessions");
        }
        return new SavedConnection(
                next.name(),
                target.engine(),
                target.fields(),
                target.password(),
                level,
                next.profile(),
                timeout,
                Math.min(old.maxSessions(), next.maxSessions()));
    }

    private static Profile stricter(Profile old, Profile next) {
        return new Profile(
                next.name(),
                next.colour(),
                Collections.min(List.of(old.timeout(), next.timeout())),
                Collections.min(List.of(old.lockTimeout(), next.lockTimeout())),
                old.readOnly() || next.readOnly(),
                Stream.concat(old.confirms().stream(), next.confirms().stream()).collect(toSet()));
    }

    /** Every field, since a URL leaves some out; and the password's source, since it may be another connection's. */
    private static String target(SavedConnection connection) {
        PasswordSource password = connection.password();
        return connection.engine() + " " + new TreeMap<>(connection.fields())
                + (password.equals(PasswordSource.NONE)
                        ? ""
                        : " (password: " + password.kind().name().toLowerCase(Locale.ROOT) + " " + password.reference()
                                + ")");
    }
}
