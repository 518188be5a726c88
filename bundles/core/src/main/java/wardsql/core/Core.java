package wardsql.core;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.DataFolder;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.Variables;
import wardsql.api.agent.Toolbox;
import wardsql.api.engine.Access;
import wardsql.api.engine.Engine;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.Agents;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.History;
import wardsql.api.owner.Keychain;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Owner;
import wardsql.api.owner.OwnerPrompt;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.SavedConnection;
import wardsql.api.owner.Seal;
import wardsql.api.owner.Settings;
import wardsql.api.policy.Approver;
import wardsql.api.policy.Policy;
import wardsql.api.tool.Tool;
import wardsql.core.connections.ConnectionManager;
import wardsql.core.connections.ConnectionStore;
import wardsql.core.connections.Engines;
import wardsql.core.connections.OpenedConnections;
import wardsql.core.connections.Passwords;
import wardsql.core.connections.ProfileManager;
import wardsql.core.connections.Renames;
import wardsql.core.gate.Approvals;
import wardsql.core.gate.Gate;
import wardsql.core.gate.OwnerDatabases;
import wardsql.core.gate.Presence;
import wardsql.core.gate.Sessions;
import wardsql.core.gate.Transactions;
import wardsql.core.log.ActivityLog;
import wardsql.core.owner.Consent;
import wardsql.core.owner.SealKeeper;
import wardsql.core.owner.StoredSettings;
import wardsql.core.owner.StoredTokens;
import wardsql.core.results.Cursors;
import wardsql.core.store.HomeFolder;
import wardsql.core.store.SealFile;
import wardsql.core.store.StoredNotes;
import wardsql.core.tools.GatedToolbox;

/** Builds the core's parts, publishes its services, and follows the engines, tools and policy as they come and go. */
@Component(
        immediate = true,
        service = {})
public final class Core {
    private static final long HOUSEKEEPING_SECONDS = 5;

