package wardsql.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.policy.Visible;
import wardsql.ui.Editor;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Part;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.ipynb.Notebook;

/** A tab of SQL and Markdown cells on one session. As an {@link Editor}, it is its current cell. */
final class NotebookPage extends EditorPage {
    private static final int MOST_CHARACTERS_BY_AGENTS = 2_000_000;

    private final CellRuns runs = new CellRuns(this);
    private Notebook notebook;
    private Cells cells;
    private @Nullable CellList list;
    private @Nullable Notice suggestion;
    private Optional<NotebookCell> lastRun = Optional.empty();

    NotebookPage(Services services, TabState state, Notebook notebook) {
        super(services, state);
        this.notebook = notebook;
        cells = new Cells(this, notebook.cells());
    }

    @Override
    void fill(Composite page) {
        bar().addCellButtons(workbench);
        suggestion = new Notice(page, workbench.theme());
        if (connection().isEmpty() && !suggestedConnection().isEmpty()) {
            suggestion.info(
                    "The file suggests the connection “" + Visible.line(Widgets.oneLine(suggestedConnection(), 60))
                            + "”. Nothing runs until you choose one.");
        }
        list = Layouts.fill(new CellList(page, this));
    }

    Cells cells() {
        return cells;
    }

    CellRuns runs() {
        return runs;
    }

    CellList list() {
        return requireNonNull(list);
    }

    /** The cell that was last started. */
    Optional<NotebookCell> lastRun() {
        return lastRun.filter(NotebookCell::isCreated);
    }

    void started(NotebookCell cell) {
        lastRun = Optional.of(cell);
    }

    void cellsChanged() {
        contentChanged();
        list().layout(false);
    }

    void checkRoomFor(int characters) {
        if (characters > 0
                && cells.all().stream().mapToLong(cell -> cell.text().length()).sum() + characters
                        > MOST_CHARACTERS_BY_AGENTS) {
            throw new Failure(ErrorCode.LIMIT_REACHED, "An edit may not take a notebook beyond 2,000,000 characters.");
        }
    }

    @Override
    String suggestedConnection() {
        return connection().isEmpty() ? notebook.connection() : connection();
    }

    @Override
    void connectTo(String name) {
        super.connectTo(name);
        if (!connection().isEmpty()) {
            requireNonNull(suggestion).clear();
        }
    }

    @Override
    void refresh() {
        super.refresh();
        lastRun().ifPresent(cell -> cell.view().showStatus());
    }

    @Override
    Controls controls() {
        return cells.current().controls();
    }

    @Override
    Stream<Controls> allControls() {
        return cells.all().stream().filter(NotebookCell::isCreated).map(NotebookCell::controls);
    }

    @Override
    boolean focus() {
        if (list().isClosing()) {
            return false;
        }
        list().reveal(cells.current());
        return cells.current().view().focus();
    }

    @Override
    boolean hasTextFocus() {
        return super.hasTextFocus() || cells.current().view().hasProseFocus();
    }

    @Override
    boolean isIdle() {
        return super.isIdle() && !runs.isActive();
    }

    @Override
    String progress() {
        return lastRun()
                .filter(cell -> cell.controls().runner().isRunning())
                .map(cell -> "cell " + (cells.all().indexOf(cell) + 1))
                .orElse("");
    }

    @Override
    void runSelected() {
        NotebookCell cell = cells.current();
        if (!cell.isSql()) {
            cell.view().leave();
            focus();
        } else if (cell.controls().pane().chosen().length() > 0) {
            super.runSelected();
        } else if (isConnected()) {
            runs.start(List.of(cell));
        }
    }

    @Override
    void runAll() {
        if (isConnected()) {
            runs.start(cells.all());
        }
    }

    @Override
    void cancel() {
        runs.cancel();
        super.cancel();
    }

    @Override
    void undo() {
        if (isIdle()
                && (cells.changedLast()
                        || (cells.canUndo() && !controls().pane().canUndo()))) {
            cells.undo();
        } else {
            super.undo();
        }
    }

    /** The outcome is shown in the current cell, which may be out of view. */
    @Override
    void endTransaction(boolean commit, String by, Consumer<Optional<Failure>> done) {
        NotebookCell cell = cells.current();
        super.endTransaction(commit, by, failure -> {
            done.accept(failure);
            bar().setOutcome(failure.isPresent() ? "Failed" : (commit ? "Committed" : "Rolled back") + by);
            failure.ifPresent(unused -> workbench.ui(list(), () -> list().reveal(cell)));
        });
    }

    @Override
    public void showOutput(String title, Part part) {
        super.showOutput(title, part);
        list().reveal(cells.current());
    }

    @Override
    public String text() {
        return cells.current().text();
    }

    @Override
    public void withStatement(BiConsumer<String, List<@Nullable Object>> use) {
        if (cells.current().isSql()) {
            super.withStatement(use);
        } else {
            workbench.tell("Go to a cell of SQL first.");
        }
    }

    @Override
    Supplier<String> content() {
        List<Cell> contents = cells.all().stream().map(NotebookCell::content).toList();
        return notebook.with(contents, connection())::text;
    }

    @Override
    void load(String content) {
        cancel();
        notebook = Notebook.parse(name(), content);
        Cells old = cells;
        cells = new Cells(this, notebook.cells());
        old.all().forEach(cell -> cell.reset(cell.content()));
        cellsChanged();
        focus();
    }

    @Override
    boolean isBlank() {
        return cells.all().stream().allMatch(cell -> cell.text().isBlank());
    }

    @Override
    public Optional<SharedTab> shared() {
        return Optional.of(new SharedCells(this));
    }
}
