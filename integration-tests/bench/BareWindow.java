import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** The floor for the window's start: Felix, SWT and one empty shell. Takes a cache folder, then jars with its own last. */
public final class BareWindow {
    public static void main(String[] arguments) throws Exception {
        Felix felix = new Felix(Map.of(
                "org.osgi.framework.storage", arguments[0],
                "org.osgi.framework.storage.clean", "onFirstInit",
                "felix.cache.locking", "false",
                "felix.service.urlhandlers", "false"));
        felix.start();
        Bundle last = null;
        for (int i = 1; i < arguments.length; i++) {
            last = felix.getBundleContext().installBundle("reference:" + Path.of(arguments[i]).toUri());
        }
        last.start();
        System.exit(0);
    }

    /** Writes the time of its first paint as the probe bundle does, and returns. */
    public static final class Activator implements BundleActivator {
        @Override
        public void start(BundleContext context) {
            Display display = new Display();
            Shell shell = new Shell(display);
            shell.setSize(1280, 820);
            shell.addListener(SWT.Paint, event -> display.asyncExec(() -> {
                try {
                    Files.writeString(Path.of(System.getenv("WARDSQL_TIMINGS")), "usable " + System.currentTimeMillis() + "\n");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                shell.dispose();
            }));
            shell.open();
            while (!shell.isDisposed()) {
                if (!display.readAndDispatch()) {
                    display.sleep();
                }
            }
        }

        @Override
        public void stop(BundleContext context) {}
    }
}
