package wardsql.tools.editor;

import java.util.List;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;

/** Runs a notebook's SQL cells as they were at the call. Each is judged when its turn comes, as a tab is. */
record NotebookRun(Desk desk, TabRuns runs, Tab notebook, List<Turn> turns) {
    record Turn(SharedNotebook.Entry cell, int revision, String text) {}

    /** On the UI thread. */
    static NotebookRun of(Desk desk, TabRuns runs, Tab notebook) {
        return new NotebookRun(
                desk,
                runs,
                notebook,
                notebook.cells().stream()
                        .filter(cell -> cell.type().equals(SharedNotebook.SQL)
                                && !cell.tab().text().isBlank())
                        .map(cell -> new Turn(
                                cell, cell.tab().state().revision(), cell.tab().text()))
                        .toList());
    }

    ToolResult run(String reason, ToolContext context) {
        int ran = 0;
        for (Turn turn : turns) {
            try {
                context.cancellation().check();
                ran += run(turn, reason, context) ? 1 : 0;
            } catch (Failure e) {
                throw new Failure(
                        e.code(),
                        "Stopped at cell " + turn.cell().id()
                                + (ran == 0
                                        ? ""
                                        : "; " + Widgets.count(ran, "cell")
                                                + " before it ran, and any write is committed")
                                + ". " + e.getMessage(),
                        e);
            }
        }
        if (ran == 0) {
            throw WindowTool.invalid("The notebook has no statement.");
        }
        return ToolResult.text(
                "{\"ran\":" + ran + ",\"notes\":[\"For a cell's rows, call read_tab with cell and result.\"]}");
    }

    /** Returns whether the cell has a statement. */
    private boolean run(Turn turn, String reason, ToolContext context) {
        Levels levels = Levels.of(context);
        Tab cell = desk.get(() -> {
            Tab now = desk.tab(levels, Optional.of(notebook.id())).of(turn.cell());
            if (now.state().revision() != turn.revision()) {
                throw new Failure(
                        ErrorCode.CONFLICT,
                        "It has changed since your call, and was not run. Read the notebook again.");
            }
            return now;
        });
        if (!cell.level().includes(Level.READ)) {
            // Whether the run goes on, and when, would tell of the data.
            throw new Failure(ErrorCode.NOT_ALLOWED, "At level " + cell.level() + ", ask for one cell at a time.");
        }
        List<SharedTab.Statement> statements =
                cell.shared().statements(turn.text(), 0, turn.text().length(), List.of());
        if (!statements.isEmpty()) {
            var unused = runs.run(cell, turn.text(), statements, reason, context);
        }
        return !statements.isEmpty();
    }
}
