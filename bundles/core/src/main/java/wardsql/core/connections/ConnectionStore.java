package wardsql.core.connections;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.Variables;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.api.owner.Seal;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedFile;
import wardsql.core.store.SealedPart;

/** The saved connections and the sample, and the way to open one. Thread-safe. */
public final class ConnectionStore {

    private final SealFile seal;
    private final SealedFile<Saved> file;
    private final Path home;
    private final Engines engines;
    private final Passwords passwords;
    private final Listeners<Map<String, SavedConnection>> changes = new Listeners<>();
    /** Passwords that could not be saved, each with the connection as it was tested. */
    private final Map<String, Map.Entry<SavedConnection, String>> lent = new ConcurrentHashMap<>();

    private volatile @Nullable View view;
    private @Nullable Saved lastSaved;

    private record View(Saved saved, Map<String, SavedConnection> all) {}

    public ConnectionStore(SealFile seal, Engines engines, Passwords passwords) {
        this.seal = seal;
        file = new SealedFile<>(seal, "connections.json", new ConnectionsFormat(), Loosening::honoured);
        home = seal.folder().path();
        this.engines = engines;
        this.passwords = passwords;
    }

    /** The connections as they are now, by name. Quick enough to ask on every request. */
    public Map<String, SavedConnection> current() {
        seal.require();
        return peek();
    }

    /** The same without waiting for the seal's key, for what grants nothing. */
    @SuppressWarnings("ReferenceEquality") // The file gives the same instance while it is unchanged.
    public Map<String, SavedConnection> peek() {
        View last = view;
        return last != null && last.saved() == file.peek() ? last.all() : refresh();
    }

    public SealedPart part() {
        return file;
    }

    /** Fails if the file names another target than the sealed one. Whoever edited it does not expect the old one to be used. */
    public void checkTarget(String name) {
        SavedConnection honoured = file.get().connections().get(name);
        SavedConnection written = file.onDisk().connections().get(name);
        if (honoured != null && written != null && !honoured.sameTargetAs(written)) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    name + " is not used, since its target or password is not the sealed one. " + Seal.NOTE);
        }
    }

    /** Tells the connections whenever they may have changed. */
    public Registration onChange(Consumer<Map<String, SavedConnection>> listener) {
        return changes.add(listener);
    }

    /** The sample comes and goes with its engine. */
    public synchronized void enginesChanged() {
        view = null;
    }

    private synchronized Map<String, SavedConnection> refresh() {
        Saved saved = file.peek();
        Map<String, SavedConnection> all = new TreeMap<>(saved.connections());
        if (!saved.sampleRemoved()) {
            engines.running()
                    .forEach(engine -> engine.sample()
                            .ifPresent(fields -> all.putIfAbsent(
                                    Saved.SAMPLE,
                                    new SavedConnection(
                                            Saved.SAMPLE,
                                            engine.id(),
                                            fields,
                                            PasswordSource.NONE,
                                            Level.READ,
                                            saved.defaultProfile(),
                                            Optional.empty(),
                                            SavedConnection.DEFAULT_MAX_SESSIONS))));
        }
        Map<String, SavedConnection> published = Collections.unmodifiableMap(all);
        view = new View(saved, published);
        if (lastSaved != null && !lastSaved.equals(saved)) {
            changes.tell(published);
        }
        lastSaved = saved;
        return published;
    }

    /** Finds the password and connects. */
    public Session open(SavedConnection connection, Variables variables) {
        return withPassword(connection, variables, password -> open(connection, password));
    }

    public WriteSession openWritable(SavedConnection connection, Variables variables, Access access) {
        Engine engine = engines.get(connection.engine());
        return withPassword(
                connection,
                variables,
                password -> engine.openWritable(Engines.checked(engine, connection.fields(), home), password, access));
    }

    public Set<LexicalRule> rules(SavedConnection connection) {
        return engines.get(connection.engine()).lexicalRules();
    }

    public Path home() {
        return home;
    }

    void lend(SavedConnection connection, String password) {
        lent.put(connection.name(), Map.entry(connection, password));
    }

    private <T> T withPassword(SavedConnection connection, Variables variables, Function<Optional<String>, T> opening) {
        checkTarget(connection.name());
        Optional<String> supplied = Optional.ofNullable(lent.get(connection.name()))
                .filter(entry -> entry.getKey().sameTargetAs(connection))
                .map(Map.Entry::getValue);
        try {
            return opening.apply(supplied.or(() -> passwords.find(connection.password(), variables)));
        } catch (Failure e) {
            if (e.code() != ErrorCode.SECRET_REQUIRED) {
                throw e;
            } else if (supplied.isPresent()) {
                lent.remove(connection.name());
                return withPassword(connection, variables, opening);
            }
            throw new Failure(
                    e.code(),
                    e.getMessage() + " The owner can set the password with: wardsql connection set " + connection.name()
                            + " --password-stdin (or an agent that was given it, with the tool settings: connection/"
                            + connection.name() + "/password)",
                    e);
        }
    }

    Session open(SavedConnection connection, Optional<String> password) {
        Engine engine = engines.get(connection.engine());
        Map<String, String> fields = Engines.checked(engine, connection.fields(), home);
        ConnectionField.folders(fields).forEach(this::checkApartFromHome);
        return engine.open(fields, password);
    }

    private void checkApartFromHome(Path allowed) {
        try {
            Path real = allowed.toRealPath();
            if (home.toRealPath().startsWith(real) || real.startsWith(home.toRealPath())) {
                throw new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "Agents cannot be given " + allowed
                                + ", since wardsql's own data is there. Allow a narrower folder.");
            }
        } catch (IOException e) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "The allowed folder " + allowed + " does not exist.", e);
        }
    }

    /** Adds, changes or removes a connection, unless it is no longer what the requester saw and consented to. */
    void replace(String name, @Nullable SavedConnection expected, @Nullable SavedConnection replacement) {
        update(
                now -> {
                    if (!Objects.equals(peek().get(name), expected)) {
                        throw new Failure(
                                ErrorCode.CONFLICT, "The connection " + name + " was changed meanwhile. Try again.");
                    } else if (replacement != null && !now.profiles().contains(replacement.profile())) {
                        throw new Failure(
                                ErrorCode.CONFLICT,
                                "The profile " + replacement.profile().name() + " was changed meanwhile. Try again.");
                    }
                },
                old -> old.with(name, replacement));
    }

    void rename(SavedConnection expected, String name) {
        update(
                now -> {
                    if (!expected.equals(peek().get(expected.name()))
                            || peek().containsKey(name)
                            || file.onDisk().connections().containsKey(name)) {
                        throw new Failure(ErrorCode.CONFLICT, "The connections were changed meanwhile. Try again.");
                    }
                },
                old -> old.with(expected.name(), null)
                        .with(
                                name,
                                old.connections()
                                        .getOrDefault(expected.name(), expected)
                                        .withName(name)));
        Optional.ofNullable(lent.remove(expected.name())).ifPresent(password -> lent.put(name, password));
    }

    Saved saved() {
        return file.get();
    }

    /** See {@link SealedFile#update(Consumer, UnaryOperator)}. */
    void update(Consumer<Saved> check, UnaryOperator<Saved> change) {
        seal.require();
        synchronized (this) {
            peek();
            file.update(check, change);
            refresh();
        }
    }
}
