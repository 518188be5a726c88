package wardsql.ui.csv.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.csv.internal.load.Load;
import wardsql.ui.csv.internal.load.Options;
import wardsql.ui.csv.internal.load.Preview;
import wardsql.ui.csv.internal.load.Target;

/** Previews a file whenever a choice changes, and imports it. It stays open until an import has ended, to say how. */
final class ImportDialog {
    private static final String TITLE = "Import CSV";
    private static final String FOLDER = "import.folder";
    private static final String HINT = "Choose a table and a file to see its first rows.";
    private static final int PAUSE_MILLIS = 250;
    private static final int TICK_MILLIS = 100;

    private final Workbench workbench;
    private final Databases databases;
    private final FormDialog dialog;
    private final Composite form;
    private final TableChooser chooser;
    private final Text file;
    private final OptionsForm options;
    private final PreviewPane pane;
    private final Label status;
    private final ProgressBar bar;
    private final Button close;
    private final Button start;
    private final Runnable refresh = this::refresh;
    /** Of the latest preview or import. */
    private Cancellation latest = new Cancellation();

    private @Nullable Preview preview;
    private @Nullable Load running;

    ImportDialog(Workbench workbench, Databases databases, Connections connections) {
        this.workbench = workbench;
        this.databases = databases;
        Widgets widgets = new Widgets(workbench.theme());
        dialog = new FormDialog(workbench, TITLE, 1);
        form = Layouts.fill(Layouts.box(dialog.body(), 1, 0, Layouts.WIDE));
        Composite source = Layouts.box(form, 2, 0, Layouts.GAP);
        chooser = new TableChooser(source, workbench, databases, dialog.notice(), this::sourceChanged);
        widgets.label(source, "File", Role.TEXT);
        Composite path = Layouts.box(source, 2, 0, Layouts.GAP);
        file = Widgets.named(Layouts.wide(new Text(path, SWT.BORDER)), "File");
        file.setMessage("The path of a CSV file");
        file.addListener(SWT.Modify, event -> sourceChanged());
        widgets.button(path, "Browse…", this::browse).setText("&Browse…");
        options = new OptionsForm(form, widgets, this::sourceChanged, this::changed);
        pane = new PreviewPane(form, workbench.theme(), this::changed);
        status = Layouts.wide(widgets.label(dialog.body(), HINT, Role.MUTED));
        bar = Layouts.wide(new ProgressBar(dialog.body(), SWT.SMOOTH));
        Layouts.show(bar, false);
        close = dialog.cancelButton();
        start = dialog.button("Import", this::start);
        start.setEnabled(false);
        dialog.shell().addListener(SWT.Close, event -> {
            latest.cancel();
            event.doit = running == null;
        });
        dialog.shell().addListener(SWT.Dispose, event -> latest.cancel());
        chooser.start(connections);
    }

    void open() {
        file.setFocus();
        dialog.open(135, 38);
    }

    private void browse() {
        FileDialog browser = new FileDialog(dialog.shell(), SWT.OPEN);
        browser.setText(TITLE);
        browser.setFilterNames(new String[] {"CSV and text files", "All files"});
        browser.setFilterExtensions(new String[] {"*.csv;*.CSV;*.tsv;*.txt", "*"});
        browser.setFilterPath(workbench.preferences().get(FOLDER, ""));
        String chosen = browser.open();
        if (chosen != null) {
            workbench.preferences().put(FOLDER, browser.getFilterPath());
            file.setText(chosen);
        }
    }

    private void sourceChanged() {
        pane.forgetChoices();
        dialog.notice().clear();
        changed();
    }

    private void changed() {
        if (running == null) {
            latest.cancel();
            preview = null;
            start.setEnabled(false);
            dialog.shell().getDisplay().timerExec(PAUSE_MILLIS, refresh);
        }
    }

