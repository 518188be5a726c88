package wardsql.ui.results.internal;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.ValueKind;
import wardsql.data.BoundSql;
import wardsql.data.Cell;
import wardsql.data.ChangeScript;
import wardsql.data.Origin;
import wardsql.data.Range;
import wardsql.data.Sheet;
import wardsql.ui.Editors;
import wardsql.ui.FormDialog;
import wardsql.ui.Results;
import wardsql.ui.Widgets;

/** What can be done to the rows of a result once its origin is known: changing them, and following their keys. */
final class Editing {
    private static final int LONGEST_IN_PLACE = 300;
    private static final int LONGEST_IN_TITLE = 12;

    final CellField field;
    private final ResultView view;
    private final Grid grid;
    private final Sheet sheet;
    private final Results.Source source;
    private @Nullable Origin origin;
    private String unknownBecause = "The table's keys are not known yet.";
    private boolean looking;
    private Runnable whenSettled = () -> {};

    Editing(ResultView view) {
        this.view = view;
        grid = view.grid;
        sheet = grid.sheet;
        source = view.result.source;
        field = new CellField(grid, view.workbench.theme());
    }

    /** Asks the catalog, unless that is done or under way. */
    void findOrigin() {
        if (origin == null && !looking && view.result.isFinished()) {
            looking = true;
            view.workbench.background(
                    view,
                    view.result::findOrigin,
                    found -> {
                        looking = false;
                        origin = found;
                        grid.linked = column -> found.link(column).isPresent();
                        settle();
                    },
                    failure -> {
                        looking = false;
                        unknownBecause = "The catalog could not be read. " + failure.getMessage();
                        settle();
                    });
        }
    }

    private void settle() {
        grid.sync();
        Runnable waiting = whenSettled;
        whenSettled = () -> {};
        waiting.run();
    }

    /** Whether {@link #readOnly} is more than a matter of waiting. */
    boolean isSettled() {
        return view.result.isFinished() && !looking;
    }

    /** Why rows cannot be changed, as a sentence; or empty. */
    String readOnly() {
        if (origin == null) {
            return unknownBecause;
        }
        return origin.readOnly().isEmpty() && !source.isPlainQuery()
                ? "The statement is not a plain query."
                : origin.readOnly();
    }

    /** For another thread. */
    Supplier<Origin> origin() {
        Origin known = origin;
        return () -> known == null ? view.result.findOrigin() : known;
    }

    private Origin writable() {
        if (origin == null || !readOnly().isEmpty()) {
            findOrigin();
            throw new Failure(ErrorCode.NOT_ALLOWED, "This result is read-only. " + readOnly());
        }
        return origin;
    }

    /** Edits the current cell in place if it fits there, and else opens it in a dialog. */
    void open() {
        int row = grid.row();
        int column = grid.column();
        findOrigin();
        if (!looking) {
            openNow();
            return;
        }
        // Whether it can be edited is not known yet.
        whenSettled = () -> {
            if (grid.isFocusControl() && grid.hasCells() && row == grid.row() && column == grid.column()) {
                openNow();
            }
        };
    }

    private void openNow() {
        Cell cell = sheet.get(grid.row(), grid.column());
        if (isEditable()
                && cell.length() <= LONGEST_IN_PLACE
                && cell.text().chars().noneMatch(Character::isISOControl)) {
            field.open("", setter());
        } else {
            view();
        }
    }

    void type(char first) {
        writable();
        if (isEditable()) {
            field.open(String.valueOf(first), setter());
        }
    }

    void view() {
        ValueDialog.open(
                view,
                sheet.columns().get(grid.column()),
                sheet.get(grid.row(), grid.column()),
                isEditable() ? Optional.of(typedInto(grid.row(), grid.column())) : Optional.empty());
    }

    private boolean isEditable() {
        return readOnly().isEmpty() && sheet.mark(grid.row(), grid.column()) != Sheet.Mark.DELETED;
    }

    private Consumer<String> setter() {
        Consumer<String> set = typedInto(grid.row(), grid.column());
        return text -> view.attempt(() -> {
            set.accept(text);
            return true;
        });
    }

    private Consumer<String> typedInto(int row, int column) {
        Cell before = sheet.get(row, column);
        ValueKind usual =
                before.hasValue() && sheet.mark(row, column) == Sheet.Mark.NONE ? before.kind() : sheet.kind(column);
        return text -> {
            sheet.checkRoom(1);
            sheet.set(row, column, Cell.typed(usual, text));
            grid.sync();
        };
    }

    /** Gives all the selected cells one value. */
    void fill(Cell value) {
        change(range -> {
            sheet.checkRoom(range.rows());
            range.rowNumbers().forEach(row -> range.columnNumbers().forEach(column -> sheet.set(row, column, value)));
        });
    }

    void addRow() {
        change(unused -> sheet.addRow());
        grid.moveTo(sheet.size() - 1, 0, false);
        view.focusGrid();
    }

    void deleteRows() {
        change(sheet::delete);
    }

    void revertRows() {
        change(sheet::revert);
    }

    private void change(Consumer<Range> change) {
        writable();
        change.accept(grid.selection());
        grid.sync();
    }

    void review() {
        ApplyDialog.open(view, new ChangeScript(sheet, writable()));
    }

    /** Drops the pending changes if the user agrees, and returns whether none is left. */
    boolean discard() {
        field.commit();
        if (sheet.changes() > 0
                && FormDialog.ask(
                                view.workbench,
                                "Discard changes",
                                "Changes to " + Widgets.count(sheet.changes(), "row")
                                        + " have not been applied. Discard them?",
                                "Discard")
                        == 0) {
            sheet.discard();
            grid.sync();
        }
        return sheet.changes() == 0;
    }

    boolean canFollow() {
        return grid.hasCells() && grid.linked.test(grid.column()) && view.result.service.editors != null;
    }

    void follow() {
        Origin known = origin;
        Editors editors = view.result.service.editors;
        if (known != null && editors != null) {
            known.link(grid.column()).ifPresent(link -> {
                BoundSql query = known.follow(link, sheet, grid.row());
                String values = link.columns().stream()
                        .map(column -> sheet.get(grid.row(), column).preview(LONGEST_IN_TITLE))
                        .collect(joining(", "));
                editors.open(source.connection(), link.title() + " " + values, query.sql())
                        .run(query.parameters());
            });
        }
    }
}
