package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.owner.Connections;

/** Keeps the {@link Outline} on a thread of its own, and hands its rows to the window after each burst of changes. */
final class OutlineThread implements AutoCloseable {
    private final ExecutorService thread = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            Threads.named("explorer"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicLong latest = new AtomicLong();
    private final Connections connections;
    private final Outline outline;
    private final Executor ui;
    private final Consumer<List<Row>> show;
    private final Consumer<Failure> failed;

    OutlineThread(Services services, Executor ui, Consumer<List<Row>> show, Consumer<Failure> failed) {

        this.connections = services.connections();
        this.ui = ui;
        this.show = show;
        this.failed = failed;
        // A thread for each fetch, so that a server that does not answer holds up no other.
        Executor background = work -> Threads.named("catalog").newThread(work).start();
        outline = new Outline(
                services::folderMembers,
                name -> new Fetches(name, services.databases(), background, work -> change(unused -> work.run())));
    }

    /** Any thread. */
    void change(Consumer<Outline> change) {
        long version;
        synchronized (this) {
            version = latest.incrementAndGet();
            thread.execute(() -> apply(change, version));
        }
    }

    /** The connections or their folders have changed. Any thread. */
    void update() {
        change(unused -> {});
    }

    private void apply(Consumer<Outline> change, long version) {
        try {
            change.accept(outline);
            if (version == latest.get()) {
                List<Row> rows = outline.rows(connections.list());
                ui.execute(() -> {
                    if (version == latest.get()) {
                        show.accept(rows);
                    }
                });
            }
        } catch (RuntimeException e) {
            Failure failure = e instanceof Failure expected ? expected : Failure.unexpected(e);
            ui.execute(() -> failed.accept(failure));
        }
    }

    @Override
    public void close() {
        thread.execute(outline::closeAll);
        thread.shutdown();
    }
}
