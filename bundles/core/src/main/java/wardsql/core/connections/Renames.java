package wardsql.core.connections;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.ConnectionFolders;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Requester;
import wardsql.api.owner.SavedConnection;
import wardsql.api.owner.Snippets;
import wardsql.core.owner.Consent;
import wardsql.core.store.Names;

/**
 * Renames connections. Limits, tabs and people all know a connection by its name, so former names are remembered:
 * a client's configuration may still hold one. Thread-safe.
 */
public final class Renames {
    /** Each former name, with the present name of its connection, or nothing if that was removed. */
    private static final String FORMER = "former-names";

    private final ConnectionStore store;
    private final Notes notes;
    private final Consent consent;
    private final Supplier<List<Set<String>>> limits;
    private final Listeners<Map.Entry<String, String>> followers = new Listeners<>();

    /** Takes the limits of all tokens, and of the agents that are connected. */
    public Renames(ConnectionStore store, Notes notes, Consent consent, Supplier<List<Set<String>>> limits) {
        this.store = store;
        this.notes = notes;
        this.consent = consent;
        this.limits = limits;
    }

    /** A follower that fails holds up no other. */
    public Registration follow(BiConsumer<String, String> follower) {
        return followers.add(names -> attempt(() -> follower.accept(names.getKey(), names.getValue())));
    }

    /** Whether the name could make a connection, which may be a new one, pass for another. */
    boolean isReserved(String name, Optional<String> connection) {
        Names.check(name);
        Stream<String> former = notes.read(FORMER).entrySet().stream()
                .filter(entry -> !connection.equals(Optional.of(entry.getValue())))
                .map(Map.Entry::getKey);
        Stream<String> others = Stream.concat(
                        store.current().keySet().stream(), limits.get().stream().flatMap(Set::stream))
                .filter(other -> !connection.equals(Optional.of(other)));
        // Other scripts have letters that look like any Latin one.
        return name.chars().anyMatch(character -> character > 127)
                || Stream.concat(former, others).map(Renames::looks).anyMatch(looks(name)::equals);
    }

    private static String looks(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[_.\\p{M}-]", "")
                .replaceAll("[1i]", "l")
                .replace('0', 'o');
    }

    /** A clash is told only after consent, so that an agent cannot tell a hidden name from a former one. */
    void rename(SavedConnection old, String to, Requester requester) {
        String from = old.name();
        if (from.equals(to)) {
            return;
        }
        boolean reserved = isReserved(to, Optional.of(from));
        if (reserved || old.level() == Level.NONE || old.profile().isProduction()) {
            consent.require(
                    requester,
                    "rename the connection " + from + " to " + to
                            + (reserved ? ", a name that is, was or may resemble another's" : ""));
        }
        synchronized (this) {
            if (!reserved && isReserved(to, Optional.of(from))) {
                throw new Failure(ErrorCode.CONFLICT, "The connections were changed meanwhile. Try again.");
            } else if (store.current().containsKey(to)) {
                throw new Failure(ErrorCode.CONFLICT, "There is a connection " + to + " already.");
            } else if (limits.get().stream().anyMatch(limit -> limit.contains(to) && !limit.contains(from))) {
                throw new Failure(
                        ErrorCode.CONFLICT,
                        "A token or a connected agent is limited to the name " + to
                                + ", and would gain this connection. Choose another name, or revoke or end that first.");
            }
            store.rename(old, to);
            attempt(() -> retire(from, to));
            attempt(() -> new Snippets(notes).connectionRenamed(from, to));
            attempt(() -> new ConnectionFolders(notes).connectionRenamed(from, to));
            notes.names(Notes.TAB_PREFIX)
                    .forEach(tab -> attempt(() -> {
                        if (from.equals(notes.read(tab).get(Notes.TAB_CONNECTION))) {
                            notes.update(tab, values -> values.replace(Notes.TAB_CONNECTION, from, to));
                        }
                    }));
            followers.tell(Map.entry(from, to));
        }
    }

    void removed(String name) {
        attempt(() -> retire(name, ""));
    }

    private void retire(String name, String successor) {
        notes.update(FORMER, former -> {
            former.replaceAll((unused, present) -> present.equals(name) ? successor : present);
            former.put(name, successor);
            former.remove(successor);
        });
    }

    /** What cannot follow keeps a name that leads nowhere, which gives nobody anything. */
    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (Failure e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, e.getMessage());
        }
    }
}
