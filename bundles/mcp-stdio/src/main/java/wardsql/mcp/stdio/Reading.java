package wardsql.mcp.stdio;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import wardsql.api.Threads;
import wardsql.mcp.Workers;

/**
 * Keeps one thread reading while calls run. Waking another thread costs as much as a short query, so a call that comes
 * alone runs on the thread that read it. If it lasts, a watcher has a new thread take up the reading.
 */
final class Reading {
    private static final long TICK_NANOS = 2_000_000;
    private static final int TICKS_BEFORE_SLEEP = 50;
    private static final long NOBODY = 0;

    private final Source source;
    private final Workers workers;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    /** The number of the call that holds up the reading. Whoever clears it has the reading from then on. */
    private final AtomicLong holdingUp = new AtomicLong(NOBODY);

    private final AtomicLong calls = new AtomicLong();
    private final Thread watcher = Threads.named("mcp-watcher").newThread(this::watch);
    private volatile boolean watcherAsleep;

    /** Where calls come from. One thread at a time uses it. */
    interface Source {
        /** Waits for the next call; gives nothing at the end of input. */
        Optional<Runnable> next() throws IOException;

        boolean hasMoreNow() throws IOException;
    }

    Reading(Source source, Workers workers) {
        this.source = source;
        this.workers = workers;
    }

    /** The result completes at the end of input.  */
    CompletableFuture<Void> start() {
        watcher.start();
        workers.lasting().execute(this::read);
        return ended.whenComplete((unused, failure) -> LockSupport.unpark(watcher));
    }

    private void read() {
        try {
            for (Optional<Runnable> call = source.next(); call.isPresent(); call = source.next()) {
                if (!workers.isIdle() || source.hasMoreNow()) {
                    workers.execute(call.get());
                } else if (!runHere(call.get())) {
                    return;
                }
            }
        } catch (IOException e) {
            // The input has ended.
        } catch (RuntimeException e) {
            ended.completeExceptionally(e);
        }
        ended.complete(null);
    }

    /** Returns whether this thread still has the reading. */
    private boolean runHere(Runnable call) {
        long number = calls.incrementAndGet();
        holdingUp.set(number);
        if (watcherAsleep) {
            LockSupport.unpark(watcher);
        }
        call.run();
        return holdingUp.compareAndSet(number, NOBODY);
    }

    private void watch() {
        int quietTicks = 0;
        while (!ended.isDone()) {
            long seen = calls.get();
            LockSupport.parkNanos(TICK_NANOS);
            if (seen != NOBODY && holdingUp.compareAndSet(seen, NOBODY)) {
                workers.lasting().execute(this::read);
            }
            quietTicks = calls.get() == seen ? quietTicks + 1 : 0;
            if (quietTicks >= TICKS_BEFORE_SLEEP) {
                watcherAsleep = true;
                if (holdingUp.get() == NOBODY && !ended.isDone()) {
                    LockSupport.park();
                }
                watcherAsleep = false;
                quietTicks = 0;
            }
        }
    }
}
