package wardsql.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request to stop one call, from any thread. The first reason stands. */
public final class Cancellation {
    private final List<Runnable> listeners = new ArrayList<>(2);
    private volatile @Nullable Failure reason;

    public void cancel() {
        cancel(new Failure(ErrorCode.CANCELLED, "The call was cancelled."));
    }

    /** Stops the call, which then fails with the given reason. Returns at once. */
    public synchronized void cancel(Failure why) {
        if (reason == null) {
            reason = why;
            List.copyOf(listeners).forEach(Runnable::run);
        }
    }

    public boolean isCancelled() {
        return reason != null;
    }

    public Optional<Failure> reason() {
        return Optional.ofNullable(reason);
    }

    /** Throws the reason, if the call was cancelled. */
    public void check() {
        Failure why = reason;
        if (why != null) {
            throw why;
        }
    }

    /** Runs the listener on cancellation, or now if that has happened. It must not block. */
    public synchronized Registration onCancel(Runnable listener) {
        if (reason != null) {
            listener.run();
        }
        listeners.add(listener);
        return () -> remove(listener);
    }

    private synchronized void remove(Runnable listener) {
        listeners.remove(listener);
    }
}
