package wardsql.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.ui.Editor;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Page;
import wardsql.ui.Part;
import wardsql.ui.Results;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.pane.Dialect;
import wardsql.ui.editor.internal.pane.SqlPane;
import wardsql.ui.editor.internal.run.OutputPane;
import wardsql.ui.editor.internal.run.Runner;
import wardsql.ui.editor.internal.run.TabSession;

/** A query tab or a notebook, with its own session. It holds its content even while its controls do not exist. */
abstract class EditorPage implements Page, Editor {
    private static final int SAVE_MILLIS = 300;

    final Workbench workbench;
    final Targets targets;
    private final TabStore store;
    private final Supplier<Optional<Results>> results;
    private final TabSession session;
    private final String id;
    private final boolean isNotebook;
    private volatile String connection;
    private String title;
    private String file;
    private String fileTime;
    private boolean edited;
    private boolean saveIsDue;

    /** It starts anywhere, so that one from before a restart does not fit. */
    private int revision = ThreadLocalRandom.current().nextInt(100_000);

    private int connectionChanges = revision;
    private @Nullable EditorBar bar;

    /** Those of one text. */
    record Controls(SqlPane pane, OutputPane output, Runner runner) {}

    record Services(Workbench workbench, Targets targets, TabStore store, Supplier<Optional<Results>> results) {}

    EditorPage(Services services, TabState state) {
        workbench = services.workbench();
        targets = services.targets();
        store = services.store();
        results = services.results();
        id = state.id();
        isNotebook = state.isNotebook();
        connection = state.connection();
        title = state.title();
        file = state.file();
        fileTime = state.fileTime();
        edited = state.edited();
        session = new TabSession(workbench, targets.databases(), state.autoCommit(), this::refresh);
    }

    /** Creates what is below the bar. */
    abstract void fill(Composite page);

    /** Those of the text that the user is in. */
    abstract Controls controls();

    abstract Stream<Controls> allControls();

    /** What its file would hold now. The supplier is for any thread. */
    abstract Supplier<String> content();

    abstract void load(String content);

    abstract boolean isBlank();

    @Override
    public Control create(Composite parent, Workbench unused) {
        Composite page = new Composite(parent, SWT.NONE) {
            @Override
            public boolean setFocus() {
                return focus();
            }
        };
        page.setLayout(Layouts.grid(1, 0, 0));
        bar = new EditorBar(page, workbench, this);
        fill(page);
        if (workbench.activePage().equals(Optional.of(this))) {
            workbench.preferences().put(EditorService.ACTIVE, id());
        }
        parent.addListener(SWT.Show, event -> workbench.preferences().put(EditorService.ACTIVE, id()));
        return page;
    }

    public boolean isCreated() {
        return bar != null;
    }

    EditorBar bar() {
        return requireNonNull(bar);
    }

    Dialect dialect() {
        return targets.dialect(this::connection);
    }

    Controls controlsOf(SqlPane pane, OutputPane output, Consumer<String> status) {
        return new Controls(
                pane,
                output,
                new Runner(workbench, pane, output, session, dialect(), this::connection, results, status));
    }

    boolean focus() {
        return controls().pane().focus();
    }

    boolean hasTextFocus() {
        return controls().pane().hasFocus();
    }

    boolean isIdle() {
        return session.isIdle();
    }

    String progress() {
        return controls().runner().progress();
    }

    /** If it has no connection, the user is offered the choice. */
    boolean isConnected() {
        if (connection.isEmpty()) {
            workbench.run("editor.connection");
            return false;
        }
        return true;
    }

    /** The one to offer first. */
    String suggestedConnection() {
        return connection;
    }

    void runSelected() {
        if (isConnected()) {
            controls().runner().runSelected();
        }
    }

    void runAll() {
        if (isConnected()) {
            controls().runner().runAll(Optional.empty());
        }
    }

    /** Takes the words that follow the verb in the message. */
    void endTransaction(boolean commit, String by, Consumer<Optional<Failure>> done) {
        controls().runner().endTransaction(commit, by, done);
    }

    void cancel() {
        session.cancel();
    }

    void undo() {
        controls().pane().undo();
    }

    boolean isNotebook() {
        return isNotebook;
    }

    String file() {
        return file;
    }

    String fileTime() {
        return fileTime;
    }

    String name() {
        return title;
    }

    public int revision() {
        return revision;
    }

    /** The part of the revision that all cells share. */
    int connectionChanges() {
        return connectionChanges;
    }

    TabSession session() {
        return session;
    }

    void refresh() {
        if (bar != null) {
            bar.update();
        }
        workbench.retitle(this);
    }

    void contentChanged() {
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
        store.save(
                new TabState(id, title, connection, "", file, fileTime, edited, session.isAutoCommit(), isNotebook),
                content());
    }

    void rename(String newTitle) {
        title = newTitle;
        keep();
        refresh();
    }

    /** Takes the revision whose content the file has. */
    void savedAs(SqlFile saved, int savedRevision) {
        file = saved.path().toString();
        fileTime = saved.time();
        edited = revision != savedRevision;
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
            if (mayClearOutputs()) {
                load(read.text());
                savedAs(read, revision);
            }
        }
    }

    /** Its session follows by itself, and keeps an open transaction. */
    void connectionRenamed(String from, String to) {
        if (connection.equals(from)) {
            connection = to;
            revision++;
            connectionChanges++;
            keep();
            refresh();
        }
    }

    /** The results go too: an edit to one must not reach another database. */
    void connectTo(String name) {
        if (!name.equals(connection) && mayEndSession() && mayClearOutputs()) {
            cancel();
            var unused = session.disconnect();
            connection = name;
            revision++;
            connectionChanges++;
            allControls().forEach(controls -> {
                controls.runner().reset();
                controls.pane().dialectChanged();
            });
            bar().setOutcome("");
            keep();
            refresh();
        }
    }

    private boolean mayClearOutputs() {
        return allControls().allMatch(controls -> controls.output().mayClear());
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
        if (!mayEndSession() || !mayClearOutputs()) {
            return false;
        }
        return withWindow
                || !edited
                || (file.isEmpty() && isBlank())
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
        cancel();
        var unused = session.disconnect();
    }

    @Override
    public String id() {
        return id;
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
