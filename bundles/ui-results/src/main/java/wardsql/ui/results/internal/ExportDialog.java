package wardsql.ui.results.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.data.Export;
import wardsql.data.Sheet;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Results;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Asks for a file, and shows the progress of writing it. */
final class ExportDialog {
    private static final String FOLDER = "results.exportFolder";
    private static final String FORMAT = "results.exportFormat";
    private static final int PROGRESS_MILLIS = 100;
    private static final int STEPS = 1000;
    private static final List<Export.Format> FORMATS = List.of(Export.Format.values());

    private final ResultView view;
    private final Workbench workbench;
    private final Sheet sheet;
    private final FormDialog dialog;
    private final Text file;
    private final Combo format;
    private final Combo scope;
    private final Label progress;
    private final ProgressBar meter;
    private final DialogJob job;

    ExportDialog(ResultView view) {
        this.view = view;
        workbench = view.workbench;
        sheet = view.grid.sheet.snapshot();
        Widgets widgets = new Widgets(workbench.theme());
        dialog = new FormDialog(workbench, "Export result", 3);
        Composite body = dialog.body();
        file = widgets.field(body, "File", SWT.NONE);
        widgets.button(body, "Browse…", this::browse);
        format = choice(widgets, "Format", FORMATS.stream().map(Enum::name).toList());
        scope = choice(widgets, "Rows", scopes());
        String shortfall = view.result.shortfall();
        progress = across(
                widgets.label(
                        body,
                        (shortfall + (sheet.changes() > 0 ? " Pending changes are not exported." : "")).strip(),
                        Role.MUTED),
                3);
        meter = across(new ProgressBar(body, SWT.NONE), 3);
        meter.setMaximum(STEPS);
        meter.setVisible(false);
        dialog.cancelButton();
        job = new DialogJob(dialog, dialog.defaultButton("Export", this::start));
        scope.select(shortfall.isEmpty() ? 0 : scope.getItemCount() - 1);
        file.addListener(SWT.Modify, event -> named().ifPresent(found -> format.select(FORMATS.indexOf(found))));
        format.addListener(SWT.Selection, event -> {
            String path = file.getText().strip();
            file.setText(path.substring(
                            0,
                            path.length()
                                    - named().map(old -> old.extension().length())
                                            .orElse(0))
                    + chosenFormat().extension());
        });
        format.select(Math.max(0, format.indexOf(workbench.preferences().get(FORMAT, ""))));
        file.setText(workbench.preferences().get(FOLDER, workbench.expandHome("~")) + File.separator + "result"
                + chosenFormat().extension());
    }

    void open() {
        file.setFocus();
        file.selectAll();
        dialog.open(80, 0);
    }

    private Combo choice(Widgets widgets, String label, List<String> items) {
        widgets.label(dialog.body(), label, Role.TEXT);
        Combo combo = across(Widgets.named(new Combo(dialog.body(), SWT.READ_ONLY), label), 2);
        items.forEach(combo::add);
        return combo;
    }

    private static <T extends Control> T across(T control, int columns) {
        ((GridData) Layouts.wide(control).getLayoutData()).horizontalSpan = columns;
        return control;
    }

    private List<String> scopes() {
        String rows = Widgets.count(sheet.storedSize(), "row");
        String kept = !view.result.shortfall().isEmpty()
                ? "Only the " + rows + " shown, of an incomplete result"
                : view.grid.arrangement.filter().isEmpty()
                        ? "The " + rows + " shown"
                        : "Only the " + rows + " that the filter shows";
        return view.result.source.isPlainQuery()
                ? List.of(kept, "All rows, by running the query again")
                : List.of(kept);
    }

    /** The format that the file's name ends in. */
    private Optional<Export.Format> named() {
        return FORMATS.stream()
                .filter(known -> file.getText().strip().toLowerCase(Locale.ROOT).endsWith(known.extension()))
                .findFirst();
    }

    private Export.Format chosenFormat() {
        return FORMATS.get(format.getSelectionIndex());
    }

    private void browse() {
        File present = new File(file.getText());
        FileDialog chooser = new FileDialog(dialog.shell(), SWT.SAVE);
        chooser.setFilterPath(present.getParent());
        chooser.setFileName(present.getName());
        Optional.ofNullable(chooser.open()).ifPresent(file::setText);
    }

    private void start() {
        Path path;
        try {
            path = Path.of(workbench.expandHome(file.getText().strip()));
        } catch (InvalidPathException e) {
            dialog.notice().failure("That is not a file's name: " + e.getReason() + ".");
            return;
        }
        if (!path.isAbsolute()) {
            dialog.notice().failure("Give the file's whole path, or choose one with Browse.");
            return;
        }
        workbench.background(
                dialog.shell(),
                () -> Files.isRegularFile(path),
                exists -> {
                    if (!job.isRunning()
                            && (!exists
                                    || FormDialog.ask(
                                                    workbench, "Replace file", path + " exists. Replace it?", "Replace")
                                            == 0)) {
                        write(path);
                    }
                },
                dialog.notice()::failure);
    }

    private void write(Path path) {
        Export export = new Export(chosenFormat(), path);
        Results.Source source = view.result.source;
        boolean again = scope.getSelectionIndex() == 1;
        workbench.preferences().put(FORMAT, chosenFormat().name());
        Runnable succeeded = () -> {
            workbench.preferences().put(FOLDER, String.valueOf(path.getParent()));
            workbench.tell("Exported " + Widgets.count(export.rows(), "row") + " to " + path + "."
                    + (export.markedAsText() > 0
                            ? " " + Widgets.count(export.markedAsText(), "value")
                                    + " got an apostrophe, so as not to be a formula."
                            : ""));
        };
        dialog.notice().clear();
        if (again) {
            job.onSession(
                    source,
                    "Exporting",
                    (session, cancellation) -> {
                        if (session.inTransaction()) {
                            throw new Failure(
                                    ErrorCode.CONFLICT,
                                    "Stopping the query could spoil the tab's open transaction. Commit or roll back first, or export the rows shown.");
                        }
                        export.write(
                                sink -> session.run(source.sql(), source.parameters(), () -> sink, cancellation),
                                cancellation);
                    },
                    succeeded);
        } else {
            job.inBackground(workbench, cancellation -> export.write(sheet::replay, cancellation), succeeded);
        }
        showProgress(
                export,
                !again ? sheet.storedSize() : view.result.shortfall().isEmpty() ? view.result.rows() : 0,
                System.nanoTime());
    }

    /** Takes the number of rows that are expected, or 0 if that is not known. */
    private void showProgress(Export export, long total, long started) {
        if (dialog.shell().isDisposed()) {
            return;
        }
        meter.setVisible(job.isRunning() && total > 0);
        meter.setSelection((int) Math.min(STEPS, STEPS * export.rows() / Math.max(1, total)));
        progress.setText(
                job.isRunning()
                        ? Widgets.count(export.rows(), "row") + " written · "
                                + Widgets.elapsed(Duration.ofNanos(System.nanoTime() - started))
                        : "");
        if (job.isRunning()) {
            dialog.shell().getDisplay().timerExec(PROGRESS_MILLIS, () -> showProgress(export, total, started));
        }
    }
}
