package wardsql.ui.chat.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.agent.Toolbox;
import wardsql.api.chat.Chats;
import wardsql.api.chat.Launcher;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.ui.Action;
import wardsql.ui.ActionButtons;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.PageEvent;
import wardsql.ui.Workbench;

/** Offers the chat's actions. The sidebar and the conversation service load only when they are first needed. */
@Component(service = Extension.class)
public final class ChatExtension implements Extension {
    private static final String OPEN = "chat.open";

    private final BundleContext context;
    private final Services services;
    private final List<ServiceReference<Launcher>> offered = new CopyOnWriteArrayList<>();
    private volatile @Nullable Workbench window;
    private List<Action> launches = List.of();
    private Registration following = () -> {};
    private @Nullable Sidebar sidebar;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Editors editors;

    @Activate
    public ChatExtension(
            BundleContext context,
            @Reference ServiceReference<Chats> chats,
            @Reference Connections connections,
            @Reference Databases databases,
            @Reference Toolbox toolbox) {
        this.context = context;
        services = new Services(
                () -> Optional.ofNullable(context.getService(chats))
                        .orElseThrow(() -> new Failure(ErrorCode.NOT_ALLOWED, "The chat service is not running.")),
                connections,
                databases,
                toolbox,
                () -> Optional.ofNullable(editors));
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addLauncher(ServiceReference<Launcher> launcher) {
        offered.add(launcher);
        collectLaunchers();
    }

    void removeLauncher(ServiceReference<Launcher> launcher) {
        offered.remove(launcher);
        collectLaunchers();
    }

    private void collectLaunchers() {
        Workbench workbench = window;
        if (workbench != null) {
            List<ServiceReference<Launcher>> asked = List.copyOf(offered);
            // By way of the UI thread, so that the window is on screen before their classes load.
            workbench.ui(
                    workbench.shell(),
                    () -> workbench.background(
                            workbench.shell(),
                            () -> window == null
                                    ? List.<Action>of()
                                    : new Launches(workbench, services, () -> open(workbench))
                                            .actions(asked.stream()
                                                    .map(context::getService)
                                                    .filter(Objects::nonNull)
                                                    .toList()),
                            actions -> {
                                if (asked.equals(offered)) {
                                    launches = actions;
                                    workbench.updateActions(this);
                                }
                            }));
        }
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        List<Action> all = new ArrayList<>(launches);
        all.add(Action.of(ActionButtons.CHAT, Action.AGENTS, 10, "Show or hide the chat", () -> toggle(workbench))
                .withKeys("Mod+J"));
        all.add(Action.of("chat.focus", Action.AGENTS, 10, "Go to the chat", () -> open(workbench))
                .withKeys("Mod+Shift+J"));
        Optional.ofNullable(sidebar).ifPresent(shown -> all.addAll(shown.actions()));
        return all;
    }

    @Override
    public void start(Workbench workbench) {
        window = workbench;
        following = workbench.onPageEvent(event -> {
            if (sidebar != null) {
                sidebar.hear(event);
            }
            if (event instanceof PageEvent.Closed closed
                    && closed.page().shared().isPresent()) {
                String id = closed.page().id();
                workbench.background(
                        workbench.shell(),
                        () -> {
                            services.chats().get().delete(id);
                            return id;
                        },
                        unused -> {});
            }
        });
        collectLaunchers();
        if (workbench.preferences().number(OPEN, 0) == 1) {
            show(workbench);
        }
    }

    private void toggle(Workbench workbench) {
        if (sidebar != null && sidebar.isShown()) {
            sidebar.setShown(false);
            workbench.preferences().put(OPEN, "");
            workbench.workArea().setFocus();
            workbench.run("page.focus");
        } else {
            open(workbench);
        }
    }

    private Sidebar open(Workbench workbench) {
        Sidebar shown = show(workbench);
        shown.focus();
        return shown;
    }

    private Sidebar show(Workbench workbench) {
        Sidebar shown = sidebar == null ? new Sidebar(workbench, services) : sidebar;
        sidebar = shown;
        workbench.updateActions(this);
        workbench.preferences().put(OPEN, "1");
        shown.setShown(true);
        return shown;
    }

    @Override
    public void stop() {
        window = null;
        following.close();
        Optional.ofNullable(sidebar).ifPresent(Sidebar::dispose);
        sidebar = null;
    }
}
