package wardsql.ui.settings.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.AgentTokens;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Settings;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.SettingsPage;
import wardsql.ui.Workbench;

/** Contributes the Agents page, and keeps the HTTP listener as its switch says while the window is open. */
@Component(service = {SettingsPage.class, Extension.class})
public final class AgentsPage implements SettingsPage, Extension {
    private static final int CONNECT = 0;
    private static final int ACCESS = 1;
    private static final int TOOLS = 2;
    private static final int PERMISSIONS = 3;

    private final Connections connections;
    private final AgentTokens tokens;
    private final Settings settings;
    private final Toolbox toolbox;
    private final DataFolder folder;
    private final BundleContext context;
    private @Nullable HttpSwitch http;
    private Registration following = () -> {};
    private OptionalInt wantedTab = OptionalInt.empty();

    /** Only a reference, so that the transport's classes stay unloaded until it is wanted. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable ServiceReference<HttpTransport> transport;

    @Activate
    public AgentsPage(
            @Reference Connections connections,
            @Reference AgentTokens tokens,
            @Reference Settings settings,
            @Reference Toolbox toolbox,
            @Reference DataFolder folder,
            BundleContext context) {
        this.connections = connections;
        this.tokens = tokens;
        this.settings = settings;
        this.toolbox = toolbox;
        this.folder = folder;
        this.context = context;
    }

    @Override
    public String id() {
        return "agents";
    }

    @Override
    public String title() {
        return "Agents";
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(
                Action.of("agents.connect", Action.AGENTS, 10, "Connect an agent…", () -> open(workbench, CONNECT)),
                Action.of("agents.access", Action.AGENTS, 10, "Agent access levels…", () -> open(workbench, ACCESS)),
                Action.of("agents.tools", Action.AGENTS, 10, "Agent tools and rows…", () -> open(workbench, TOOLS)),
                Action.of(
                        "agents.permissions",
                        Action.AGENTS,
                        10,
                        "Agent permissions…",
                        () -> open(workbench, PERMISSIONS)),
                Action.of("agents.http.on", Action.AGENTS, 20, "Turn HTTP listener on", () -> turn(workbench, true))
                        .when(() -> !http(workbench).isOn()),
                Action.of("agents.http.off", Action.AGENTS, 20, "Turn HTTP listener off", () -> turn(workbench, false))
                        .when(() -> http(workbench).isOn()));
    }

    @Override
    public void start(Workbench workbench) {
        if (http(workbench).isOn()) {
            apply(workbench);
        }
        following = settings.onChange(() -> workbench.ui(workbench.shell(), () -> {
            if (http != null && http.isBehind()) {
                apply(workbench);
            }
        }));
    }

    @Override
    public void stop() {
        following.close();
        if (http != null) {
            http.close();
            http = null;
        }
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        Form form = new Form(workbench);
        CTabFolder tabs = form.widgets().tabs(parent);

        Composite connect = tab(tabs, form, "Connect");
        Path program = Path.of(context.getProperty("wardsql.install"), "bin", "wardsql");
        Optional<Path> home =
                workbench.owner().variables().get(AgentClient.HOME).map(unused -> folder.path());
        form.clientSetup(
                form.section(
                        connect,
                        "Over stdio",
                        "Run this once in a terminal. The agent then starts wardsql itself, and needs no token."),
                client -> client.overStdio(program, home));
        new HttpSection(connect, form, http(workbench));
        new TokensSection(connect, form, tokens, connections, http(workbench));

        new LevelsSection(tab(tabs, form, "Access"), form, connections);

        Composite tools = tab(tabs, form, "Tools");
        ToolsSection.rows(tools, form, settings);
        ToolsSection.tools(tools, form, toolbox);
        PermissionsSection.create(tab(tabs, form, "Permissions"), form, settings);

        tabs.setSelection(wantedTab.orElse(CONNECT));
        if (wantedTab.isPresent()) {
            form.focusWhenShown(tabs.getSelection().getControl());
        }
        wantedTab = OptionalInt.empty();
        return tabs;
    }

    private static Composite tab(CTabFolder tabs, Form form, String title) {
        Composite content =
                form.theme().paint(Layouts.box(tabs, 1, Layouts.WIDE, Layouts.MARGIN), Role.PANEL, Role.TEXT);
        content.setBackgroundMode(SWT.INHERIT_DEFAULT);
        CTabItem item = new CTabItem(tabs, SWT.NONE);
        item.setText(title);
        item.setControl(content);
        return content;
    }

    private void open(Workbench workbench, int tab) {
        wantedTab = OptionalInt.of(tab);
        workbench.openSettings(id());
    }

    private void turn(Workbench workbench, boolean on) {
        http(workbench).setOn(on);
        apply(workbench);
    }

    private void apply(Workbench workbench) {
        workbench.background(workbench.shell(), http(workbench)::apply, status -> {
            if (status.problem().isEmpty()) {
                workbench.tell("HTTP: " + status.inWords());
            } else {
                workbench.report(new Failure(ErrorCode.CONFLICT, status.problem()));
            }
        });
    }

    private HttpSwitch http(Workbench workbench) {
        if (http == null) {
            http = new HttpSwitch(
                    settings,
                    workbench.owner(),
                    () -> Optional.ofNullable(transport).map(context::getService));
        }
        return http;
    }
}
