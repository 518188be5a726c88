package wardsql.core.connections;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Registration;
import wardsql.api.engine.Engine;
import wardsql.api.engine.Session;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.Connections;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.Requester;
import wardsql.api.owner.SavedConnection;
import wardsql.core.owner.Consent;
import wardsql.core.store.Names;

/** Adds, changes and removes connections: first consent, then a test, and only then is anything saved. */
public final class ConnectionManager implements Connections {
    private final ConnectionStore store;
    private final Engines engines;
    private final Passwords passwords;
    private final Consent consent;
    private final Renames renames;
    private final OpenedConnections opened;

    public ConnectionManager(
            ConnectionStore store,
            Engines engines,
            Passwords passwords,
            Consent consent,
            Renames renames,
            OpenedConnections opened) {
        this.store = store;
        this.engines = engines;
        this.passwords = passwords;
        this.consent = consent;
        this.renames = renames;
        this.opened = opened;
    }

    @Override
    public List<SavedConnection> list() {
        return List.copyOf(store.current().values());
    }

    @Override
    public String url(SavedConnection connection) {
        Engine engine;
        try {
            engine = engines.get(connection.engine());
        } catch (Failure e) {
            return "(" + e.getMessage() + ")";
        }
        return engine.url(connection.fields());
    }

    @Override
    public SavedConnection add(String name, ConnectionEdit edit, Requester requester) {
        checkFree(name);
        Draft draft = draft(blank(name), edit, requester);

        consent.require(
                requester,
                "add the connection " + name + " to " + url(draft.connection()) + " at level "
                        + draft.connection().level() + draft.passwordOrigin());
        return save(null, tested(draft, requester), requester);
    }

