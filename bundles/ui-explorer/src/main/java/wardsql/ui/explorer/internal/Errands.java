package wardsql.ui.explorer.internal;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Failure;
import wardsql.ui.FormDialog;
import wardsql.ui.Workbench;

/** Runs a dialog's slow work, one piece at a time, with the dialog's fields locked and a failure shown in place. */
final class Errands {
    private final Workbench workbench;
    private final FormDialog dialog;
    private boolean busy;
    private boolean committing;

    Errands(Workbench workbench, FormDialog dialog) {
        this.workbench = workbench;
        this.dialog = dialog;
        dialog.shell().addListener(SWT.Close, event -> event.doit = !committing);
    }

    /** Work that changes nothing, so that the dialog may be cancelled meanwhile. */
    <T> void run(Supplier<T> work, Consumer<T> done, Consumer<Failure> failed) {
        if (busy) {
            return;
        }
        Control focus = dialog.shell().getDisplay().getFocusControl();
        setBusy(true);
        Runnable release = () -> {
            committing = false;
            setBusy(false);
            if (focus != null && !focus.isDisposed()) {
                focus.setFocus();
            }
        };
        workbench.background(
                dialog.shell(),
                work,
                result -> {
                    release.run();
                    done.accept(result);
                },
                failure -> {
                    release.run();
                    failed.accept(failure);
                });
    }

    /** Work that cannot be called back. The dialog stays until it has ended, and closes if it went well. */
    void commit(Runnable work, Runnable done, Consumer<Failure> failed) {
        committing |= !busy;
        run(
                () -> {
                    work.run();
                    return true;
                },
                unused -> {
                    dialog.close();
                    done.run();
                },
                failed);
    }

    boolean isBusy() {
        return busy;
    }

    private void setBusy(boolean now) {
        busy = now;
        dialog.body().setEnabled(!now);
        dialog.shell().setCursor(now ? dialog.shell().getDisplay().getSystemCursor(SWT.CURSOR_APPSTARTING) : null);
    }
}
