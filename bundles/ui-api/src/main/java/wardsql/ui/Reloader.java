package wardsql.ui;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import wardsql.api.Failure;
import wardsql.api.Registration;

/** Keeps a control up to date with something that is slow to read. Requests that come in a burst share one reading. */
public final class Reloader<T> {
    private static final int PAUSE_MILLIS = 100;

    private final Workbench workbench;
    private final Widget alive;
    private final Supplier<T> read;
    private final Consumer<T> show;
    private final Consumer<Failure> failed;
    private final AtomicInteger unanswered = new AtomicInteger();

    /** Reads nothing until it is asked. Only {@code read} runs off the UI thread. */
    public Reloader(Workbench workbench, Widget alive, Supplier<T> read, Consumer<T> show, Consumer<Failure> failed) {
        this.workbench = workbench;
        this.alive = alive;
        this.read = read;
        this.show = show;
        this.failed = failed;
    }

    /** Reads now, and whenever a source such as {@code connections::onChange} tells, for as long as the widget lives. */
    public void follow(Function<Runnable, Registration> source) {
        Registration registration = source.apply(this::request);
        alive.addListener(SWT.Dispose, event -> registration.close());
        request();
    }

    /** Any thread; does not block. */
    public void request() {
        if (unanswered.getAndIncrement() == 0) {
            workbench.ui(alive, this::reload);
        }
    }

    private void reload() {
        int answered = unanswered.get();
        workbench.background(
                alive,
                read,
                value -> {
                    pauseAfter(answered);
                    show.accept(value);
                },
                failure -> {
                    pauseAfter(answered);
                    failed.accept(failure);
                });
    }

    private void pauseAfter(int answered) {
        alive.getDisplay().timerExec(PAUSE_MILLIS, () -> {
            if (!alive.isDisposed() && unanswered.addAndGet(-answered) > 0) {
                reload();
            }
        });
    }
}
