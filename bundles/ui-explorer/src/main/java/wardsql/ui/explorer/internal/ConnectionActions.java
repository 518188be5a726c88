package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Action;
import wardsql.ui.FormDialog;
import wardsql.ui.Selected;
import wardsql.ui.Workbench;

/** The actions that add, change and remove connections. */
record ConnectionActions(Workbench workbench, Services services, FolderActions folders) {
    static final String ADD = "connection.add";
    static final String EDIT = "connection.edit";
    static final String REMOVE = "connection.remove";

    List<Action> all() {
        return List.of(
                Action.of(ADD, Action.DATABASE, 60, "Add connection…", this::add)
                        .withKeys("Mod+Shift+N"),
                action(
                        EDIT,
                        "Edit connection…",
                        saved -> new ConnectionDialog(
                                        workbench,
                                        services,
                                        Optional.of(saved),
                                        name -> workbench.tell("Saved " + name))
                                .open()),
                action(
                        "connection.access",
                        "Agent access…",
                        saved -> new AccessDialog(workbench, services.connections(), saved).open()),
                action("connection.rename", "Rename connection…", this::rename),
                action("connection.duplicate", "Duplicate connection…", this::duplicate),
                action(REMOVE, "Remove connection…", this::remove));
    }

    private Action action(String id, String title, Consumer<SavedConnection> run) {
        return Action.of(
                        id,
                        Action.DATABASE,
                        60,
                        title,
                        () -> workbench
                                .selection()
                                .ifPresent(selected -> workbench.background(
                                        workbench.shell(), () -> services.saved(selected.connection()), run)))
                .when(() -> workbench.selection().isPresent());
    }

    private void add() {
        Optional<String> folder = folders.selectedFolder();
        new ConnectionDialog(workbench, services, Optional.empty(), name -> added(name, () -> folder)).open();
    }

    private void added(String name, Supplier<Optional<String>> folder) {
        // While an editor has the focus, a new tab would go to that editor's connection.
        workbench.showView(Explorer.ID);
        workbench.select(Selected.of(name));
        folders.move(name, folder);
        workbench.tell("Added " + name);
    }

    private void rename(SavedConnection saved) {
        new NameDialog(
                        workbench,
                        "Rename connection",
                        saved.name(),
                        "Its tabs, snippets and tokens follow. Change any client that is started with --connection "
                                + saved.name() + ".")
                .open("Rename", name -> services.connections().rename(saved.name(), name, workbench.owner()), name -> {
                    workbench.select(Selected.of(name));
                    folders.revealConnection(name);
                    workbench.tell("Renamed " + saved.name() + " to " + name);
                });
    }

    private void duplicate(SavedConnection saved) {
        NameDialog dialog = new NameDialog(
                workbench,
                "Duplicate connection",
                saved.name() + "-copy",
                "The copy has the same address and password as " + saved.name()
                        + ". Agents do not see it until you give them access.");
        dialog.open(
                "Duplicate",
                name -> services.connections().duplicate(saved.name(), name, workbench.owner()),
                name -> added(name, () -> services.folders().of(saved.name())));
    }

    private void remove(SavedConnection saved) {
        String question = "Remove the connection " + saved.name()
                + (ConnectionForm.keepsPassword(saved) ? " and its saved password" : "")
                + "? The database itself is not touched.";
        if (FormDialog.ask(workbench, "Remove connection", question, "Remove") == 0) {
            workbench.background(
                    workbench.shell(),
                    () -> {
                        services.connections().remove(saved.name(), workbench.owner());
                        services.folders().move(saved.name(), Optional.empty());
                        return "Removed " + saved.name();
                    },
                    workbench::tell);
        }
    }
}
