package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.ui.Action;
import wardsql.ui.FormDialog;
import wardsql.ui.Selected;
import wardsql.ui.Workbench;

/** The actions that sort connections into folders. */
final class FolderActions {
    static final String CREATE = "folder.add";
    static final String RENAME = "folder.rename";
    static final String REMOVE = "folder.remove";
    private static final int GROUP = 70;

    private final Workbench workbench;
    private final Supplier<Optional<ExplorerPane>> pane;

    FolderActions(Workbench workbench, Supplier<Optional<ExplorerPane>> pane) {
        this.workbench = workbench;
        this.pane = pane;
    }

    List<Action> all() {
        return List.of(
                Action.of(
                                "connection.move",
                                Action.DATABASE,
                                GROUP,
                                "Move to folder…",
                                () -> workbench
                                        .selection()
                                        .map(Selected::connection)
                                        .ifPresent(this::askWhere))
                        .when(() -> workbench.selection().isPresent()),
                Action.of(
                        CREATE,
                        Action.DATABASE,
                        GROUP,
                        "New folder…",
                        () -> new NameDialog(workbench, "New folder", "", "")
                                .open("Create", store()::create, this::reveal)),
                onFolder(
                        RENAME,
                        "Rename folder…",
                        folder -> new NameDialog(workbench, "Rename folder", folder, "")
                                .open("Rename", name -> store().rename(folder, name), this::reveal)),
                onFolder(REMOVE, "Remove folder…", this::remove));
    }

    ConnectionFolders store() {
        return new ConnectionFolders(workbench.preferences());
    }

    Optional<String> selectedFolder() {
        return pane.get()
                .flatMap(ExplorerPane::selectedRow)
                .filter(row -> row.kind() == Row.Kind.FOLDER)
                .map(Row::label);
    }

    void move(String connection, Optional<String> folder) {
        store().move(connection, folder);
        revealConnection(connection);
    }

    private Action onFolder(String id, String title, Consumer<String> run) {
        return Action.of(
                        id,
                        Action.DATABASE,
                        GROUP,
                        title,
                        () -> selectedFolder().ifPresent(run))
                .when(() -> selectedFolder().isPresent());
    }

    private void askWhere(String connection) {
        NameDialog dialog = new NameDialog(
                workbench,
                "Move to folder",
                store().of(connection).orElse(""),
                "Choose a folder for " + connection + ", or name a new one. With no name it goes to the top level.");
        dialog.offer(store().all().keySet());
        dialog.open(
                "Move",
                name -> store().move(connection, Optional.of(name).filter(given -> !given.isEmpty())),
                name -> revealConnection(connection));
    }

    private void remove(String folder) {
        if (FormDialog.ask(
                        workbench,
                        "Remove folder",
                        "Remove the folder " + folder + "? Its connections go to the top level.",
                        "Remove")
                == 0) {
            store().remove(folder);
            pane.get().ifPresent(ExplorerPane::reload);
        }
    }

    private void reveal(String folder) {
        pane.get().ifPresent(shown -> shown.reveal(Row.folderKey(folder), Optional.empty()));
    }

    private void revealConnection(String connection) {
        pane.get().ifPresent(shown -> shown.reveal(Row.connectionKey(connection), store().of(connection)));
    }
}
