package wardsql.ui.workbench.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.owner.Appearance;
import wardsql.api.owner.Notes;
import wardsql.ui.Preferences;

/** Preferences in memory, written behind. If their file cannot be read, the defaults hold and it is left alone. */
final class SavedPreferences implements Preferences, AutoCloseable {
    private static final String FILE = Appearance.FILE;

    private final Notes notes;
    private final Map<String, String> values = new ConcurrentHashMap<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("preferences"));
    /** Only these are written, since others keep values in the same file. */
    private final Map<String, String> unsaved = new ConcurrentHashMap<>();

    private final CompletableFuture<Failure> firstFailure = new CompletableFuture<>();

    SavedPreferences(Notes notes) {
        this.notes = notes;
        attempt(() -> values.putAll(notes.read(FILE)));
    }

    void onFailure(Consumer<Failure> listener) {
        var unused = firstFailure.thenAccept(listener);
    }

    /** Tells, on another thread, when something other than the window has changed the theme or the font. */
    Registration onNewAppearance(Runnable listener) {
        return notes.onChange(
                FILE,
                () -> later(() -> attempt(() -> {
                    if (takeAppearance(notes.read(FILE))) {
                        listener.run();
                    }
                })));
    }

    private synchronized boolean takeAppearance(Map<String, String> stored) {
        boolean changed = false;
        for (String key : List.of(Appearance.THEME, Appearance.FONT, Appearance.FONT_SIZE)) {
            changed |= !unsaved.containsKey(key) && set(values, key, stored.getOrDefault(key, ""));
        }
        return changed;
    }

    @Override
    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public synchronized void put(String key, String value) {
        if (set(values, key, value)) {
            unsaved.put(key, value);
            later(this::save);
        }
    }

    /** Returns whether that changed anything. */
    private static boolean set(Map<String, String> map, String key, String value) {
        return !value.equals(Objects.requireNonNullElse(value.isEmpty() ? map.remove(key) : map.put(key, value), ""));
    }

    private synchronized void later(Runnable step) {
        if (!writer.isShutdown()) {
            writer.execute(step);
        }
    }

    private void save() {
        Map<String, String> due = new HashMap<>(unsaved);
        if (!due.isEmpty()) {
            attempt(() -> {
                notes.update(FILE, stored -> due.forEach((key, value) -> set(stored, key, value)));
                due.forEach(unsaved::remove);
            });
        }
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
        synchronized (this) {
            writer.shutdown();
        }
        try {
            writer.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
