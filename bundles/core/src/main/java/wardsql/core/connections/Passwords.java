package wardsql.core.connections;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Unguessable;
import wardsql.api.Variables;
import wardsql.api.owner.Keychain;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.Requester;
import wardsql.core.store.StoredFile;
import wardsql.core.store.TextsFormat;

/** Finds a connection's password wherever it is, and keeps those that wardsql is given. */
public final class Passwords {
    private static final System.Logger LOG = System.getLogger(Passwords.class.getName());

    private final StoredFile<Map<String, String>> stored;
    private final Supplier<Optional<Keychain>> keychain;
    private final Variables environment;

    /** @param environment that of this process, where a variable is looked up if the caller's lacks it */
    public Passwords(DataFolder folder, Supplier<Optional<Keychain>> keychain, Variables environment) {
        stored = new StoredFile<>(folder, "secrets.json", new TextsFormat("passwords"));
        this.keychain = keychain;
        this.environment = environment;
    }

    /** Fails with {@code secret_required} if the source gives no password. */
    Optional<String> find(PasswordSource source, Variables variables) {
        String reference = source.reference();
        try {
            return switch (source.kind()) {
                case NONE -> Optional.empty();
                case KEYCHAIN -> Optional.of(keychain().read(reference));
                case STORED ->
                    Optional.of(present(Optional.ofNullable(stored.get().get(reference)), "secrets.json lacks it"));
                case VARIABLE ->
                    Optional.of(present(variable(reference, variables), "the variable " + reference + " is not set"));
                case COMMAND -> Optional.of(PasswordReader.fromCommand(reference));
                case FILE -> Optional.of(PasswordReader.fromFile(Path.of(reference)));
            };
        } catch (IOException e) {
            throw new Failure(ErrorCode.SECRET_REQUIRED, "Cannot get the password: " + e.getMessage() + ".", e);
        }
    }

    /** Keeps a password in the keychain, or in the owner-only file if the requester chose or accepts that. */
    PasswordSource keep(String connection, String password, boolean fileChosen, Requester requester) {
        try {
            return write(connection, password, fileChosen);
        } catch (IOException e) {
            String problem = "The password cannot go to the keychain: " + e.getMessage() + ".";
            if (!requester.confirm(problem + " Keep it unencrypted in a file that only you can read?")) {
                throw new Failure(
                        ErrorCode.SECRET_REQUIRED,
                        problem + " Nothing was saved. Add --password-store file to keep it"
                                + " unencrypted in an owner-only file, or use --password-env, --password-command or --password-file.",
                        e);
            }
            return keep(connection, password, true, requester);
        }
    }

    /** The same with nobody to ask: empty if the keychain does not take it. */
    Optional<PasswordSource> keepUnasked(String connection, String password, boolean fileChosen) {
        try {
            return Optional.of(write(connection, password, fileChosen));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private PasswordSource write(String connection, String password, boolean toFile) throws IOException {
        String entry = connection + "-" + Unguessable.name(6);
        if (toFile) {
            change(entry, password);
        } else {
            keychain().write(entry, password);
        }
        return new PasswordSource(toFile ? PasswordSource.Kind.STORED : PasswordSource.Kind.KEYCHAIN, entry);
    }

    /** Deletes a password that wardsql keeps. One that the keychain will not give up stays there, unused. */
    void discard(PasswordSource source) {
        try {
            if (source.kind() == PasswordSource.Kind.KEYCHAIN) {
                keychain().delete(source.reference());
            } else if (source.kind() == PasswordSource.Kind.STORED) {
                change(source.reference(), null);
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The keychain still holds the entry " + source.reference(), e);
        }
    }

    private void change(String entry, @Nullable String password) {
        stored.update(old -> {
            Map<String, String> passwords = new TreeMap<>(old);
            passwords.compute(entry, (unused, previous) -> password);
            return passwords;
        });
    }

    private Optional<String> variable(String name, Variables variables) throws IOException {
        if (name.equalsIgnoreCase(Requester.OWNER_KEY)) {
            throw new IOException("the owner key is never sent to a database");
        }
        return variables.get(name).or(() -> environment.get(name));
    }

    private Keychain keychain() throws IOException {
        return keychain.get().orElseThrow(() -> new IOException("the keychain bundle is not running"));
    }

    private static String present(Optional<String> password, String otherwise) throws IOException {
        return password.filter(text -> !text.isEmpty()).orElseThrow(() -> new IOException(otherwise));
    }
}
