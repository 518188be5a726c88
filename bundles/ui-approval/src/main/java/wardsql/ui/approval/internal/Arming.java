package wardsql.ui.approval.internal;

import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/**
 * Keeps input that was meant for something else from answering. Until the dialog has been left alone for a moment, it
 * takes no key but Escape and its button is disabled. The moment is longer than a held key takes to repeat.
 */
final class Arming {
    private static final int QUIET_MILLIS = 1000;
    private static final int[] INPUT = {SWT.KeyDown, SWT.Traverse, SWT.MouseDown};

    private final Shell shell;
    private final Button button;
    private final Runnable arm = this::arm;

    private Arming(Button button) {
        this.button = button;
        shell = button.getShell();
    }

    static void guard(Button button) {
        new Arming(button).start();
    }

    private void start() {
        Display display = shell.getDisplay();
        Listener filter = this::filter;
        button.setEnabled(false);
        IntStream.of(INPUT).forEach(type -> display.addFilter(type, filter));
        shell.addListener(
                SWT.Dispose, event -> IntStream.of(INPUT).forEach(type -> display.removeFilter(type, filter)));
        shell.addListener(SWT.Activate, event -> wait(display));
        shell.addListener(SWT.Show, event -> wait(display));
    }

    private void wait(Display display) {
        display.timerExec(QUIET_MILLIS, arm);
    }

    private void filter(Event event) {
        if (!button.getEnabled()
                && event.widget instanceof Control control
                && control.getShell().equals(shell)
                && event.keyCode != SWT.ESC) {
            wait(event.display);
            if (event.type != SWT.MouseDown) {
                event.doit = false;
                event.type = SWT.None;
            }
        }
    }

    private void arm() {
        if (!button.isDisposed()) {
            button.setEnabled(true);
        }
    }
}
