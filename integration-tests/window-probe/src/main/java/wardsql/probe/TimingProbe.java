package wardsql.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Threads;
import wardsql.ui.Extension;
import wardsql.ui.Workbench;

/**
 * Appends lines of a word and a number to the file that {@code WARDSQL_TIMINGS} names: {@code usable} and the epoch's
 * milliseconds once the editor is drawn, {@code paint} and the nanoseconds of each paint of a grid, and {@code wait}
 * and those for which the UI thread kept a task waiting.
 */
@Component
public final class TimingProbe implements Extension {
    private static final long PING_NANOS = 5_000_000;
    private static final long LEAST_WAIT_NANOS = 2_000_000;

    private static final Pattern STAMP = Pattern.compile("sent(\\d{16})");

    private long paintBegan;
    private long lastStamp;
    private boolean usable;

    @Override
    public void start(Workbench workbench) {
        String file = System.getenv("WARDSQL_TIMINGS");
        if (file == null) {
            return;
        }
        Display display = workbench.shell().getDisplay();
        Listener painted = event -> append(file, "paint", System.nanoTime() - paintBegan);
        display.addFilter(SWT.Paint, event -> {
            if (event.widget instanceof StyledText text
                    && text.getClass().getSimpleName().equals("RichText")) {
                String shown = text.getText();
                display.asyncExec(() -> reportTokens(file, shown));
            } else if (event.widget.getClass().getSimpleName().equals("Grid")) {
                event.widget.removeListener(SWT.Paint, painted);
                event.widget.addListener(SWT.Paint, painted);
                paintBegan = System.nanoTime();
            } else if (!usable && event.widget instanceof StyledText) {
                usable = true;
                display.asyncExec(() -> {
                    append(file, "usable", System.currentTimeMillis());
                    Threads.named("probe").newThread(() -> ping(display, file)).start();
                });
            }
        });
    }

    /** Once a paint is over, {@code token} and the nanoseconds since the model sent it, for each stamp that is new. */
    private void reportTokens(String file, String shown) {
        long now = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        for (Matcher stamp = STAMP.matcher(shown); stamp.find(); ) {
            long sent = Long.parseLong(stamp.group(1));
            if (sent > lastStamp) {
                lastStamp = sent;
                append(file, "token", (now - sent) * 1000);
            }
        }
    }

    private static void ping(Display display, String file) {
        try {
            while (true) {
                // The time counts from when the ping is due, so that a pause of the whole JVM shows too.
                long asked = System.nanoTime() + PING_NANOS;
                LockSupport.parkNanos(PING_NANOS);
                display.syncExec(() -> {});
                long waited = System.nanoTime() - asked;
                if (waited > LEAST_WAIT_NANOS) {
                    append(file, "wait", waited);
                }
            }
        } catch (SWTException closed) {
            // The window has gone.
        }
    }

    private static void append(String file, String word, long number) {
        try {
            Files.writeString(
                    Path.of(file), word + " " + number + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
