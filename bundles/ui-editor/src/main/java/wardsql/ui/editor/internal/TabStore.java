package wardsql.ui.editor.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.owner.Notes;

/** Keeps each tab in a file of its own, written in order on one thread. */
final class TabStore {
    private static final String PREFIX = Notes.TAB_PREFIX;

    private final Notes notes;
    private final Consumer<Failure> failed;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("tabs"));
    private long lastNumber;

    TabStore(Notes notes, Consumer<Failure> failed) {
        this.notes = notes;
        this.failed = failed;
    }

    String newId() {
        lastNumber = Math.max(lastNumber + 1, System.currentTimeMillis());
        return PREFIX + lastNumber;
    }

    /** A file that cannot be read is reported and left alone. */
    void load(Consumer<TabState> open) {
        notes.names(PREFIX).forEach(id -> attempt(() -> open.accept(TabState.read(id, notes.read(id)))));
    }

    /** The text is made on the writer's thread. */
    void save(TabState tab, Supplier<String> text) {
        write(() -> notes.update(tab.id(), values -> values.putAll(tab.values(text.get()))));
    }

    void delete(String id) {
        write(() -> notes.delete(id));
    }

    private void write(Runnable step) {
        if (!writer.isShutdown()) {
            writer.execute(() -> attempt(step));
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Failure e) {
            failed.accept(e);
        }
    }

    /** Waits for what is still to be written. */
    void close() {
        CompletableFuture.runAsync(writer::shutdown, writer).join();
    }
}
