package wardsql.ui.editor.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.ipynb.Notebook;

/** The order of a notebook's cells, the current one, and the changes to them that can be undone. Never empty. */
final class Cells {
    private static final int UNDO_STEPS = 200;

    private final NotebookPage page;
    private final List<NotebookCell> all = new ArrayList<>();

    /** Each tells whether it still applied. */
    private final Deque<BooleanSupplier> undo = new ArrayDeque<>();

    private NotebookCell current;
    private boolean typedSince;

    Cells(NotebookPage page, List<Cell> contents) {
        this.page = page;
        contents.forEach(content -> all.add(new NotebookCell(page, content)));
        if (all.isEmpty()) {
            all.add(new NotebookCell(page, Cell.of(Cell.Kind.SQL, "")));
        }
        current = all.get(0);
    }

    List<NotebookCell> all() {
        return Collections.unmodifiableList(all);
    }

    NotebookCell current() {
        return current;
    }

    int index() {
        return all.indexOf(current);
    }

    /** Leaves the focus and the scrolling. */
    void setCurrent(NotebookCell cell) {
        NotebookCell before = current;
        current = cell;
        if (!before.equals(cell)) {
            before.existingView().ifPresent(CellView::leave);
            cell.existingView().ifPresent(CellView::redraw);
        }
    }

    /** Goes to a cell. */
    void choose(NotebookCell cell) {
        if (all.contains(cell)) {
            setCurrent(cell);
            page.focus();
        }
    }

    void step(int by) {
        choose(all.get(Math.max(0, Math.min(all.size() - 1, index() + by))));
    }

    NotebookCell add(int index, Cell content) {
        if (all.size() >= Notebook.MOST_CELLS) {
            throw new Failure(ErrorCode.LIMIT_REACHED, "A notebook holds up to 2,000 cells.");
        }
        NotebookCell cell = new NotebookCell(page, content);
        all.add(index, cell);
        changed(() -> cell.text().equals(content.text()) && remove(cell));
        return cell;
    }

    void delete(NotebookCell cell) {
        int index = all.indexOf(cell);
        if (remove(cell)) {
            changed(() -> {
                all.add(Math.min(index, all.size()), cell);
                choose(cell);
                return true;
            });
            page.workbench.tell("Deleted the cell. " + page.workbench.describe("editor.undo") + " brings it back.");
        }
    }

    private boolean remove(NotebookCell cell) {
        int index = all.indexOf(cell);
        if (index < 0 || all.size() == 1 || !mayReset(cell)) {
            return false;
        }
        all.remove(index);
        choose(all.get(Math.min(index, all.size() - 1)));
        cell.reset(cell.content());
        return true;
    }

    private static boolean mayReset(NotebookCell cell) {
        return !cell.isCreated() || cell.controls().output().mayClear();
    }

    void move(int by) {
        NotebookCell cell = current;
        if (move(cell, by)) {
            changed(() -> move(cell, -by));
        }
    }

    private boolean move(NotebookCell cell, int by) {
        int from = all.indexOf(cell);
        if (from < 0 || from + by < 0 || from + by >= all.size()) {
            return false;
        }
        Collections.swap(all, from, from + by);
        choose(cell);
        return true;
    }

    void switchKind() {
        NotebookCell cell = current;
        Cell before = cell.content();
        if (become(cell, before.as(cell.isSql() ? Cell.Kind.MARKDOWN : Cell.Kind.SQL))) {
            changed(() -> become(cell, before));
        }
    }

    private boolean become(NotebookCell cell, Cell content) {
        if (!mayReset(cell)) {
            return false;
        }
        cell.reset(content.withText(cell.text()));
        choose(cell);
        return true;
    }

    private void changed(BooleanSupplier reverse) {
        remember(reverse);
        page.cellsChanged();
    }

    void remember(BooleanSupplier reverse) {
        undo.push(reverse);
        if (undo.size() > UNDO_STEPS) {
            undo.removeLast();
        }
        typedSince = false;
    }

    void typed() {
        typedSince = true;
    }

    boolean canUndo() {
        return !undo.isEmpty();
    }

    /** Whether the notebook's latest change is one that {@link #undo} reverts, and not typing. */
    boolean changedLast() {
        return canUndo() && !typedSince;
    }

    void undo() {
        if (undo.pop().getAsBoolean()) {
            page.cellsChanged();
        }
        // The step before it may be typing.
        typedSince = true;
    }
}
