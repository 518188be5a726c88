package wardsql.ui.editor.internal.pane;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Failure;
import wardsql.ui.Workbench;

/** Work that follows the text: off the UI thread, one run at a time, and with its outcome dropped if the text has moved on. */
final class Debounce<T> {
    private final Workbench workbench;
    private final Control control;
    private final Supplier<Supplier<T>> prepare;
    private final Consumer<T> done;
    private final Consumer<Failure> failed;
    private final Runnable timer;
    private int version;
    private boolean working;
    private boolean due;

    /** Takes what reads the UI's state and gives the work. */
    Debounce(
            Workbench workbench,
            Control control,
            Supplier<Supplier<T>> prepare,
            Consumer<T> done,
            Consumer<Failure> failed) {
        this.workbench = workbench;
        this.control = control;
        this.prepare = prepare;
        this.done = done;
        this.failed = failed;
        timer = this::start;
    }

    void after(int millis) {
        version++;
        due = false;
        control.getDisplay().timerExec(millis, timer);
    }

    void cancel() {
        after(-1);
    }

    private void start() {
        due = working;
        if (!working && !control.isDisposed()) {
            working = true;
            int started = version;
            workbench.background(
                    control,
                    prepare.get(),
                    value -> end(started, () -> done.accept(value)),
                    failure -> end(started, () -> failed.accept(failure)));
        }
    }

    private void end(int started, Runnable outcome) {
        working = false;
        if (started == version) {
            outcome.run();
        } else if (due) {
            start();
        }
    }
}
