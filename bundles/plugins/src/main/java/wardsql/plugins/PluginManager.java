package wardsql.plugins;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.Owner;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Seal;

/** Starts what is installed, and changes it: first consent, then a trial, and only then is anything replaced. */
@Component(immediate = true)
public final class PluginManager implements Plugins {
    private static final Pattern OWN_PACKAGES =
            Pattern.compile("(^|,)\\s*(wardsql\\.(api|sql|jdbc|mcp|invocation|ui|data)|org\\.eclipse\\.swt)\\b");

    private static final String UNSEALED =
            "it was put there or changed on disk, and does not run until the owner confirms that with wardsql seal confirm";

    private final Owner owner;
    private final Seal seal;
    private final PluginStore store;
    private final RunningPlugins running;
    private final Registration confirmations;
    private final Listeners<Plugins> changes = new Listeners<>();

    @Activate
    public PluginManager(
            @Reference DataFolder folder,
            @Reference Owner owner,
            @Reference Seal seal,
            @Reference Toolbox toolbox,
            @Reference ServiceComponentRuntime components,
            BundleContext context) {
        this.owner = owner;
        this.seal = seal;
        store = new PluginStore(
                folder.path().resolve("plugins"), Path.of(context.getProperty("wardsql.install")), seal::coversPlugin);
        running = new RunningPlugins(context);
        try {
            Trial.holdIfAsked(folder.path(), running, new Inspection(context, toolbox, components));
            store.recover();
        } catch (IOException e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot tidy " + store.own(), e);
        }
        startInstalled();
        confirmations = seal.onConfirm(() -> {
            startInstalled();
            changes.tell(this);
        });
    }

    @Deactivate
    void deactivate() {
        confirmations.close();
    }

    private void startInstalled() {
        store.installed().stream()
                .filter(plugin -> plugin.fact(PluginFiles.ON_USE).isEmpty() && store.isSealed(plugin))
                .forEach(running::start);
    }

    @Override
    public List<Plugin> list() {
        Map<String, Plugin> byName = new TreeMap<>();
        available().forEach(plugin -> byName.put(plugin.name(), plugin.as(Plugin.State.AVAILABLE, "")));
        store.installed().forEach(plugin -> byName.put(plugin.name(), installed(plugin)));
        return List.copyOf(byName.values());
    }

    private Stream<PluginFiles> available() {
        return Stream.concat(store.bundled().stream(), store.catalog().stream());
    }

    private Plugin installed(PluginFiles plugin) {
        return running.problem(plugin)
                .or(() -> unsealed(plugin))
                .map(problem -> plugin.as(Plugin.State.BROKEN, problem))
                .orElseGet(() -> plugin.as(Plugin.State.INSTALLED, ""));
    }

    private Optional<String> unsealed(PluginFiles plugin) {
        return !Files.exists(plugin.path()) || store.isSealed(plugin) ? Optional.empty() : Optional.of(UNSEALED);
    }

    private Optional<PluginFiles> findInstalled(String name) {
        return store.installed().stream()
                .filter(plugin -> plugin.name().equals(name))
                .findFirst();
    }

    @Override
    public void start(String name) {
        findInstalled(name)
                .flatMap(plugin -> unsealed(plugin).or(() -> running.start(plugin)))
                .ifPresent(problem -> {
                    throw new Failure(
                            ErrorCode.CONNECTION_FAILED,
                            "The plugin " + name + " is broken: " + problem + ". The owner can install it again.");
                });
    }

    @Override
    public Plugin install(String source, Requester requester) {
        Optional<PluginFiles> named =
                available().filter(plugin -> plugin.isCalled(source)).findFirst();
        Path file = named.map(PluginFiles::path)
                .orElseGet(() -> requester.workingFolder().resolve(source).normalize());
        if (named.isEmpty() && !Files.isRegularFile(file)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    source + " is neither a file nor in the catalog, which has "
                            + available().map(PluginFiles::name).sorted().collect(joining(", ")) + ".");
        }
        owner.require(
                requester,
                "install the plugin "
                        + named.map(PluginFiles::name).orElse(file + ", which can then do all that wardsql can"));
        return change(
                "install " + source,
                () -> Files.isDirectory(file)
                        ? restore(named.orElseThrow())
                        : replace(Trial.run(
                                checked(Unpacker.unpack(file, store.workFolder().resolve("plugin"))), store)));
    }

    private PluginFiles checked(PluginFiles staged) throws IOException {
        for (Path jar : staged.jars()) {
            Attributes headers = Unpacker.headers(jar);
            if (running.isBase(Unpacker.symbolicName(headers))
                    || OWN_PACKAGES
                            .matcher(String.valueOf(headers.getValue(Constants.EXPORT_PACKAGE))
                                    .replaceAll("\"[^\"]*\"", ""))
                            .find()) {
                throw new IOException(Unpacker.symbolicName(headers)
                        + " is or replaces a part of wardsql itself, which changes only with a new release");
            }
        }
        return staged;
    }

    private PluginFiles replace(PluginFiles staged) throws IOException {
        Optional<PluginFiles> former = findInstalled(staged.name());
        former.ifPresent(running::stop);
        try {
            PluginFiles placed = store.put(staged);
            Optional<String> problem = running.start(placed);
            if (problem.isPresent()) {
                running.stop(placed);
                store.withdraw(placed);
                throw new IOException(problem.get());
            }
            if (former.isPresent() && Files.isRegularFile(former.get().path())) {
                store.withdraw(former.get());
            }
            return placed;
        } catch (IOException e) {
            store.recover();
            former.filter(store::isSealed).ifPresent(running::start);
            throw e;
        }
    }

    /** Brings back one that comes with the product, in place of any other version. */
    private PluginFiles restore(PluginFiles bundled) throws IOException {
        Optional<PluginFiles> other =
                findInstalled(bundled.name()).filter(plugin -> !plugin.path().equals(bundled.path()));
        if (other.isPresent()) {
            running.stop(other.get());
            store.withdraw(other.get());
        }
        store.markRemoved(bundled.name(), false);
        running.start(bundled);
        return bundled;
    }

    @Override
    public Plugin remove(String name, Requester requester) {
        PluginFiles plugin = findInstalled(name)
                .or(() -> store.installed().stream()
                        .filter(each -> each.isCalled(name))
                        .findFirst())
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT, "No plugin " + name + " is installed. See wardsql plugin list."));
        owner.require(requester, "remove the plugin " + plugin.name());
        return change("remove " + name, () -> {
            store.markRemoved(plugin.name(), true);
            running.stop(plugin);
            store.withdraw(plugin);
            return plugin;
        });
    }

    private interface Change {
        PluginFiles make() throws IOException;
    }

    private synchronized Plugin change(String what, Change change) {
        seal.recheck().problem().ifPresent(problem -> {
            throw new Failure(ErrorCode.CONFLICT, problem + " Run wardsql seal confirm first.");
        });
        try (Closeable unused = store::recover) {
            PluginFiles files = change.make();
            seal.pluginsChanged(store.entriesOf(files));
            Plugin changed = installed(files);
            changes.tell(this);
            return changed;
        } catch (IOException e) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot " + what + ": " + (e.getClass() == IOException.class ? e.getMessage() : e)
                            + ". Nothing was changed.",
                    e);
        }
    }

    @Override
    public Registration onChange(Runnable listener) {
        return changes.add(plugins -> listener.run());
    }
}
