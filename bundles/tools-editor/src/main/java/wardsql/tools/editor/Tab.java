package wardsql.tools.editor;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.ToolContext;
import wardsql.ui.Page;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** A tab as a call found it, with the caller's level on its connection. */
record Tab(Page page, SharedTab shared, SharedTab.State state, Level level, boolean inFront) {
    String id() {
        return page.id();
    }

    String connection() {
        return state.connection();
    }

    GatedDatabase database(ToolContext context) {
        return context.database(connection(), Optional.empty());
    }

    /** On the UI thread. */
    List<SharedNotebook.Entry> cells() {
        return shared.notebook().map(SharedNotebook::cells).orElse(List.of());
    }

    /** On the UI thread. */
    SharedNotebook.Entry cell(String id) {
        return cells().stream()
                .filter(cell -> cell.id().equals(id))
                .findFirst()
                .orElseThrow(() -> WindowTool.invalid(
                        shared.notebook().isEmpty()
                                ? "The tab is not a notebook, so it has no cells."
                                : "The notebook has no cell with that id. Read it again."));
    }

    /** One of its cells as a tab by itself, as it is now. On the UI thread. */
    Tab of(SharedNotebook.Entry cell) {
        return new Tab(page, cell.tab(), cell.tab().state(), level, inFront);
    }

    /** Empty in auto-commit. */
    String transaction() {
        SharedTab.Commit commit = state.session().commit();
        return commit == SharedTab.Commit.AUTO ? "" : commit.name().toLowerCase(Locale.ROOT);
    }

    /** Below level read, not even the failure of an agent's run may be known: it could tell of the data. On the UI thread. */
    Optional<SharedTab.LastRun> lastRun() {
        return shared.lastRun().filter(run -> level.includes(Level.READ) || !run.byAgent());
    }

    /** Its state now, if it is still open and at this revision. On the UI thread. */
    SharedTab.State requireRevision(Workbench workbench, int revision) {
        if (!workbench.pages().contains(page) || shared.state().revision() != revision) {
            throw new Failure(
                    ErrorCode.CONFLICT, "The tab has changed since that revision. Nothing was done. Read it again.");
        }
        return shared.state();
    }
}
