package wardsql.ui.editor.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Widgets;

/** Runs cells for the owner, one after another, up to the first that fails. */
final class CellRuns {
    private final NotebookPage page;
    private @Nullable Deque<Turn> active;

    /** A cell, and its revision when the owner asked. */
    private record Turn(NotebookCell cell, int revision) {}

    CellRuns(NotebookPage page) {
        this.page = page;
    }

    boolean isActive() {
        return active != null;
    }

    void start(List<NotebookCell> cells) {
        Deque<Turn> turns = new ArrayDeque<>();
        cells.stream()
                .filter(cell -> cell.isSql() && !cell.text().isBlank())
                .forEach(cell -> turns.add(new Turn(cell, cell.revision())));
        active = turns;
        page.bar().setOutcome("");
        next(turns, turns.size());
    }

    private void next(Deque<Turn> turns, int count) {
        Turn turn = turns.poll();
        if (turn == null) {
            end(count > 1 ? "Ran " + Widgets.count(count, "cell") : "");
            return;
        }
        NotebookCell cell = turn.cell();
        String place = "Stopped at cell " + (page.cells().all().indexOf(cell) + 1);
        if (cell.revision() != turn.revision()) {
            // The new text may be an agent's, and this session is not guarded.
            cell.controls().output().notice().warning("Not run: this cell has changed since you started the run.");
            page.list().reveal(cell);
            end(place);
            return;
        }
        BooleanSupplier wanted = () -> turns.equals(active);
        cell.controls().runner().runWhole(wanted, succeeded -> {
            if (wanted.getAsBoolean() && succeeded) {
                if (count == 1 && cell.equals(page.cells().current())) {
                    page.list().reveal(cell);
                }
                next(turns, count);
            } else if (wanted.getAsBoolean()) {
                page.list().reveal(cell);
                end(count > 1 ? place : "");
            }
        });
    }

    void cancel() {
        if (isActive()) {
            end("Cancelled");
        }
    }

    private void end(String outcome) {
        active = null;
        page.bar().setOutcome(outcome);
        page.refresh();
    }
}
