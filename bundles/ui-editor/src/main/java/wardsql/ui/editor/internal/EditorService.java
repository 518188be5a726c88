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
import wardsql.ui.editor.internal.ipynb.Notebook;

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
        return Stream.concat(
                        new EditorActions(workbench, this, targets).all().stream(),
                        new NotebookActions(workbench, this).all().stream())
                .toList();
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
        store.load(state -> workbench.open(page(state)));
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
        return show(create(likely(connection), title.isEmpty() ? freeTitle("Query ") : title, sql));
    }

    void openNotebook() {
        show(createNotebook(likely(""), freeTitle("Notebook "), ""));
    }

    /** It has no connection, since the file's is only a suggestion. */
    EditorPage openNotebook(Notebook notebook) {
        return show(notebookPage("", "", notebook));
    }

    private EditorPage show(EditorPage page) {
        opened().workbench().open(page);
        return page;
    }

    /** The connection itself, unless that is empty. */
    private String likely(String connection) {
        Workbench workbench = opened().workbench();
        return Stream.of(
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
    }

    @Override
    public EditorPage create(String connection, String title, String sql) {
        EditorPage page =
                page(new TabState(opened().store().newId(), title, connection, sql, "", "", false, true, false));
        page.keep();
        return page;
    }

    @Override
    public EditorPage createNotebook(String connection, String title, String sql) {
        return notebookPage(connection, title, Notebook.of(sql));
    }

    private EditorPage notebookPage(String connection, String title, Notebook notebook) {
        EditorPage page = new NotebookPage(
                services(),
                new TabState(opened().store().newId(), title, connection, "", "", "", false, true, true),
                notebook);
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
        return state.isNotebook()
                ? new NotebookPage(services(), state, Notebook.parse(state.id() + ".json", state.text()))
                : new QueryPage(services(), state);
    }

    private EditorPage.Services services() {
        return new EditorPage.Services(
                opened().workbench(), targets, opened().store(), () -> Optional.ofNullable(results));
    }

    private String freeTitle(String stem) {
        Set<String> taken = pages().stream().map(EditorPage::name).collect(toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(title -> !taken.contains(title))
                .findFirst()
                .orElseThrow();
    }

    private Open opened() {
        return requireNonNull(open, "The window is not open");
    }
}
