package wardsql.ui.editor.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import wardsql.ui.FormDialog;
import wardsql.ui.Workbench;

/** Opens and saves files of SQL. */
final class FileActions {
    private static final String FOLDER = "editor.folder";

    private final Workbench workbench;
    private final EditorService editors;

    FileActions(Workbench workbench, EditorService editors) {
        this.workbench = workbench;
        this.editors = editors;
    }

    void open() {
        choose(SWT.OPEN, "")
                .ifPresent(path -> workbench.background(
                        workbench.shell(),
                        () -> SqlFile.read(path),
                        file -> editors.pages().stream()
                                .filter(page -> page.state().file().equals(path.toString()))
                                .findFirst()
                                .ifPresentOrElse(
                                        page -> page.reload(file),
                                        () -> editors.open("", "", file.text()).savedAs(file))));
    }

    void save(EditorPage page) {
        TabState state = page.state();
        if (state.file().isEmpty()) {
            saveAs(page);
            return;
        }
        Path path = Path.of(state.file());
        workbench.background(workbench.shell(), () -> SqlFile.time(path), time -> {
            if (time.isEmpty()
                    || time.equals(state.fileTime())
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
        choose(SWT.SAVE, page.state().title().replaceFirst("(?i)(\\.sql)?$", ".sql"))
                .ifPresent(path -> write(page, path));
    }

    private void write(EditorPage page, Path path) {
        String text = page.text();
        workbench.background(page.controls().pane().control(), () -> SqlFile.write(path, text), file -> {
            page.savedAs(file);
            workbench.tell("Saved " + path);
        });
    }

    private Optional<Path> choose(int style, String name) {
        FileDialog dialog = new FileDialog(workbench.shell(), style);
        dialog.setText(style == SWT.OPEN ? "Open SQL file" : "Save SQL file");
        dialog.setFilterExtensions(new String[] {"*.sql;*.SQL", "*"});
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
