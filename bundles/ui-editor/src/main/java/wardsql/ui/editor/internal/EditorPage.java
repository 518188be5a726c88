package wardsql.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Editor;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Page;
import wardsql.ui.Part;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.pane.Dialect;
import wardsql.ui.editor.internal.pane.SqlPane;
import wardsql.ui.editor.internal.run.OutputPane;
import wardsql.ui.editor.internal.run.Runner;
import wardsql.ui.editor.internal.run.TabSession;

/** A tab of SQL with its own session. It holds its text even while its controls do not exist. */
final class EditorPage implements Page, Editor {
    private static final int SAVE_MILLIS = 300;

    private final Workbench workbench;
    private final Targets targets;
    private final TabStore store;
    private final Supplier<Optional<Results>> results;
    private final TabSession session;
    private final TabState opened;
    private volatile String connection;
    private String title;
    private String file;
    private String fileTime;
    private boolean edited;
    private boolean saveIsDue;

    /** It starts anywhere, so that one from before a restart does not fit. */
    private int revision = ThreadLocalRandom.current().nextInt(100_000);

    private @Nullable Controls controls;

    record Controls(EditorBar bar, SqlPane pane, OutputPane output, Runner runner) {}

    EditorPage(
            Workbench workbench, Targets targets, TabStore store, Supplier<Optional<Results>> results, TabState state) {
        this.workbench = workbench;
        this.targets = targets;
        this.store = store;
        this.results = results;
        opened = state;
        connection = state.connection();
        title = state.title();
        file = state.file();
        fileTime = state.fileTime();
        edited = state.edited();
        session = new TabSession(workbench, targets.databases(), state.autoCommit(), this::refresh);
    }

    @Override
    public Control create(Composite parent, Workbench unused) {
        Dialect dialect = targets.dialect(this::connection);
        Composite page = new Composite(parent, SWT.NONE) {
            @Override
            public boolean setFocus() {
                return controls().pane().focus();
            }
        };
        page.setLayout(Layouts.grid(1, 0, 0));
        EditorBar bar = new EditorBar(
                page,
                workbench,
                session,
                () -> targets.find(connection),
                () -> controls().runner().progress());
        SashForm sash = Layouts.fill(new SashForm(page, SWT.VERTICAL | SWT.SMOOTH));
        SqlPane pane = new SqlPane(sash, workbench, dialect, opened.text(), this::textChanged);
        OutputPane output = new OutputPane(sash, workbench);
        new Widgets(workbench.theme()).remember(sash, workbench.preferences(), "editor.split", 400);
        controls = new Controls(
                bar,
                pane,
                output,
                new Runner(workbench, pane, output, session, dialect, this::connection, results, bar::setOutcome));
        if (workbench.activePage().equals(Optional.of(this))) {
            workbench.preferences().put(EditorService.ACTIVE, id());
        }
        parent.addListener(SWT.Show, event -> workbench.preferences().put(EditorService.ACTIVE, id()));
        return page;
    }

    boolean isCreated() {
        return controls != null;
    }

    Controls controls() {
        return requireNonNull(controls);
    }

    String name() {
        return title;
    }

    int revision() {
        return revision;
    }

    @Override
    public Optional<SharedTab> shared() {
        return Optional.of(new SharedEditor(this, targets));
    }

    TabSession session() {
        return session;
    }

    TabState state() {
        return new TabState(id(), title, connection, text(), file, fileTime, edited, session.isAutoCommit());
    }

    void refresh() {
        if (controls != null) {
            controls.bar().update();
        }
        workbench.retitle(this);
    }

    private void textChanged() {
        revision++;
        if (!edited) {
            edited = true;
            workbench.retitle(this);
        }
        if (!saveIsDue) {
            saveIsDue = true;
            workbench.shell().getDisplay().timerExec(SAVE_MILLIS, this::keepIfDue);
        }
    }

