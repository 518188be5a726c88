package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.api.owner.ConnectionFolders;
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
    private final ConnectionFolders store;
    private final Supplier<Optional<ExplorerPane>> pane;

    FolderActions(Workbench workbench, ConnectionFolders store, Supplier<Optional<ExplorerPane>> pane) {
        this.workbench = workbench;
        this.store = store;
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
                                .open("Create", store::create, this::reveal)),
                onFolder(
                        RENAME,
                        "Rename folder…",
                        folder -> new NameDialog(workbench, "Rename folder", folder, "")
                                .open("Rename", name -> store.rename(folder, name), this::reveal)),
                onFolder(REMOVE, "Remove folder…", this::remove));
    }

    Optional<String> selectedFolder() {
        return pane.get()
                .flatMap(ExplorerPane::selectedRow)
                .filter(row -> row.kind() == Row.Kind.FOLDER)
                .map(Row::label);
    }

    /** The folder is looked up off the UI thread. */
    void move(String connection, Supplier<Optional<String>> folder) {
        workbench.background(
                workbench.shell(),
                () -> {
                    store.move(connection, folder.get());
                    return connection;
                },
                this::revealConnection);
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
        workbench.background(
                workbench.shell(),
                () -> Map.entry(store.of(connection).orElse(""), store.all().keySet()),
                now -> askWhere(connection, now.getKey(), now.getValue()));
    }

    private void askWhere(String connection, String present, Set<String> existing) {
        NameDialog dialog = new NameDialog(
                workbench,
                "Move to folder",
                present,
                "Choose a folder for " + connection + ", or name a new one. With no name it goes to the top level.");
        dialog.offer(existing);
        dialog.open(
                "Move",
                name -> store.move(connection, Optional.of(name).filter(given -> !given.isEmpty())),
                name -> revealConnection(connection));
    }

    private void remove(String folder) {
        if (FormDialog.ask(
                        workbench,
                        "Remove folder",
                        "Remove the folder " + folder + "? Its connections go to the top level.",
                        "Remove")
                == 0) {
            workbench.background(
                    workbench.shell(),
                    () -> {
                        store.remove(folder);
                        return "Removed the folder " + folder;
                    },
                    workbench::tell);
        }
    }

    private void reveal(String folder) {
        pane.get().ifPresent(shown -> shown.reveal(Row.folderKey(folder), Optional.empty()));
    }

    void revealConnection(String connection) {
        workbench.background(
                workbench.shell(),
                () -> store.of(connection),
                folder -> pane.get().ifPresent(shown -> shown.reveal(Row.connectionKey(connection), folder)));
    }
}
