package wardsql.tools.editor;

import static java.util.stream.Collectors.toMap;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.owner.Connections;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.Content;
import wardsql.api.tool.ResourceProvider;
import wardsql.api.tool.ToolContext;
import wardsql.ui.SharedTab;

/** What {@code list_tabs} and {@code read_tab} give, as resources. A subscriber hears only of changes that it can see. */
final class ContextResources implements ResourceProvider {
    private static final String ROOT = "wardsql://context/";
    private static final String TABS = ROOT + "tabs";
    private static final String FRONT = "front";
    private static final String JSON = "application/json";
    private static final Pattern URI = Pattern.compile(Pattern.quote(TABS) + "(?:/(?<tab>[^/]+)(?<result>/result)?)?");
    private static final int LOOK_MILLIS = 300;

    private final Supplier<Optional<Desk>> desk;
    private final Connections connections;
    private final List<Watch> watches = new CopyOnWriteArrayList<>();
    private boolean looking;

    private static final class Watch {
        final Address address;
        final Caller caller;
        final Runnable listener;

        @Nullable
        Object seen;

        Watch(Address address, Caller caller, Runnable listener) {
            this.address = address;
            this.caller = caller;
            this.listener = listener;
        }
    }

    /** With no tab, it is that of the list. */
    private record Address(Optional<String> tab, boolean result) {
        static Optional<Address> of(String uri) {
            return Optional.of(URI.matcher(uri))
                    .filter(Matcher::matches)
                    .map(parts -> new Address(Optional.ofNullable(parts.group("tab")), parts.group("result") != null));
        }

        Optional<String> id() {
            return tab.filter(name -> !name.equals(FRONT));
        }
    }

    ContextResources(Supplier<Optional<Desk>> desk, Connections connections) {
        this.desk = desk;
        this.connections = connections;
    }

    @Override
    public List<Listing> resources(ToolContext context) {
        List<SharedConnection> shared = context.connections();
        int count = desk.get().isEmpty() || shared.isEmpty()
                ? 0
                : shared.stream().anyMatch(connection -> connection.level().includes(Level.READ)) ? 3 : 2;
        return List.of(
                        new Listing(TABS, "tabs", "The SQL tabs that are open in the window", JSON),
                        new Listing(
                                TABS + "/" + FRONT,
                                "front-tab",
                                "The text, selection and last error of the tab in front",
                                JSON),
                        new Listing(
                                TABS + "/" + FRONT + "/result",
                                "front-result",
                                "The last result of the tab in front",
                                JSON))
                .subList(0, count);
    }

    @Override
    public List<Listing> templates() {
        return desk.get().isEmpty()
                ? List.of()
                : List.of(
                        new Listing(TABS + "/{tab}", "tab", "A tab's text, selection and last error", JSON),
                        new Listing(TABS + "/{tab}/result", "tab-result", "A tab's last result", JSON));
    }

    @Override
    public Optional<Content.Resource> read(String uri, ToolContext context) {
        return desk.get()
                .flatMap(open -> Address.of(uri)
                        .map(address -> address.tab().isEmpty()
                                ? new ListTabsTool(open).call(new ListTabsTool.Arguments(), context)
                                : new ReadTabTool(open)
                                        .call(
                                                new ReadTabTool.Arguments(
                                                        address.id(),
                                                        Optional.of(address.result()),
                                                        Optional.empty(),
                                                        Optional.empty()),
                                                context)))
                .map(reply -> new Content.Resource(
                        uri, JSON, ((Content.Text) reply.content().get(0)).text(), false));
    }

    @Override
    public Registration watch(String uri, Caller caller, Runnable listener) {
        Optional<Watch> watch = Address.of(uri).map(address -> new Watch(address, caller, listener));
        watch.ifPresent(added -> {
            desk.get().ifPresent(open -> {
                Levels levels = levels(caller, saved());
                added.seen = open.get(() -> fingerprint(open, added.address, levels));
            });
            watches.add(added);
            desk.get().ifPresent(open -> open.workbench.ui(open.workbench.shell(), () -> follow(open)));
        });
        return () -> watch.ifPresent(watches::remove);
    }

    /** Looks for changes at intervals while anyone listens, which also keeps typing from flooding them. On the UI thread. */
    void follow(Desk open) {
        if (!looking && !watches.isEmpty() && !open.closed.isCancelled()) {
            looking = true;
            Shell shell = open.workbench.shell();
            shell.getDisplay().timerExec(LOOK_MILLIS, () -> {
                if (!open.closed.isCancelled()) {
                    open.workbench.background(shell, this::saved, saved -> look(open, saved));
                }
            });
        }
    }

    private void look(Desk open, List<SavedConnection> saved) {
        looking = false;
        follow(open);
        for (Watch watch : watches) {
            Object now = fingerprint(open, watch.address, levels(watch.caller, saved));
            if (!now.equals(watch.seen)) {
                watch.seen = now;
                watch.listener.run();
            }
        }
    }

    private static Object fingerprint(Desk open, Address address, Levels levels) {
        List<Tab> tabs = open.tabs(levels);
        if (address.tab().isEmpty()) {
            return ListTabsTool.rows(tabs);
        }
        return tabs.stream()
                .filter(tab -> address.id().map(tab.id()::equals).orElse(tab.inFront()))
                .map(tab -> {
                    // By identity, so that no result is kept alive.
                    Optional<SharedTab.LastRun> run = tab.lastRun();
                    SharedTab.State state = tab.state();
                    return address.result()
                            ? run.filter(last -> tab.level().includes(Level.READ))
                                    .flatMap(SharedTab.LastRun::result)
                                    .map(System::identityHashCode)
                            : List.of(
                                    tab.id(),
                                    state.title(),
                                    state.revision(),
                                    state.line(),
                                    state.selectionStart(),
                                    state.selectionEnd(),
                                    tab.transaction(),
                                    run.flatMap(SharedTab.LastRun::failure)
                                            .filter(failure -> tab.level().includes(Level.READ))
                                            .map(System::identityHashCode));
                })
                .toList();
    }

    /** A file that cannot be read grants nothing. */
    private List<SavedConnection> saved() {
        try {
            return connections.list();
        } catch (Failure e) {
            return List.of();
        }
    }

    private static Levels levels(Caller caller, List<SavedConnection> saved) {
        return new Levels(saved.stream()
                .collect(toMap(SavedConnection::name, connection -> caller.levelOn(connection.shared()))));
    }
}
