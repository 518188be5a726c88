package wardsql.core.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;

/** A stored file of which only so much is honoured as the seal allows. Thread-safe. */
public final class SealedFile<T> implements SealedPart {
    private final SealFile seal;
    private final String name;
    private final StoredFile.Format<T> format;
    private final Rule<T> rule;
    private final StoredFile<T> file;
    private volatile @Nullable View<T> view;

    /** What of a file is honoured. */
    public interface Rule<T> {
        /** The stricter of the two in each respect. It tells {@code edits} of each in which the disk is looser. */
        T honoured(T sealed, T disk, Consumer<String> edits);
    }

    private record View<T>(@Nullable String copy, T sealed, T disk, T honoured, List<String> edits) {}

    public SealedFile(SealFile seal, String name, StoredFile.Format<T> format, Rule<T> rule) {
        this.seal = seal;
        this.name = name;
        this.format = format;
        this.rule = rule;
        file = new StoredFile<>(seal.folder(), name, format);
    }

    /** What is honoured: the same instance as last time, unless something has changed. Fails if the seal is not genuine. */
    public T get() {
        seal.require();
        return peek();
    }

    /** The same without waiting for the seal's key, for what grants nothing. A seal that was found false allows nothing. */
    public T peek() {
        return view().honoured();
    }

    /** What the file says, honoured or not. */
    public T onDisk() {
        return view().disk();
    }

    @SuppressWarnings("ReferenceEquality") // Both give the same instance while they are unchanged.
    private boolean isCurrent(View<T> last) {
        return last.disk() == file.get() && last.copy() == seal.peek(name);
    }

    private View<T> view() {
        View<T> last = view;
        return last != null && isCurrent(last) ? last : judge();
    }

    private synchronized View<T> judge() {
        View<T> last = view;
        if (last != null && isCurrent(last)) {
            return last;
        }
        String copy = seal.peek(name);
        T sealed = parsed(copy);
        T disk = file.get();
        List<String> edits = new ArrayList<>();
        last = new View<>(
                copy, sealed, disk, sealed.equals(disk) ? disk : rule.honoured(sealed, disk, edits::add), edits);
        view = last;
        return last;
    }

    private T parsed(@Nullable String copy) {
        try {
            return copy == null ? format.absent() : format.read(StoredValue.parse(copy));
        } catch (StoredValue.Fault e) {
            // Only a seal that was edited has such a copy, and verifying it will say so.
            return format.absent();
        }
    }

    public void update(UnaryOperator<T> change) {
        update(honoured -> {}, change);
    }

    /**
     * Makes a change that the owner has allowed, or that loosens nothing. It goes to what is honoured, for the seal, and
     * again to the file, whose other edits thus stay unconfirmed. The seal is written first: if the file then is not, it
     * merely looks edited, and the stricter of the two holds.
     *
     * @param check sees what is honoured, and fails if the change no longer fits
     */
    public void update(Consumer<T> check, UnaryOperator<T> change) {
        seal.require();
        synchronized (this) {
            file.check();
            View<T> before = view();
            check.accept(before.honoured());
            T next = change.apply(before.honoured());
            if (!next.equals(before.sealed())) {
                seal.put(name, StoredFile.text(format, next));
            }
            try {
                file.update(disk -> disk.equals(before.honoured()) ? next : change.apply(disk));
            } catch (Failure e) {
                seal.put(name, StoredFile.text(format, before.sealed()));
                throw e;
            }
        }
    }

    @Override
    public Snapshot snapshot() {
        View<T> now = view();
        return new Snapshot(name, () -> StoredFile.text(format, now.disk()), now.edits());
    }

    @Override
    public synchronized void discard() {
        View<T> now = view();
        if (!now.edits().isEmpty()) {
            file.update(disk -> now.honoured());
        }
    }
}
