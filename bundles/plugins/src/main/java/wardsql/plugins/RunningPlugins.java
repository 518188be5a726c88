package wardsql.plugins;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Dictionary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;
import wardsql.api.Threads;

/** The plugins whose bundles are in the framework, and why others are not. Thread-safe. */
final class RunningPlugins {
    static final int PATIENCE_SECONDS = 10;

    private static final Pattern WINDOW_PACKAGES = Pattern.compile("wardsql\\.(ui|data)|org\\.eclipse\\.(swt|jface)");

    private final BundleContext context;
    private final FrameworkWiring wiring;
    private final Map<String, List<Bundle>> bundles = new ConcurrentHashMap<>();
    private final Map<String, String> problems = new ConcurrentHashMap<>();

    RunningPlugins(BundleContext context) {
        this.context = context;
        wiring = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
    }

    Optional<String> problem(PluginFiles plugin) {
        return Optional.of(problems.getOrDefault(plugin.name(), plugin.fact(PluginFiles.PROBLEM)))
                .filter(problem -> !problem.isEmpty());
    }

    List<Bundle> bundles(PluginFiles plugin) {
        return bundles.getOrDefault(plugin.name(), List.of());
    }

    /** Whether a bundle of that name is part of the product itself. */
    boolean isBase(String symbolicName) {
        return Stream.of(context.getBundles())
                .anyMatch(bundle -> symbolicName.equals(bundle.getSymbolicName())
                        && bundles.values().stream().noneMatch(own -> own.contains(bundle)));
    }

    /** Starts a plugin unless that has been tried, and returns why it does not run, if it does not. */
    synchronized Optional<String> start(PluginFiles plugin) {
        if (bundles.containsKey(plugin.name()) || problem(plugin).isPresent()) {
            return problem(plugin);
        }
        List<Bundle> own = new CopyOnWriteArrayList<>();
        bundles.put(plugin.name(), own);
        try {
            patiently(() -> installAndStart(plugin, own));
        } catch (ExecutionException e) {
            System.getLogger("wardsql")
                    .log(System.Logger.Level.WARNING, "The plugin " + plugin.name() + " did not start", e);
            stop(plugin);
            problems.put(plugin.name(), reason(requireNonNull(e.getCause())));
        } catch (TimeoutException e) {
            problems.put(plugin.name(), "it did not start within " + PATIENCE_SECONDS + " seconds");
            remember(plugin);
        }
        return problem(plugin);
    }

    /** A library is only resolved: a driver's activator would load the driver. */
    private void installAndStart(PluginFiles plugin, List<Bundle> own) throws IOException, BundleException {
        for (Path jar : plugin.jars()) {
            own.add(context.installBundle("reference:" + jar.toUri()));
        }
        if (own.stream()
                .anyMatch(bundle -> WINDOW_PACKAGES
                        .matcher(String.valueOf(bundle.getHeaders("").get(Constants.IMPORT_PACKAGE)))
                        .find())) {
            // Without a window they are only resolved, so that the plugin's other parts work.
            for (Path jar : PluginFiles.entries(Path.of(context.getProperty("wardsql.install"), "window"))) {
                context.installBundle("reference:" + jar.toUri());
            }
        }
        if (own.isEmpty()) {
            throw new IOException("it holds no bundle");
        } else if (!wiring.resolveBundles(own)) {
            throw new IOException(Requirements.firstUnmet(own, wiring));
        }
        for (Bundle bundle : own) {
            Dictionary<String, String> headers = bundle.getHeaders("");
            if (own.size() == 1
                    || headers.get("Service-Component") != null
                    || String.valueOf(headers.get(Constants.IMPORT_PACKAGE)).contains("wardsql.")) {
                bundle.start(Bundle.START_TRANSIENT);
            }
        }
    }

    private static String reason(Throwable failure) {
        if (failure instanceof BundleException e) {
            return e.getType() == BundleException.ACTIVATOR_ERROR
                    ? "its activator threw " + e.getCause()
                    : "it is damaged, or is no bundle (" + e.getMessage() + ")";
        }
        return failure instanceof IOException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private void remember(PluginFiles hung) {
        try {
            hung.facts().setProperty(PluginFiles.PROBLEM, problems.get(hung.name()));
            hung.saveFacts();
        } catch (IOException e) {
            // It is a single jar, or the product's own, and will be tried again at the next start.
        }
    }

    /** Takes a plugin's bundles out of the framework, and forgets its problem. */
    synchronized void stop(PluginFiles plugin) {
        List<Bundle> own = bundles(plugin);
        try {
            patiently(() -> {
                for (Bundle bundle : own) {
                    bundle.uninstall();
                }
                CountDownLatch refreshed = new CountDownLatch(1);
                wiring.refreshBundles(own, event -> refreshed.countDown());
                refreshed.await();
            });
        } catch (ExecutionException | TimeoutException e) {
            System.getLogger("wardsql")
                    .log(System.Logger.Level.WARNING, "The plugin " + plugin.name() + " did not stop cleanly", e);
        }
        bundles.remove(plugin.name());
        problems.remove(plugin.name());
    }

    private interface Step {
        void run() throws Exception;
    }

    /** A plugin's code runs on a thread that can be left behind. */
    private static void patiently(Step step) throws ExecutionException, TimeoutException {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            step.run();
            return true;
        });
        Threads.named("plugin").newThread(task).start();
        try {
            task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ExecutionException(e);
        } finally {
            task.cancel(true);
        }
    }
}
