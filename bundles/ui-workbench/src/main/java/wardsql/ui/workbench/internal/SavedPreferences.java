package wardsql.ui.workbench.internal;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.owner.Notes;
import wardsql.ui.Preferences;

/** Preferences in memory, written behind. If their file cannot be read, the defaults hold and it is left alone. */
final class SavedPreferences implements Preferences, AutoCloseable {
    private static final String FILE = "workbench";

    private final Notes notes;
    private final Map<String, String> values = new ConcurrentHashMap<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("preferences"));
    private final AtomicBoolean unsaved = new AtomicBoolean();
    private final CompletableFuture<Failure> firstFailure = new CompletableFuture<>();

    SavedPreferences(Notes notes) {
        this.notes = notes;
        attempt(() -> values.putAll(notes.read(FILE)));
    }

    void onFailure(Consumer<Failure> listener) {
        var unused = firstFailure.thenAccept(listener);
    }

    @Override
    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public void put(String key, String value) {
        String old = value.isEmpty() ? values.remove(key) : values.put(key, value);
        if (!value.equals(Objects.requireNonNullElse(old, "")) && !unsaved.getAndSet(true) && !writer.isShutdown()) {
            writer.execute(this::save);
        }
    }

    private void save() {
        unsaved.set(false);
        attempt(() -> notes.update(FILE, stored -> {
            stored.clear();
            stored.putAll(values);
        }));
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Failure e) {
            firstFailure.complete(e);
        }
    }

    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
