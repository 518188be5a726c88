package wardsql.ui.results.internal;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.FormDialog;
import wardsql.ui.Results;
import wardsql.ui.Workbench;

/** Slow work that a dialog waits for. Closing the dialog meanwhile cancels the work, and the dialog stays until it has ended. */
final class DialogJob {
    private final FormDialog dialog;
    private final Button start;
    private @Nullable Cancellation running;

    DialogJob(FormDialog dialog, Button start) {
        this.dialog = dialog;
        this.start = start;
        dialog.shell().addListener(SWT.Close, event -> {
            if (running != null) {
                event.doit = false;
                running.cancel();
            }
        });
    }

    boolean isRunning() {
        return running != null;
    }

    void onSession(
            Results.Source source, String what, BiConsumer<OwnerSession, Cancellation> work, Runnable succeeded) {
        Cancellation stop = begin();
        source.withSession(
                what,
                (session, cancellation) -> {
                    try (Registration unused = stop.onCancel(cancellation::cancel)) {
                        work.accept(session, cancellation);
                    }
                },
                failure -> end(failure, succeeded));
    }

    void inBackground(Workbench workbench, Consumer<Cancellation> work, Runnable succeeded) {
        Cancellation stop = begin();
        workbench.background(
                dialog.shell(),
                () -> {
                    work.accept(stop);
                    return true;
                },
                unused -> end(Optional.empty(), succeeded),
                failure -> end(Optional.of(failure), succeeded));
    }

    private Cancellation begin() {
        running = new Cancellation();
        start.setEnabled(false);
        return running;
    }

    private void end(Optional<Failure> failure, Runnable succeeded) {
        running = null;
        if (dialog.shell().isDisposed()) {
            return;
        } else if (failure.isEmpty()) {
            dialog.close();
            succeeded.run();
            return;
        }
        start.setEnabled(true);
        if (failure.get().code() == ErrorCode.CANCELLED) {
            dialog.notice().info("Cancelled. Nothing was changed.");
        } else {
            dialog.notice().failure(failure.get());
        }
        dialog.grow();
    }
}
