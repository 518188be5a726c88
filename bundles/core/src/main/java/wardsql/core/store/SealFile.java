package wardsql.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Keychain;

/**
 * {@code seal.json}: a copy of each part of the stored data as the owner last allowed it, under one HMAC. Only the host
 * writes it, so one that has been verified is not read again. Thread-safe.
 */
public final class SealFile {
    private static final String FILE = "seal.json";
    private static final long RETRY_NANOS = 2_000_000_000L;

    private final DataFolder folder;
    private final SealKeys keys;
    private final AtomicReference<@Nullable State> state = new AtomicReference<>();
    private SealKeys.@Nullable Key key;
    private boolean keyIsNew;
    private boolean triedKeychain;
    private long failedAt;

    private record State(
            Map<String, String> parts,
            String entry,
            String mac,
            boolean checked,
            @Nullable Failure problem) {
        static final State ABSENT = new State(Map.of(), "", "", true, null);
    }

    public SealFile(DataFolder folder, Supplier<Optional<Keychain>> keychain) {
        this.folder = folder;
        keys = new SealKeys(folder, keychain);
    }

    public DataFolder folder() {
        return folder;
    }

    /** A part's copy, if any. It never waits, and is to be relied on only after {@link #require}. */
    public @Nullable String peek(String part) {
        return state().parts().get(part);
    }

    public boolean isAbsent() {
        return state().equals(State.ABSENT);
    }

    /** Fails unless the seal is genuine, or there is none and so nothing is granted. Only the first time is slow. */
    public void require() {
        Failure problem = problem(true).orElse(null);
        if (problem != null) {
            throw new Failure(
                    problem.code(),
                    problem.getMessage() + " Nothing that it covers is honoured until that is mended,"
                            + " or the owner confirms the stored files: in the window, or with wardsql seal confirm.");
        }
    }

    /** Why the seal cannot be relied on. */
    public Optional<Failure> problem(boolean retry) {
        State now = state();
        return Optional.ofNullable((now.checked() && (now.problem() == null || !retry) ? now : verify()).problem());
    }

    private State state() {
        State now = state.get();
        return now != null ? now : requireNonNull(state.updateAndGet(other -> other == null ? read() : other));
    }

    /** Calls that waited for a failing keychain share its failure. */
    private synchronized State verify() {
        State now = state();
        if (now.checked() && (now.problem() == null || (failedAt != 0 && System.nanoTime() - failedAt < RETRY_NANOS))) {
            return now;
        }
        now = now.checked() ? read() : now;
        if (!now.checked()) {
            try {
                SealKeys.Key found = keys.read(now.entry());
                if (MessageDigest.isEqual(
                        mac(found, now.parts()).getBytes(UTF_8), now.mac().getBytes(UTF_8))) {
                    key = found;
                    now = new State(now.parts(), now.entry(), now.mac(), true, null);
                } else {
                    now = broken(ErrorCode.NOT_ALLOWED, FILE + " was edited on disk, or made with another key");
                }
            } catch (IOException e) {
                now = broken(
                        now.entry().isEmpty() ? ErrorCode.NOT_ALLOWED : ErrorCode.SECRET_REQUIRED,
                        "its key cannot be had, since " + e.getMessage());
            }
        }
        failedAt = System.nanoTime();
        state.set(now);
        return now;
    }

    private State read() {
        try {
            return new StoredFile<>(folder, FILE, new Format()).get();
        } catch (Failure e) {
            return broken(ErrorCode.NOT_ALLOWED, FILE + " is damaged, or a newer wardsql wrote it");
        }
    }

    private static State broken(ErrorCode code, String why) {
        return new State(
                Map.of(),
                "",
                "",
                true,
                new Failure(code, "The seal on wardsql's files cannot be checked: " + why + "."));
    }

    /** Seals one part anew, and keeps the others. */
    public synchronized void put(String part, String copy) {
        require();
        Map<String, String> parts = new TreeMap<>(state().parts());
        parts.put(part, copy);
        replace(parts);
    }

    /** Seals these parts and no others, with a new key if the last was lost. */
    public synchronized void replace(Map<String, String> parts) {
        try {
            SealKeys.Key next = keyToWriteWith();
            State sealed = new State(new TreeMap<>(parts), next.entry(), mac(next, parts), true, null);
            folder.replace(FILE, StoredFile.text(new Format(), sealed).getBytes(UTF_8));
            key = next;
            state.set(sealed);
            if (!next.isInFile()) {
                keys.deleteFile();
            }
        } catch (IOException e) {
            throw new Failure(
                    ErrorCode.INTERNAL_ERROR,
                    "Cannot write the seal in " + folder.path() + ": " + e + ". Nothing was changed.",
                    e);
        }
    }

    /** A key from the file moves to the keychain when there is one, but what it sealed never passes under another key. */
    private SealKeys.Key keyToWriteWith() throws IOException {
        boolean mayTry = !triedKeychain;
        triedKeychain = keys.keychain().get().isPresent();
        if (key == null) {
            keyIsNew = true;
            return keys.create();
        }
        SealKeys.Key moved = key.isInFile() && mayTry ? keys.moved(key) : key;
        return keyIsNew || moved.secret().equals(key.secret()) ? moved : key;
    }

    /** A new folder's owner key is sealed before the keychain's bundle has started. */
    public synchronized void keychainCame() {
        if (keyIsNew && !triedKeychain) {
            replace(state().parts());
        }
    }

    private static String mac(SealKeys.Key key, Map<String, String> parts) {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(parts)
                .forEach((name, copy) -> text.append(name.length())
                        .append(':')
                        .append(name)
                        .append(copy.length())
                        .append(':')
                        .append(copy));
        return Digests.hmac(key.secret(), text.toString());
    }

    private static final class Format implements StoredFile.Format<State> {
        @Override
        public State absent() {
            return State.ABSENT;
        }

        @Override
        public State read(StoredValue root) {
            Map<String, String> parts = new TreeMap<>();
            root.only("version", "keychain_entry", "hmac", "parts")
                    .get("parts")
                    .members()
                    .forEach((name, copy) -> parts.put(name, copy.text()));
            return new State(
                    parts, root.get("keychain_entry").text(), root.get("hmac").text(), false, null);
        }

        @Override
        public void write(State value, JsonObject root) {
            JsonObject parts = new JsonObject();
            value.parts().forEach(parts::addProperty);
            root.addProperty("keychain_entry", value.entry());
            root.addProperty("hmac", value.mac());
            root.add("parts", parts);
        }
    }
}