    private void refresh() {
        if (dialog.shell().isDisposed()) {
            return;
        }
        String connection = chooser.connection();
        String table = chooser.table();
        String path = file.getText().strip();
        if (connection.isEmpty() || table.isEmpty() || path.isEmpty()) {
            pane.clear();
            status.setText(HINT);
            return;
        }
        Options given = options.options();
        Map<Integer, String> chosen = pane.chosen();
        Cancellation own = new Cancellation();
        latest = own;
        status.setText("Reading the file…");
        workbench.background(
                form,
                () -> new Preview(
                        path(path),
                        given,
                        databases.readOnly(connection, own).withCatalog(catalog -> Target.of(catalog, table)),
                        chosen),
                read -> {
                    if (!own.isCancelled()) {
                        show(read);
                    }
                },
                failure -> {
                    if (!own.isCancelled()) {
                        pane.clear();
                        status.setText(HINT);
                        dialog.notice().failure(failure);
                    }
                });
    }

    /** Takes a path as a shell or a file manager copies it. */
    private Path path(String typed) {
        String bare = typed.replaceFirst("^\"(.*)\"$", "$1");
        try {
            return Path.of(workbench.expandHome(bare));
        } catch (InvalidPathException e) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "That is no path of a file: " + e.getReason() + ".", e);
        }
    }

    private void show(Preview read) {
        preview = read;
        pane.show(read);
        status.setText(read.summary());
        start.setEnabled(read.problem().isEmpty());
        if (read.problem().isPresent()) {
            dialog.notice().failure(read.problem().get());
        } else if (read.warnings().isEmpty()) {
            dialog.notice().clear();
        } else {
            dialog.notice().warning(read.warnings());
        }
    }

    private void start() {
        Preview read = preview;
        if (read == null
                || (!read.target().rollsBack()
                        && FormDialog.ask(
                                        workbench,
                                        "Import without rollback",
                                        read.target().reference()
                                                + " cannot roll back. If the import fails or is cancelled, the rows before stay in it.",
                                        "Import anyway")
                                < 0)) {
            return;
        }
        String connection = chooser.connection();
        latest = new Cancellation();
        Load load = new Load(read, latest);
        setRunning(load);
        dialog.notice().clear();
        tick(load, System.nanoTime());
        workbench.background(
                form,
                () -> {
                    try (OwnerSession session = databases.session(connection)) {
                        return load.run(session);
                    }
                },
                message -> {
                    setRunning(null);
                    // A second press must not import the same rows again.
                    start.setEnabled(false);
                    close.setText("Close");
                    status.setText(read.summary());
                    dialog.notice().success(message);
                    workbench.tell(message);
                },
                failure -> {
                    setRunning(null);
                    status.setText(read.summary());
                    if (failure.code() == ErrorCode.CANCELLED) {
                        dialog.notice().warning(failure.getMessage());
                    } else {
                        dialog.notice().failure(failure);
                    }
                });
    }

    private void setRunning(@Nullable Load load) {
        running = load;
        close.setText("Cancel");
        close.setFocus();
        form.setEnabled(load == null);
        start.setEnabled(load == null);
        Layouts.show(bar, load != null);
    }

    private void tick(Load load, long started) {
        if (!form.isDisposed() && load.equals(running)) {
            Load.Progress progress = load.progress();
            bar.setSelection(progress.total() == 0 ? 0 : (int) (bar.getMaximum() * progress.rows() / progress.total()));
            status.setText(
                    latest.isCancelled()
                            ? "Cancelling…"
                            : progress.doing() + "…  "
                                    + (progress.total() == 0
                                            ? Widgets.count(progress.rows(), "row")
                                            : String.format(
                                                    Locale.ROOT,
                                                    "%,d of %s",
                                                    progress.rows(),
                                                    Widgets.count(progress.total(), "row")))
                                    + "  ·  " + Widgets.elapsed(Duration.ofNanos(System.nanoTime() - started)));
            form.getDisplay().timerExec(TICK_MILLIS, () -> tick(load, started));
        }
    }
}
