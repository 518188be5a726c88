package wardsql.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import wardsql.api.DataFolder;
import wardsql.api.Unguessable;
import wardsql.api.owner.Keychain;

/** Keeps the seal's key in the keychain, or where there is none in the owner-only file {@code seal.key}. */
record SealKeys(DataFolder folder, Supplier<Optional<Keychain>> keychain) {
    private static final String FILE = "seal.key";

    /** A key, and its entry in the keychain, which is empty if it is in the file. */
    record Key(String secret, String entry) {
        boolean isInFile() {
            return entry.isEmpty();
        }

        @Override
        public String toString() {
            return "Key";
        }
    }

    /** The key that a seal names. Whoever can only write files must not be able to put one in the keychain's place. */
    Key read(String entry) throws IOException {
        if (!entry.isEmpty()) {
            return new Key(running().read(entry), entry);
        } else if (!Files.isRegularFile(path())) {
            throw new IOException(FILE + " is missing");
        }
        String secret = Files.readString(path()).strip();
        if (inKeychain().filter(other -> !other.equals(secret)).isPresent()) {
            throw new IOException("the keychain holds another key for this folder than " + FILE);
        }
        return new Key(secret, "");
    }

    Key create() throws IOException {
        Key key = moved(new Key(Unguessable.name(32), ""));
        if (key.isInFile()) {
            folder.replace(FILE, key.secret().getBytes(UTF_8));
        }
        return key;
    }

    /** A key in the keychain, or the same one if that fails. One that is there stays, since a copy of the folder may use it. */
    Key moved(Key key) {
        try {
            Optional<String> present = inKeychain();
            if (present.isEmpty()) {
                running().write(ownEntry(), key.secret());
            }
            return new Key(present.orElse(key.secret()), ownEntry());
        } catch (IOException e) {
            return key;
        }
    }

    void deleteFile() throws IOException {
        Files.deleteIfExists(path());
    }

    private Optional<String> inKeychain() {
        try {
            return Optional.of(running().read(ownEntry()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private String ownEntry() throws IOException {
        return "seal-" + Digests.of(folder.path().toRealPath().toString()).substring(0, 16);
    }

    private Keychain running() throws IOException {
        return keychain.get().orElseThrow(() -> new IOException("the keychain bundle is not running"));
    }

    private Path path() {
        return folder.path().resolve(FILE);
    }
}
