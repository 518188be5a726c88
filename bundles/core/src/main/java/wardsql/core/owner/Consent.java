package wardsql.core.owner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Unguessable;
import wardsql.api.Variables;
import wardsql.api.owner.Owner;
import wardsql.api.owner.OwnerPrompt;
import wardsql.api.owner.Requester;
import wardsql.core.store.Digests;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedFile;
import wardsql.core.store.SealedPart;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** Decides whether a requester is the owner: by the owner key, or by asking in the window or else at a terminal. */
public final class Consent implements Owner {
    private static final String FILE = "owner.json";
    private static final List<String> EARLIER_USE =
            List.of(FILE, "connections.json", "tokens.json", "secrets.json", "activity.jsonl");
    private static final int ROUNDS = 100_000;
    private static final String FROM_OUTSIDE =
            "\n\nThis was asked from outside the window. If you did not ask, an agent may have.";

    private final SealFile seal;
    private final SealedFile<Optional<KeyHash>> file;
    private final Supplier<Optional<OwnerPrompt>> window;

    private record KeyHash(String salt, String hash) {
        static KeyHash of(String key, String salt) {
            try {
                PBEKeySpec spec = new PBEKeySpec(key.toCharArray(), salt.getBytes(UTF_8), ROUNDS, 256);
                byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                        .generateSecret(spec)
                        .getEncoded();
                return new KeyHash(salt, HexFormat.of().formatHex(hash));
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        }

        boolean matches(String key) {
            return MessageDigest.isEqual(
                    hash.getBytes(UTF_8), of(key, salt).hash().getBytes(UTF_8));
        }
    }

    /** @param environment that of this process, whose key becomes the owner's if the folder is new */
    public Consent(SealFile seal, Variables environment, Supplier<Optional<OwnerPrompt>> window) {
        this.window = window;
        this.seal = seal;
        file = new SealedFile<>(seal, FILE, new Format(), Consent::honoured);
        if (EARLIER_USE.stream()
                        .noneMatch(name -> Files.exists(seal.folder().path().resolve(name)))
                && seal.problem(false).isEmpty()) {
            Optional<KeyHash> first = keyOf(environment).map(Consent::hash);
            file.update(absent -> first);
        }
    }

    SealedPart part() {
        return file;
    }

    private static Optional<KeyHash> honoured(
            Optional<KeyHash> sealed, Optional<KeyHash> disk, Consumer<String> edits) {
        disk.ifPresent(key -> edits.accept("accept the owner key in " + FILE + " ("
                + Digests.of(key.toString()).substring(0, 8) + ")"));
        return disk.isPresent() ? sealed : disk;
    }

    /** Why a key does not make its holder the owner. */
    private String whyNotKey() {
        return seal.problem(false).isEmpty() && file.peek().equals(file.onDisk())
                ? Requester.OWNER_KEY + " is not this data folder's key. Run the command in a terminal."
                : Requester.OWNER_KEY
                        + " is not honoured, since the seal does not cover it. Run wardsql seal confirm in a terminal, or open the window.";
    }

    @Override
    public void require(Requester requester, String change) {
        if (requester.obtainsConsent(change)) {
            return;
        }
        Optional<String> key = keyOf(requester.variables());
        Optional<OwnerPrompt> prompt = window.get();
        String question = Character.toUpperCase(change.charAt(0)) + change.substring(1) + "?";
        if (requester.isOwner()
                || (key.isPresent()
                        && seal.problem(true).isEmpty()
                        && file.get().filter(hash -> hash.matches(key.get())).isPresent())) {
            return;
        } else if (prompt.isEmpty() && !requester.isInteractive()) {
            throw new Failure(
                    ErrorCode.DENIED,
                    "Only the owner can " + change + ". "
                            + (key.isPresent()
                                    ? whyNotKey()
                                    : "Run the command in a terminal, or give a script the owner's key in "
                                            + Requester.OWNER_KEY + "."));
        } else if (!(prompt.isPresent()
                ? prompt.get().confirm(question + FROM_OUTSIDE)
                : requester.confirm(question))) {
            throw new Failure(ErrorCode.DENIED, "The owner did not consent. Nothing was changed.");
        }
    }

    void replaceKey(String key, Requester requester) {
        if (key.isBlank()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The owner key must not be empty.");
        }
        require(requester, "set the owner key");
        KeyHash hash = hash(key);
        file.update(old -> Optional.of(hash));
    }

    private static Optional<String> keyOf(Variables variables) {
        return variables.get(Requester.OWNER_KEY).filter(key -> !key.isBlank());
    }

    private static KeyHash hash(String key) {
        return KeyHash.of(key, Unguessable.name(16));
    }

    private static final class Format implements StoredFile.Format<Optional<KeyHash>> {
        @Override
        public Optional<KeyHash> absent() {
            return Optional.empty();
        }

        @Override
        public Optional<KeyHash> read(StoredValue root) {
            return root.only("version", "salt", "pbkdf2")
                    .find("pbkdf2")
                    .map(hash -> new KeyHash(root.get("salt").text(), hash.text()));
        }

        @Override
        public void write(Optional<KeyHash> value, JsonObject root) {
            value.ifPresent(key -> {
                root.addProperty("salt", key.salt());
                root.addProperty("pbkdf2", key.hash());
            });
        }
    }
}