    private void checkFree(String name) {
        Names.check(name);
        if (store.current().containsKey(name)) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "There is a connection " + name
                            + " already. Choose another name, or change it with wardsql connection set.");
        }
    }

    private Draft draft(SavedConnection old, ConnectionEdit edit, Requester requester) {
        Profile profile = new ProfileManager(store, consent)
                .get(edit.profile().orElse(old.profile()).name());
        return Draft.of(old, edit, profile, engines, requester.workingFolder());
    }

    private static SavedConnection blank(String name) {
        return new SavedConnection(
                name,
                "",
                Map.of(),
                PasswordSource.NONE,
                Level.NONE,
                Profile.DEVELOPMENT,
                Optional.empty(),
                SavedConnection.DEFAULT_MAX_SESSIONS);
    }

    /** A kept password gets an entry of its own, which outlives the original's. */
    @Override
    public SavedConnection duplicate(String name, String newName, Requester requester) {
        SavedConnection old = saved(name);
        checkFree(newName);
        consent.require(requester, "copy the connection " + name + " as " + newName);
        boolean inFile = old.password().kind() == PasswordSource.Kind.STORED;
        Optional<String> kept = inFile || old.password().kind() == PasswordSource.Kind.KEYCHAIN
                ? passwords.find(old.password(), requester.variables())
                : Optional.empty();
        SavedConnection copy = new SavedConnection(
                newName,
                old.engine(),
                old.fields(),
                old.password(),
                Level.NONE,
                old.profile(),
                old.timeoutOverride(),
                old.maxSessions());
        return save(null, new Draft(copy, kept, inFile, kept.isPresent()), requester);
    }

    /** It needs the owner, since it could send a stored password to another host. */
    @Override
    public String test(Optional<String> name, ConnectionEdit edit, Requester requester) {
        Draft draft = draft(name.map(this::saved).orElseGet(() -> blank("")), edit, requester);
        SavedConnection connection = draft.connection();
        consent.require(requester, "try a connection to " + url(connection) + draft.passwordOrigin());
        return probe(
                connection,
                store.open(
                        connection,
                        draft.password().or(() -> passwords.find(connection.password(), requester.variables()))));
    }

    @Override
    public Engine engine(String id) {
        return engines.get(id);
    }

    @Override
    public Engine engineFor(String url) {
        return engines.forUrl(url);
    }

    @Override
    public Registration onChange(Runnable listener) {
        return store.onChange(current -> listener.run());
    }

    @Override
    public SavedConnection change(String name, ConnectionEdit edit, Requester requester) {
        SavedConnection old = saved(name);
        Draft draft = draft(old, edit, requester);
        List<String> loosened = loosened(old, draft);
        if (!loosened.isEmpty()) {
            consent.require(requester, "give the connection " + name + " " + String.join(", ", loosened));
        }
        boolean retest = !old.sameTargetAs(draft.connection()) || draft.changesPassword();
        return save(old, retest ? tested(draft, requester) : draft, requester);
    }

    @Override
    public void remove(String name, Requester requester) {
        SavedConnection old = saved(name);
        consent.require(requester, "remove the connection " + name);
        store.replace(name, old, null);
        passwords.discard(old.password());
        renames.removed(name);
        opened.removed(name);
    }

    @Override
    public void rename(String name, String newName, Requester requester) {
        renames.rename(saved(name), newName, requester);
    }

    @Override
    public Registration onRename(BiConsumer<String, String> listener) {
        return renames.follow(listener);
    }

    @Override
    public boolean isReserved(String name) {
        return renames.isReserved(name, Optional.empty());
    }

    @Override
    public boolean supplyPassword(String name, String password) {
        return new SuppliedPasswords(store, passwords).supply(saved(name), password);
    }

    @Override
    public String test(String name, Requester requester) {
        SavedConnection connection = saved(name);
        if (!opened.isOpenToAgents(name)) {
            consent.require(requester, "open the connection " + name);
        }
        return probe(connection, store.open(connection, requester.variables()));
    }

    private List<String> loosened(SavedConnection old, Draft draft) {
        SavedConnection next = draft.connection();
        List<String> loosened = new ArrayList<>();
        if (!old.level().includes(next.level())) {
            loosened.add("the level " + next.level());
        }
        if (Loosening.movesTarget(old, next)) {
            loosened.add("the target " + url(next));
        }
        if (draft.changesPassword()) {
            loosened.add("a new password" + draft.passwordOrigin());
        }
        if (Loosening.isLaxer(next.profile(), old.profile())) {
            loosened.add("the profile " + next.profile().name());
        }
        if (next.timeout().compareTo(old.timeout()) > 0) {
            loosened.add("a timeout of " + next.timeout().toSeconds() + " s");
        }
        if (next.maxSessions() > old.maxSessions()) {
            loosened.add(next.maxSessions() + " sessions");
        }
        return loosened;
    }

    /** Connects, asking for the password if the server wants one and none was named. */
    private Draft tested(Draft draft, Requester requester) {
        SavedConnection connection = draft.connection();
        try {
            Optional<String> password =
                    draft.password().or(() -> passwords.find(connection.password(), requester.variables()));
            probe(connection, store.open(connection, password));
            return draft.fileChosen() ? draft.withPassword(password) : draft;
        } catch (Failure e) {
            boolean mayAsk = e.code() == ErrorCode.SECRET_REQUIRED
                    && draft.password().isEmpty()
                    && connection.password().equals(PasswordSource.NONE);
            Optional<String> typed =
                    mayAsk ? requester.askSecret("Password for " + url(connection) + ": ") : Optional.empty();
            if (typed.isPresent()) {
                return tested(draft.withPassword(typed), requester);
            }
            String advice = mayAsk && !requester.isOwner()
                    ? " Give it with --password-stdin, --password-env, --password-command or --password-file."
                    : "";
            throw new Failure(e.code(), e.getMessage() + advice + " Nothing was saved.", e);
        }
    }

    /** A transaction is opened too, since that is where settings such as the time zone are tried. */
    private static String probe(SavedConnection connection, Session session) {
        try (session) {
            session.beginRead(connection.timeout()).close();
            return session.server();
        }
    }

    private SavedConnection save(@Nullable SavedConnection old, Draft draft, Requester requester) {
        SavedConnection unsaved = draft.connection();
        Optional<PasswordSource> kept = draft.password()
                .map(password -> passwords.keep(unsaved.name(), password, draft.fileChosen(), requester));
        SavedConnection next = kept.map(unsaved::withPassword).orElse(unsaved);
        try {
            store.replace(next.name(), old, next);
        } catch (Failure e) {
            kept.ifPresent(passwords::discard);
            throw e;
        }
        if (old != null && !old.password().equals(next.password())) {
            passwords.discard(old.password());
        }
        return next;
    }

    private SavedConnection saved(String name) {
        SavedConnection connection = store.current().get(name);
        if (connection == null) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "There is no connection " + name + ". See wardsql connection list.");
        }
        return connection;
    }
}