    private final List<Plugins> plugins = new CopyOnWriteArrayList<>();
    private final Engines engines = new Engines(new CopyOnWriteArrayList<>(), () -> first(plugins));
    private final List<Policy> policies = new CopyOnWriteArrayList<>();
    private final List<Keychain> keychains = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("timer"));
    private final Cursors cursors = new Cursors(System::nanoTime);
    private final List<ServiceRegistration<?>> services = new ArrayList<>();
    private final ConnectionStore connections;
    private final List<OwnerPrompt> windows = new CopyOnWriteArrayList<>();
    private final Sessions sessions;
    private final Sessions ownersSessions;
    private final Sessions writers;
    private final Transactions transactions;
    private final List<Approver> approvers = new CopyOnWriteArrayList<>();
    private final OwnerDatabases databases;
    private final SealFile seal;
    private final StoredSettings settings;
    private final ActivityLog log;
    private final GatedToolbox toolbox;

    @Activate
    public Core(BundleContext context) {
        DataFolder folder = new HomeFolder(Path.of(context.getProperty(DataFolder.PROPERTY)));
        Variables environment = name -> Optional.ofNullable(System.getenv(name));
        seal = new SealFile(folder, () -> first(keychains));
        Consent consent = new Consent(seal, environment, () -> first(windows));
        Passwords passwords = new Passwords(folder, () -> first(keychains), environment);
        settings = new StoredSettings(seal, consent);
        connections = new ConnectionStore(seal, engines, passwords);
        StoredTokens tokens =
                new StoredTokens(seal, consent, () -> connections.current().keySet());
        SealKeeper keeper = new SealKeeper(seal, consent, List.of(connections.part(), settings.part(), tokens.part()));
        sessions = new Sessions(connections, connections::open, timer);
        writers = new Sessions(
                connections,
                (connection, variables) -> connections.openWritable(connection, variables, Access.AGENT),
                timer);
        Approvals approvals = new Approvals(approvers, timer);
        log = new ActivityLog(folder);
        OpenedConnections opened = new OpenedConnections(settings);
        Gate gate = new Gate(connections, opened, sessions, writers, approvals, () -> first(policies));
        transactions = new Transactions(gate, log, System::nanoTime);
        Presence presence = new Presence(List.of(sessions, writers), transactions::forget);
        toolbox = new GatedToolbox(
                new GatedToolbox.Parts(gate, connections, cursors, settings, log, presence, transactions, keeper));
        ownersSessions = new Sessions(connections, connections::open, timer);
        databases = new OwnerDatabases(
                new Gate(connections, opened, ownersSessions, writers, approvals, () -> first(policies)), log);

        Notes notes = new StoredNotes(folder);
        Renames renames = new Renames(
                connections,
                notes,
                consent,
                () -> Stream.concat(
                                presence.limits(), tokens.list().stream().map(token -> Set.copyOf(token.connections())))
                        .toList());

        renames.follow(tokens::connectionRenamed);
        renames.follow((from, to) -> {
            presence.connectionRenamed(from, to);
            opened.renamed(from, to);
            databases.connectionRenamed(from, to);
            toolbox.changed();
        });
        connections.onChange(this::connectionsAre);
        settings.onChange(toolbox::changed);
        keeper.onConfirm(this::noticeEdits);
        tokens.onRevoke(cursors::forget);
        tokens.onRevoke(presence::forget);
        tokens.onRevoke(transactions::forget);
        var unused = timer.scheduleWithFixedDelay(
                this::keepHouse, HOUSEKEEPING_SECONDS, HOUSEKEEPING_SECONDS, TimeUnit.SECONDS);

        services.add(context.registerService(DataFolder.class, folder, null));
        services.add(context.registerService(Owner.class, consent, null));
        services.add(context.registerService(Seal.class, keeper, null));
        services.add(context.registerService(Settings.class, settings, null));
        services.add(context.registerService(History.class, log, null));
        services.add(context.registerService(AgentTokens.class, tokens, null));
        services.add(context.registerService(
                Connections.class,
                new ConnectionManager(connections, engines, passwords, consent, renames, opened),
                null));
        services.add(context.registerService(Profiles.class, new ProfileManager(connections, consent), null));
        services.add(context.registerService(Databases.class, databases, null));
        services.add(context.registerService(Agents.class, presence, null));
        services.add(context.registerService(Notes.class, notes, null));
        services.add(context.registerService(Toolbox.class, toolbox, null));
    }

    @Deactivate
    void deactivate() {
        services.forEach(ServiceRegistration::unregister);
        transactions.close();
        allSessions().forEach(Sessions::close);
        timer.shutdownNow();
        log.close();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addEngine(Engine engine) {
        engines.running().add(engine);
        if (engine.sample().isPresent()) {
            connections.enginesChanged();
            toolbox.changed();
        }
    }

    void removeEngine(Engine engine) {
        engines.running().remove(engine);
        transactions.engineGone(engine.id());
        allSessions().forEach(pools -> pools.engineGone(engine.id()));
        databases.engineGone(engine.id());
        connections.enginesChanged();
        toolbox.changed();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addTool(Tool<?> tool, ServiceReference<?> reference) {
        toolbox.add(tool, reference.getBundle().getSymbolicName().startsWith("wardsql.tools."));
    }

    void removeTool(Tool<?> tool) {
        toolbox.remove(tool);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addPolicy(Policy policy) {
        policies.add(policy);
        toolbox.changed();
    }

    void removePolicy(Policy policy) {
        policies.remove(policy);
        toolbox.changed();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addKeychain(Keychain keychain) {
        keychains.add(keychain);
        seal.keychainCame();
    }

    void removeKeychain(Keychain keychain) {
        keychains.remove(keychain);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addPlugins(Plugins manager) {
        plugins.add(manager);
        manager.onChange(toolbox::changed);
    }

    void removePlugins(Plugins manager) {
        plugins.remove(manager);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addWindow(OwnerPrompt window) {
        windows.add(window);
    }

    void removeWindow(OwnerPrompt window) {
        windows.remove(window);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addApprover(Approver approver) {
        approvers.add(approver);
    }

    void removeApprover(Approver approver) {
        approvers.remove(approver);
    }

    private List<Sessions> allSessions() {
        return List.of(sessions, ownersSessions, writers);
    }

    private void connectionsAre(Map<String, SavedConnection> current) {
        transactions.connectionsAre(current);
        allSessions().forEach(pools -> pools.connectionsAre(current));
        cursors.connectionsAre(current);
        toolbox.changed();
    }

    private void keepHouse() {
        cursors.expire();
        transactions.expire();
        allSessions().forEach(Sessions::closeIdle);
        noticeEdits();
    }

    /** A file that cannot be read grants nothing. */
    private void noticeEdits() {
        try {
            connections.peek();
        } catch (Failure e) {
            connectionsAre(Map.of());
        }
        try {
            settings.notice();
        } catch (Failure e) {
            // Each call that needs a setting reports it.
        }
    }

    private static <T> Optional<T> first(List<T> services) {
        Iterator<T> all = services.iterator();
        return all.hasNext() ? Optional.of(all.next()) : Optional.empty();
    }
}
