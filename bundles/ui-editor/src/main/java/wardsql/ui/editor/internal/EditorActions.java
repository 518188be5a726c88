package wardsql.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Action;
import wardsql.ui.FormDialog;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.pane.SqlPane;

/** The menu entries of the editor, which act on the tab that is showing. */
final class EditorActions {
    private final Workbench workbench;
    private final EditorService editors;
    private final Targets targets;

    EditorActions(Workbench workbench, EditorService editors, Targets targets) {
        this.workbench = workbench;
        this.editors = editors;
        this.targets = targets;
    }

    List<Action> all() {
        FileActions files = new FileActions(workbench, editors);
        Predicate<EditorPage> always = page -> true;
        Predicate<EditorPage> idle = EditorPage::isIdle;
        Predicate<EditorPage> inTransaction = idle.and(page -> page.session().inTransaction());
        return List.of(
                Action.of("editor.new", Action.FILE, 0, "New query tab", () -> editors.open("", "", ""))
                        .withKeys("Mod+T"),
                Action.of("editor.open", Action.FILE, 0, "Open SQL file or notebook…", files::open)
                        .withKeys("Mod+O"),
                onTab("save", Action.FILE, 10, "Save", "Mod+S", always, files::save),
                onTab("saveAs", Action.FILE, 10, "Save as…", "Mod+Shift+S", always, files::saveAs),
                onTab("rename", Action.FILE, 10, "Rename tab…", "", always, this::rename),
                onTab("undo", Action.EDIT, 0, "Undo", "Mod+Z", EditorPage::hasTextFocus, EditorPage::undo),
                inText("redo", 0, "Redo", "Mod+Shift+Z", pane -> pane.operate(ITextOperationTarget.REDO)),
                inText("cut", 10, "Cut", "Mod+X", pane -> pane.operate(ITextOperationTarget.CUT)),
                inText("copy", 10, "Copy", "Mod+C", pane -> pane.operate(ITextOperationTarget.COPY)),
                inText("paste", 10, "Paste", "Mod+V", pane -> pane.operate(ITextOperationTarget.PASTE)),
                onTab(
                        "find",
                        Action.EDIT,
                        20,
                        "Find",
                        "Mod+F",
                        always,
                        page -> page.controls().pane().find(false)),
                onTab(
                        "replace",
                        Action.EDIT,
                        20,
                        "Find and replace",
                        "Mod+H",
                        always,
                        page -> page.controls().pane().find(true)),
                inText("complete", 30, "Complete", "Ctrl+Space", SqlPane::complete),
                inText("comment", 30, "Comment or uncomment lines", "Mod+Slash", SqlPane::toggleComment),
                onTab(
                        "format",
                        Action.EDIT,
                        30,
                        "Format",
                        "Mod+Shift+F",
                        always,
                        page -> page.controls().pane().format()),
                onTab("run", Action.QUERY, 0, "Run", "Mod+Enter", idle, EditorPage::runSelected),
                onTab("runAll", Action.QUERY, 0, "Run script", "Mod+Shift+Enter", idle, EditorPage::runAll),
                onTab("cancel", Action.QUERY, 0, "Cancel", "Mod+Period", idle.negate(), EditorPage::cancel),
                onTab(
                        "commit",
                        Action.QUERY,
                        50,
                        "Commit",
                        "Mod+Alt+C",
                        inTransaction.and(page -> !page.session().isTransactionFailed()),
                        page -> page.endTransaction(true, "", failure -> {})),
                onTab(
                        "rollBack",
                        Action.QUERY,
                        50,
                        "Roll back",
                        "Mod+Alt+R",
                        inTransaction,
                        page -> page.endTransaction(false, "", failure -> {})),
                onTab(
                        "autoCommit",
                        Action.QUERY,
                        50,
                        "Switch auto-commit",
                        "",
                        idle.and(inTransaction.negate()),
                        EditorActions::switchAutoCommit),
                onTab(
                        "connection",
                        Action.QUERY,
                        60,
                        "Choose the tab's connection…",
                        "Mod+K",
                        always,
                        this::chooseConnection),
                onTab("output", Action.QUERY, 60, "Go to results or text", "F6", always, EditorActions::switchFocus),
                onTab(
                        "nextOutput",
                        Action.QUERY,
                        60,
                        "Next result or messages",
                        "Shift+F6",
                        always,
                        page -> page.controls().output().step()));
    }

    private Action onTab(
            String id,
            String menu,
            int group,
            String title,
            String keys,
            Predicate<EditorPage> enabled,
            Consumer<EditorPage> run) {
        return new Action(
                "editor." + id,
                menu,
                group,
                title,
                keys,
                () -> editors.activePage().filter(enabled).isPresent(),
                () -> editors.activePage().ifPresent(run));
    }

    /** Other controls keep these keys for themselves. */
    private Action inText(String id, int group, String title, String keys, Consumer<SqlPane> run) {
        return onTab(
                id,
                Action.EDIT,
                group,
                title,
                keys,
                page -> page.controls().pane().hasFocus(),
                page -> run.accept(page.controls().pane()));
    }

    private void rename(EditorPage page) {
        FormDialog.askText(workbench, "Rename tab", "Title", page.name(), SWT.NONE)
                .filter(title -> !title.isBlank())
                .ifPresent(page::rename);
    }

    private static void switchAutoCommit(EditorPage page) {
        page.session().setAutoCommit(!page.session().isAutoCommit());
        page.keep();
    }

    private static void switchFocus(EditorPage page) {
        if (page.controls().pane().hasFocus()) {
            page.controls().output().focus();
        } else {
            page.focus();
        }
    }

    private void chooseConnection(EditorPage page) {
        List<Action> choices = new ArrayList<>();
        for (SavedConnection connection : targets.all()) {
            String name = connection.name();
            choices.add(
                    name.equals(page.suggestedConnection()) ? 0 : choices.size(),
                    Action.of(
                            "editor.connection." + name,
                            connection.profile().name(),
                            0,
                            name,
                            () -> page.connectTo(name)));
        }
        choices.add(Action.of("connection.add", "", 0, "Add a connection…", () -> workbench.run("connection.add")));
        workbench.choose("Find a connection", choices);
    }
}
