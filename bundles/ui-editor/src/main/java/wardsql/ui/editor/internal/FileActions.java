package wardsql.ui.editor.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.FormDialog;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.ipynb.Notebook;

/** Opens and saves files of SQL, and notebooks. */
final class FileActions {
    private static final String FOLDER = "editor.folder";

    private final Workbench workbench;
    private final EditorService editors;

    FileActions(Workbench workbench, EditorService editors) {
        this.workbench = workbench;
        this.editors = editors;
    }

    void open() {
        choose(SWT.OPEN, "Open SQL file or notebook", "*.sql;*.SQL;*.ipynb", "")
                .ifPresent(path -> workbench.background(workbench.shell(), () -> read(path), this::show));
    }

    private record Read(SqlFile file, Optional<Notebook> notebook) {}

    private static Read read(Path path) {
        SqlFile file = SqlFile.read(path);
        if (!SqlFile.isNotebook(path)) {
            return new Read(file, Optional.empty());
        }
        Notebook notebook = Notebook.parse(path.toString(), file.text());
        if (notebook.text().length() > Notebook.MOST_MEGABYTES * 1_000_000) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    path + " would be larger than " + Notebook.MOST_MEGABYTES
                            + " MB when saved, the most that a tab holds.");
        }
        return new Read(file, Optional.of(notebook));
    }

    private void show(Read read) {
        SqlFile file = read.file();
        editors.pages().stream()
                .filter(page -> page.file().equals(file.path().toString())
                        && page.isNotebook() == read.notebook().isPresent())
                .findFirst()
                .ifPresentOrElse(page -> page.reload(file), () -> {
                    EditorPage page = read.notebook()
                            .map(editors::openNotebook)
                            .orElseGet(() -> editors.open("", "", file.text()));
                    page.savedAs(file, page.revision());
                });
    }

    void save(EditorPage page) {
        if (page.file().isEmpty()) {
            saveAs(page);
            return;
        }
        Path path = Path.of(page.file());
        workbench.background(workbench.shell(), () -> SqlFile.time(path), time -> {
            if (time.isEmpty()
                    || time.equals(page.fileTime())
                    || FormDialog.ask(
                                    workbench,
                                    "File has changed",
                                    path + " was changed by another program since this tab read it.",
                                    "Overwrite it")
                            == 0) {
                write(page, path);
            }
        });
    }

    void saveAs(EditorPage page) {
        String extension = page.isNotebook() ? ".ipynb" : ".sql";
        choose(
                        SWT.SAVE,
                        page.isNotebook() ? "Save notebook" : "Save SQL file",
                        page.isNotebook() ? "*.ipynb" : "*.sql;*.SQL",
                        page.name().replaceFirst("(?i)(\\" + extension + ")?$", extension))
                .ifPresent(path -> {
                    if (!page.isNotebook() || SqlFile.isNotebook(path)) {
                        write(page, path);
                    } else {
                        workbench.report(new Failure(
                                ErrorCode.INVALID_ARGUMENT,
                                "A notebook's file name ends in .ipynb. Nothing was saved."));
                    }
                });
    }

    private void write(EditorPage page, Path path) {
        Supplier<String> content = page.content();
        int revision = page.revision();
        workbench.background(workbench.shell(), () -> SqlFile.write(path, content.get()), file -> {
            if (workbench.pages().contains(page)) {
                page.savedAs(file, revision);
            }
            workbench.tell("Saved " + path);
        });
    }

    private Optional<Path> choose(int style, String title, String filter, String name) {
        FileDialog dialog = new FileDialog(workbench.shell(), style);
        dialog.setText(title);
        dialog.setFilterExtensions(new String[] {filter, "*"});
        dialog.setFilterPath(workbench
                .preferences()
                .get(FOLDER, workbench.owner().workingFolder().toString()));
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        Optional<Path> chosen = Optional.ofNullable(dialog.open()).map(Path::of);
        chosen.ifPresent(path -> workbench.preferences().put(FOLDER, String.valueOf(path.getParent())));
        return chosen;
    }
}
