package wardsql.ui.editor.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.Registration;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.Notes;
import wardsql.ui.Action;
import wardsql.ui.Editor;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.Results;
import wardsql.ui.Selected;
import wardsql.ui.Workbench;

/** Opens tabs, and brings them back after a restart. */
@Component
public final class EditorService implements Editors, Extension {
    static final String ACTIVE = "editor.active";

    private static final String STARTED = "editor.started";
    private static final String SAMPLE = "sample";
    private static final String FIRST_QUERY = """
            -- What sells best in the sample tea shop?
            SELECT p.name, p.category,
                   SUM(i.quantity) AS units,
                   SUM(i.quantity * i.unit_price) AS revenue
            FROM products p
            JOIN order_items i ON i.product_id = p.id
            GROUP BY p.name, p.category
            ORDER BY revenue DESC;
            """;

    private final Connections connections;
    private final Notes notes;
    private final Targets targets;
    private @Nullable Open open;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Results results;

    private record Open(Workbench workbench, TabStore store, Registration watching) {}

    @Activate
    public EditorService(@Reference Connections connections, @Reference Databases databases, @Reference Notes notes) {
        this.connections = connections;
        this.notes = notes;
        targets = new Targets(connections, databases);
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return new EditorActions(workbench, this, targets).all();
    }

    @Override
    public void start(Workbench workbench) {
        Shell shell = workbench.shell();
        TabStore store = new TabStore(notes, failure -> workbench.ui(shell, () -> workbench.report(failure)));
        open = new Open(
                workbench,
                store,
                connections.onChange(() -> workbench.ui(
                        shell,
                        () -> workbench.background(
                                shell, targets::refresh, unused -> pages().forEach(EditorPage::refresh)))));
        Registration renames = connections.onRename((from, to) ->
                workbench.ui(shell, () -> pages().forEach(page -> page.connectionRenamed(from, to))));
        shell.addListener(SWT.Dispose, event -> renames.close());
        String active = workbench.preferences().get(ACTIVE, "");
        store.load().stream().map(this::page).forEach(workbench::open);
        pages().stream().filter(page -> page.id().equals(active)).forEach(workbench::open);
        targets.refresh();
        pages().forEach(EditorPage::refresh);
        if (workbench.preferences().number(STARTED, 0) == 0
                && pages().isEmpty()
                && targets.find(SAMPLE).isPresent()) {
            open(SAMPLE, "Best sellers", FIRST_QUERY);
        }
        workbench.preferences().put(STARTED, "1");
    }

    @Override
    public void stop() {
        if (open != null) {
            open.watching().close();
            pages().forEach(EditorPage::keepIfDue);
            open.store().close();
            CompletableFuture.allOf(pages().stream()
                            .map(page -> page.session().disconnect())
                            .toArray(CompletableFuture<?>[]::new))
                    .completeOnTimeout(null, 3, TimeUnit.SECONDS)
                    .join();
            open = null;
        }
    }

    @Override
    public EditorPage open(String connection, String title, String sql) {
        Workbench workbench = opened().workbench();
        String target = Stream.of(
                        Optional.of(connection),
                        activePage()
                                .filter(page -> page.controls().pane().hasFocus())
                                .map(Editor::connection),
                        workbench.selection().map(Selected::connection),
                        active().map(Editor::connection))
                .flatMap(Optional::stream)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(targets.all().size() == 1 ? targets.all().get(0).name() : "");
        EditorPage page = create(target, title.isEmpty() ? freeTitle() : title, sql);
        workbench.open(page);
        return page;
    }

    @Override
    public EditorPage create(String connection, String title, String sql) {
        EditorPage page = page(new TabState(opened().store().newId(), title, connection, sql, "", "", false, true));
        page.keep();
        return page;
    }

    @Override
    public Optional<Editor> active() {
        return activePage().map(page -> page);
    }

    Optional<EditorPage> activePage() {
        return Optional.ofNullable(open)
                .flatMap(now -> now.workbench().activePage())
                .filter(EditorPage.class::isInstance)
                .map(EditorPage.class::cast)
                .filter(EditorPage::isCreated);
    }

    List<EditorPage> pages() {
        return Stream.ofNullable(open)
                .flatMap(now -> now.workbench().pages().stream())
                .filter(EditorPage.class::isInstance)
                .map(EditorPage.class::cast)
                .toList();
    }

    private EditorPage page(TabState state) {
        return new EditorPage(
                opened().workbench(), targets, opened().store(), () -> Optional.ofNullable(results), state);
    }

    private String freeTitle() {
        Set<String> taken = pages().stream().map(page -> page.state().title()).collect(toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Query " + number)
                .filter(title -> !taken.contains(title))
                .findFirst()
                .orElseThrow();
    }

    private Open opened() {
        return requireNonNull(open, "The window is not open");
    }
}