    void keepIfDue() {
        if (saveIsDue) {
            keep();
        }
    }

    void keep() {
        saveIsDue = false;
        store.save(state());
    }

    void rename(String newTitle) {
        title = newTitle;
        keep();
        refresh();
    }

    void savedAs(SqlFile saved) {
        file = saved.path().toString();
        fileTime = saved.time();
        edited = !saved.text().equals(text());
        rename(String.valueOf(saved.path().getFileName()));
    }

    /** Takes the file's text, if that has changed. Asks first where the tab's has too. */
    void reload(SqlFile read) {
        workbench.open(this);
        if (!read.time().equals(fileTime)
                && (!edited
                        || FormDialog.ask(
                                        workbench,
                                        "File has changed",
                                        file + " was changed by another program, and this tab has edits of its own.",
                                        "Read the file")
                                == 0)) {
            controls().pane().setText(read.text());
            savedAs(read);
        }
    }

    /** Its session follows by itself, and keeps an open transaction. */
    void connectionRenamed(String from, String to) {
        if (connection.equals(from)) {
            connection = to;
            revision++;
            keep();
            refresh();
        }
    }

    /** The results go too: an edit to one must not reach another database. */
    void connectTo(String name) {
        if (!name.equals(connection) && mayEndSession() && controls().output().mayClear()) {
            var unused = session.disconnect();
            connection = name;
            revision++;
            controls().runner().clear();
            controls().pane().dialectChanged();
            controls().bar().setOutcome("");
            keep();
            refresh();
        }
    }

    private boolean mayEndSession() {
        if (session.inTransaction() || !session.isIdle()) {
            workbench.open(this);
        }
        if (session.inTransaction()) {
            return FormDialog.ask(
                            workbench,
                            "Open transaction",
                            title + " has an open transaction on " + connection + ". Its changes will be rolled back."
                                    + (session.isTransactionFailed() ? "" : " To keep them, cancel and commit first."),
                            "Roll back")
                    == 0;
        }
        return session.isIdle()
                || FormDialog.ask(
                                workbench,
                                "Still running",
                                title + " is still running on " + connection + ".",
                                "Stop it")
                        == 0;
    }

    @Override
    public boolean mayClose(boolean withWindow) {
        if (!mayEndSession() || (controls != null && !controls.output().mayClear())) {
            return false;
        }
        return withWindow
                || !edited
                || (file.isEmpty() && text().isBlank())
                || FormDialog.ask(
                                workbench,
                                "Unsaved text",
                                "The text of " + title + " is not saved to a file.",
                                "Discard it")
                        == 0;
    }

    @Override
    public void closed() {
        saveIsDue = false;
        store.delete(id());
        var unused = session.disconnect();
    }

    @Override
    public String id() {
        return opened.id();
    }

    @Override
    public String title() {
        return title
                + (edited && !file.isEmpty() ? " *" : "")
                + (session.isTransactionFailed() ? " (failed)" : session.inTransaction() ? " (open)" : "")
                + (session.job().filter(job -> !job.agents()).isPresent() ? " …" : "");
    }

    @Override
    public Optional<String> colour() {
        return targets.find(connection).map(saved -> saved.profile().colour());
    }

    @Override
    public String connection() {
        return connection;
    }

    @Override
    public String text() {
        return controls == null ? opened.text() : controls.pane().text();
    }

    @Override
    public String selectedText() {
        return controls().pane().selection().in(text());
    }

    @Override
    public void insert(String text) {
        controls().pane().insert(text);
        controls().pane().focus();
    }

    @Override
    public void run(List<@Nullable Object> parameters) {
        controls().runner().runAll(Optional.of(parameters));
    }

    @Override
    public void withStatement(BiConsumer<String, List<@Nullable Object>> use) {
        controls().runner().withStatement(use);
    }

    @Override
    public void showOutput(String outputTitle, Part part) {
        controls().output().show(outputTitle, part);
    }
}
