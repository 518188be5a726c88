package wardsql.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;
import wardsql.invocation.Program;

/** Felix, with the product's bundles started. Only a host loads this class. */
final class Platform {
    private static final long STOP_MILLIS = 10_000;

    private final Felix felix;

    Platform(Home home, boolean withWindow) throws IOException {
        if (withWindow) {
            WindowWarmUp.begin();
        }
        felix = new Felix(Map.of(
                Constants.FRAMEWORK_STORAGE,
                home.path().resolve("cache").toString(),
                Constants.FRAMEWORK_STORAGE_CLEAN,
                Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT,
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                Program.class.getPackageName() + ";version=0.1.0",
                Constants.FRAMEWORK_BSNVERSION,
                Constants.FRAMEWORK_BSNVERSION_MULTIPLE,
                "felix.cache.locking",
                "false",
                "felix.service.urlhandlers",
                "false",
                "wardsql.home",
                home.path().toString()));
        try (Stream<Path> core = Files.list(Installation.bundles());
                Stream<Path> window = withWindow || WindowRehearsal.isWanted()
                        ? Files.list(Installation.bundles().resolveSibling("window"))
                        : Stream.of()) {
            felix.start();
            List<Bundle> bundles = new ArrayList<>();
            for (Path jar : Stream.concat(core, window).sorted().toList()) {
                bundles.add(felix.getBundleContext().installBundle("reference:" + jar.toUri()));
            }
            // Plugins come last, so that none takes the name of a built-in tool.
            bundles.sort(Comparator.comparing(bundle -> "wardsql.plugins".equals(bundle.getSymbolicName())));
            List<Bundle> needed = bundles.stream().filter(Platform::isNeeded).toList();
            if (withWindow) {
                // From here on, neither thread needs the framework's lock to load a class.
                felix.adapt(FrameworkWiring.class).resolveBundles(needed);
                WindowWarmUp.runDuring(
                        () -> {
                            needed.forEach(Platform::start);
                            var unused = findProgram();
                        },
                        needed);
            } else {
                needed.forEach(Platform::start);
            }
            if (WindowRehearsal.isWanted()) {
                bundles.forEach(WindowRehearsal::loadClasses);
            }
        } catch (BundleException e) {
            throw new IOException("the installation is damaged: " + e.getMessage(), e);
        }
    }

    /** Libraries are only resolved, on first use: a driver's activator would load the driver at every start. */
    private static boolean isNeeded(Bundle bundle) {
        return bundle.getHeaders("").get("Service-Component") != null
                || "org.apache.felix.scr".equals(bundle.getSymbolicName());
    }

    private static void start(Bundle bundle) {
        try {
            bundle.start(Bundle.START_TRANSIENT);
        } catch (BundleException e) {
            System.getLogger("wardsql").log(System.Logger.Level.ERROR, "Cannot start " + bundle.getSymbolicName(), e);
        }
    }

    Program program() throws IOException {
        return findProgram()
                .orElseThrow(() ->
                        new IOException("its core did not start. The cause is in diagnostic.log in the data folder."));
    }

    /** The first call activates the program and all that it refers to. */
    private Optional<Program> findProgram() {
        BundleContext context = felix.getBundleContext();
        return Optional.ofNullable(context.getServiceReference(Program.class)).map(context::getService);
    }

    void stop() {
        try {
            felix.stop();
            felix.waitForStop(STOP_MILLIS);
        } catch (BundleException | InterruptedException e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, "The framework did not stop cleanly", e);
        }
    }
}
