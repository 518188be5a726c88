package wardsql.tools.editor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.owner.Agents;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.Settings;
import wardsql.api.tool.ResourceProvider;
import wardsql.api.tool.Tool;
import wardsql.ui.Action;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.Plans;
import wardsql.ui.Structures;
import wardsql.ui.Workbench;

/** Offers the tools for as long as the window is open, and the screenshot only while its setting is on too. */
@Component(immediate = true, service = Extension.class)
public final class EditorTools implements Extension {
    private final BundleContext context;
    private final Connections connections;
    private final Databases databases;
    private final Agents agents;
    private final Settings settings;
    private final ContextResources resources;
    private final Map<String, ServiceRegistration<?>> offered = new HashMap<>();
    private volatile @Nullable Desk desk;
    private Registration settingChanges = () -> {};

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable Editors editors;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable Plans plans;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable Structures structures;

    @Activate
    public EditorTools(
            BundleContext context,
            @Reference Connections connections,
            @Reference Databases databases,
            @Reference Agents agents,
            @Reference Settings settings) {
        this.context = context;
        this.connections = connections;
        this.databases = databases;
        this.agents = agents;
        this.settings = settings;
        // Before the window opens, so that it hears the subscriptions that relays replay to a new host.
        resources = new ContextResources(() -> Optional.ofNullable(desk), connections);
        context.registerService(ResourceProvider.class, resources, null);
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(
                Action.of(
                                "agents.request",
                                Action.AGENTS,
                                0,
                                "Go to the agent's request to run a query",
                                () -> requireNonNull(desk).requests.focus())
                        .withKeys("Mod+Shift+A")
                        .when(() -> desk != null && desk.requests.isAsking()),
                Action.of(
                                "agents.askAgain",
                                Action.AGENTS,
                                0,
                                "Ask again before running agents' queries",
                                () -> requireNonNull(desk).requests.forget())
                        .when(() -> desk != null && desk.requests.hasGrants()));
    }

    @Override
    public void start(Workbench workbench) {
        Desk opened = new Desk(workbench);
        desk = opened;
        Runnable update = () -> workbench.background(workbench.shell(), () -> offer(opened), unused -> {});
        settingChanges = settings.onChange(update);
        update.run();
        resources.follow(opened);
    }

    private synchronized boolean offer(Desk opened) {
        if (!opened.equals(desk)) {
            return false;
        }
        TabRuns runs = new TabRuns(opened, agents, connections, databases);
        Stream.<Tool<?>>of(
                        new ListTabsTool(opened),
                        new ReadTabTool(opened),
                        new OpenTabTool(opened, connections, () -> present(editors), () -> present(structures)),
                        new EditTabTool(opened),
                        new RunTabTool(opened, runs, () -> present(plans)))
                .forEach(this::add);
        if (settings.isOn(Settings.Setting.WINDOW_SCREENSHOTS)) {
            add(new ScreenshotTool(opened, settings));
        } else {
            withdraw(ScreenshotTool.NAME);
        }
        return true;
    }

    private static <T> T present(@Nullable T service) {
        if (service == null) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "The part of the window that shows this is not running.");
        }
        return service;
    }

    private void add(Tool<?> tool) {
        offered.computeIfAbsent(tool.name(), name -> context.registerService(Tool.class, tool, null));
    }

    private void withdraw(String name) {
        try {
            Optional.ofNullable(offered.remove(name)).ifPresent(ServiceRegistration::unregister);
        } catch (IllegalStateException bundleStopped) {
            // That has unregistered it.
        }
    }

    @Override
    public synchronized void stop() {
        settingChanges.close();
        Optional.ofNullable(desk).ifPresent(Desk::close);
        desk = null;
        List.copyOf(offered.keySet()).forEach(this::withdraw);
    }
}
