package wardsql.ui.explorer.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.owner.Databases;

/** What has been read from one connection's catalog. Asking for something starts to fetch it. For one thread. */
final class Fetches {
    private final Map<Object, Fetch<?>> fetches = new HashMap<>();
    private final String connection;
    private final Databases databases;
    private final Executor background;
    private final Executor home;
    private Cancellation cancellation = new Cancellation();

    /** One thing that is read. It has neither value nor failure while it is first on its way. */
    static final class Fetch<T> {
        private Optional<T> value = Optional.empty();
        private Optional<Failure> failure = Optional.empty();
        private boolean started;

        Optional<T> value() {
            return value;
        }

        Optional<Failure> failure() {
            return failure;
        }
    }

    /** @param home runs work on the thread that uses this object */
    Fetches(String connection, Databases databases, Executor background, Executor home) {
        this.connection = connection;
        this.databases = databases;
        this.background = background;
        this.home = home;
    }

    @SuppressWarnings("unchecked") // A key is always asked for with the same type.
    <T> Fetch<T> get(Object key, Function<Catalog, T> read) {
        Fetch<T> fetch = (Fetch<T>) fetches.computeIfAbsent(key, unused -> new Fetch<T>());
        if (!fetch.started) {
            fetch.started = true;
            Cancellation stop = cancellation;
            background.execute(() -> run(fetch, read, stop));
        }
        return fetch;
    }

    /** Stops what is on its way, and reads all anew when it is next asked for. Old values stand until then. */
    void expire() {
        cancellation.cancel();
        cancellation = new Cancellation();
        fetches.values().forEach(fetch -> {
            fetch.started = false;
            fetch.failure = Optional.empty();
        });
    }

    private <T> void run(Fetch<T> fetch, Function<Catalog, T> read, Cancellation stop) {
        try {
            finish(fetch, Optional.of(databases.readOnly(connection, stop).withCatalog(read)), Optional.empty(), stop);
        } catch (RuntimeException | LinkageError e) {
            finish(
                    fetch,
                    Optional.empty(),
                    Optional.of(e instanceof Failure failure ? failure : Failure.unexpected(e)),
                    stop);
        }
    }

    private <T> void finish(Fetch<T> fetch, Optional<T> value, Optional<Failure> failure, Cancellation stop) {
        home.execute(() -> {
            if (!stop.isCancelled()) {
                fetch.value = value;
                fetch.failure = failure;
            }
        });
    }
}
