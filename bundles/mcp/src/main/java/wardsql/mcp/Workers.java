package wardsql.mcp;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import wardsql.api.Threads;

/**
 * Runs calls that may block, each soon and however many there are. Waking a thread costs as much as a short query, so
 * in a burst a few threads take the calls in turn; a call that has waited a moment gets a thread of its own.
 */
public final class Workers implements Executor, AutoCloseable {
    private static final int EAGER_THREADS = 4;
    private static final long PATIENCE_NANOS = 3_000_000;

    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("mcp-call"));
    private final Executor later =
            CompletableFuture.delayedExecutor(PATIENCE_NANOS, TimeUnit.NANOSECONDS, Runnable::run);
    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private int busy;
    private boolean watched;

    private record Waiting(Runnable call, long since) {}

    @Override
    public synchronized void execute(Runnable call) {
        if (busy < EAGER_THREADS) {
            start(call);
        } else {
            waiting.add(new Waiting(call, System.nanoTime()));
            watch();
        }
    }

    public synchronized boolean isIdle() {
        return busy == 0 && waiting.isEmpty();
    }

    /** For work that is known to last, and so should not take a call's turn. */
    public Executor lasting() {
        return threads;
    }

    private void start(Runnable first) {
        busy++;
        threads.execute(() -> {
            Runnable call = first;
            try {
                for (; call != null; call = next()) {
                    call.run();
                }
            } finally {
                if (call != null) {
                    leave();
                }
            }
        });
    }

    private synchronized @Nullable Runnable next() {
        if (waiting.isEmpty() || busy > EAGER_THREADS) {
            leave();
            return null;
        }
        return waiting.remove().call();
    }

    private synchronized void leave() {
        busy--;
    }

    private void watch() {
        if (!watched && !waiting.isEmpty()) {
            watched = true;
            later.execute(this::startOverdue);
        }
    }

    private synchronized void startOverdue() {
        while (!waiting.isEmpty() && System.nanoTime() - waiting.element().since() >= PATIENCE_NANOS) {
            start(waiting.remove().call());
        }
        watched = false;
        watch();
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
