package wardsql.ui.editor.internal;

import com.google.gson.JsonArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wardsql.api.Failure;
import wardsql.ui.Action;
import wardsql.ui.FormDialog;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.ipynb.StoredOutputs;
import wardsql.ui.editor.internal.ipynb.TextTable;

/** The Notebook menu. Running, saving and transactions are the editor's own actions. */
record NotebookActions(Workbench workbench, EditorService editors) {
    private static final String MENU = "Notebook";

    List<Action> all() {
        Predicate<NotebookPage> always = page -> true;
        Predicate<NotebookPage> idle = NotebookPage::isIdle;
        return List.of(
                Action.of("notebook.new", Action.FILE, 0, "New notebook", editors::openNotebook)
                        .withKeys("Mod+Alt+N"),
                action(0, "runCell", "Run cell", "", idle, page -> run(page, 1)),
                action(
                        0,
                        "runAndAdvance",
                        "Run cell and go to the next",
                        "Shift+Enter",
                        idle.and(NotebookPage::hasTextFocus),
                        this::runAndAdvance),
                action(
                        0,
                        "runBelow",
                        "Run this cell and those below",
                        "",
                        idle,
                        page -> run(
                                page, page.cells().all().size() - page.cells().index())),
                action(0, "runAll", "Run all cells", "", idle, NotebookPage::runAll),
                action(1, "addSql", "Add SQL cell", "Mod+Alt+B", always, page -> add(page, 1, Cell.Kind.SQL)),
                action(
                        1,
                        "addSqlAbove",
                        "Add SQL cell above",
                        "Mod+Alt+A",
                        always,
                        page -> add(page, 0, Cell.Kind.SQL)),
                action(
                        1,
                        "addMarkdown",
                        "Add Markdown cell",
                        "Mod+Alt+M",
                        always,
                        page -> add(page, 1, Cell.Kind.MARKDOWN)),
                action(
                        2,
                        "edit",
                        "Edit or render Markdown",
                        "",
                        page -> !page.cells().current().isSql(),
                        NotebookActions::editOrRender),
                action(
                        2,
                        "switchKind",
                        "Switch cell between SQL and Markdown",
                        "Mod+Shift+M",
                        idle,
                        page -> page.cells().switchKind()),
                action(
                        2,
                        "moveUp",
                        "Move cell up",
                        "Alt+Shift+Up",
                        always,
                        page -> page.cells().move(-1)),
                action(
                        2,
                        "moveDown",
                        "Move cell down",
                        "Alt+Shift+Down",
                        always,
                        page -> page.cells().move(1)),
                action(
                        2,
                        "delete",
                        "Delete cell",
                        "Mod+Shift+D",
                        idle.and(page -> page.cells().all().size() > 1),
                        page -> page.cells().delete(page.cells().current())),
                action(
                        2,
                        "undo",
                        "Undo the last change of cells",
                        "",
                        idle.and(page -> page.cells().canUndo()),
                        page -> page.cells().undo()),
                action(
                        3,
                        "previous",
                        "Previous cell",
                        "Alt+Up",
                        always,
                        page -> page.cells().step(-1)),
                action(
                        3,
                        "next",
                        "Next cell",
                        "Alt+Down",
                        always,
                        page -> page.cells().step(1)),
                action(3, "goTo", "Go to cell…", "Mod+G", always, this::goTo),
                action(
                        4,
                        "keepResult",
                        "Keep this result in the file",
                        "",
                        page -> result(page).isPresent(),
                        this::keepResult),
                action(
                        4,
                        "dropOutputs",
                        "Remove all outputs from the file…",
                        "",
                        page -> page.cells().all().stream()
                                .anyMatch(cell -> !cell.content().outputs().isEmpty()),
                        this::dropOutputs));
    }

    private Action action(
            int group,
            String id,
            String title,
            String keys,
            Predicate<NotebookPage> enabled,
            Consumer<NotebookPage> run) {
        return new Action(
                "notebook." + id,
                MENU,
                group,
                title,
                keys,
                () -> active().filter(enabled).isPresent(),
                () -> {
                    try {
                        active().ifPresent(run);
                    } catch (Failure e) {
                        workbench.report(e);
                    }
                });
    }

    private Optional<NotebookPage> active() {
        return editors.activePage().filter(NotebookPage.class::isInstance).map(NotebookPage.class::cast);
    }

    /** Runs so many cells from the current one, and returns whether it could. */
    private static boolean run(NotebookPage page, int count) {
        List<NotebookCell> cells =
                page.cells().all().subList(page.cells().index(), page.cells().index() + count);
        boolean can = cells.stream().noneMatch(NotebookCell::isSql) || page.isConnected();
        if (can) {
            page.runs().start(cells);
        }
        return can;
    }

    private void runAndAdvance(NotebookPage page) {
        if (!run(page, 1)) {
            return;
        }
        if (page.cells().index() == page.cells().all().size() - 1) {
            add(page, 1, Cell.Kind.SQL);
        } else {
            page.cells().step(1);
        }
    }

    private static void add(NotebookPage page, int offset, Cell.Kind kind) {
        page.cells().choose(page.cells().add(page.cells().index() + offset, Cell.of(kind, "")));
    }

    private static void editOrRender(NotebookPage page) {
        CellView view = page.cells().current().view();
        if (view.isRendered()) {
            view.edit();
        } else {
            view.leave();
            view.focus();
        }
    }

    private void goTo(NotebookPage page) {
        List<Action> choices = new ArrayList<>();
        for (NotebookCell cell : page.cells().all()) {
            choices.add(Action.of(
                    "notebook.cell." + cell.content().id(),
                    "",
                    0,
                    (choices.size() + 1) + " · " + Widgets.oneLine(cell.text(), 80),
                    () -> page.cells().choose(cell)));
        }
        workbench.choose("Find a cell", choices);
    }

    private static Optional<Results.Result> result(NotebookPage page) {
        return new SharedEditor(page, page.cells().current()).lastRun().flatMap(SharedTab.LastRun::result);
    }

    private void keepResult(NotebookPage page) {
        NotebookCell cell = page.cells().current();
        result(page)
                .ifPresent(result -> workbench.background(
                        cell.view(),
                        () -> {
                            TextTable table = new TextTable();
                            result.copyTo(table);
                            return table.text(result.rows());
                        },
                        text -> {
                            cell.storeOutputs(StoredOutputs.of(text));
                            cell.view().setOutcome("Kept in the file until the next run");
                        }));
    }

    private void dropOutputs(NotebookPage page) {
        if (FormDialog.ask(
                        workbench,
                        "Remove outputs",
                        "Remove the outputs that are stored in " + page.name() + "?",
                        "Remove")
                == 0) {
            for (NotebookCell cell : page.cells().all()) {
                cell.existingView()
                        .ifPresentOrElse(CellView::dropStoredOutputs, () -> cell.storeOutputs(new JsonArray()));
            }
        }
    }
}
