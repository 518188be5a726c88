package wardsql.ui.results.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wardsql.api.rows.ValueKind;
import wardsql.data.Cell;
import wardsql.data.CopyFormat;
import wardsql.ui.Action;

/** The Results menu. Keys that other controls need too, such as that for Copy, are the grid's own: see {@link GridKeys}. */
final class ResultActions {
    static final String PREFIX = "results.";

    private final Supplier<Optional<ResultView>> showing;

    ResultActions(Supplier<Optional<ResultView>> showing) {
        this.showing = showing;
    }

    List<Action> all() {
        Predicate<ResultView> any = view -> true;
        Predicate<ResultView> cells = view -> view.grid.hasCells() && !view.isCharting();
        Predicate<ResultView> changed = view -> view.grid.sheet.changes() > 0;
        return List.of(
                action(0, "view", "View value", cells, view -> view.editing.view()),
                action(
                                0,
                                "follow",
                                "Follow foreign key",
                                cells.and(view -> view.editing.canFollow()),
                                view -> view.editing.follow())
                        .withKeys("F12"),
                action(1, "copy", "Copy as TSV", cells, view -> view.copy(CopyFormat.TSV)),
                action(
                        1,
                        "copyWithHeader",
                        "Copy as TSV with header",
                        cells,
                        view -> view.copy(CopyFormat.TSV_WITH_HEADER)),
                action(1, "copyMarkdown", "Copy as Markdown", cells, view -> view.copy(CopyFormat.MARKDOWN)),
                action(1, "copyJson", "Copy as JSON", cells, view -> view.copy(CopyFormat.JSON)),
                action(1, "copyInsert", "Copy as INSERT", cells, view -> view.copy(CopyFormat.INSERT)),
                action(2, "edit", "Edit cell", cells, view -> view.editing.open()),
                action(2, "setNull", "Set to NULL", cells, view -> view.editing.fill(Cell.NULL)),
                action(
                        2,
                        "setEmpty",
                        "Set to empty text",
                        cells,
                        view -> view.editing.fill(Cell.of(ValueKind.TEXT, ""))),
                action(2, "addRow", "Add row", any, view -> view.editing.addRow()),
                action(2, "deleteRows", "Delete rows", cells, view -> view.editing.deleteRows()),
                action(
                                3,
                                "apply",
                                "Apply changes…",
                                changed.or(view -> view.editing.field.isOpen()),
                                view -> view.editing.review())
                        .withKeys("Mod+Alt+S"),
                action(3, "revertRows", "Revert selected rows", cells.and(changed), view -> view.editing.revertRows()),
                action(3, "discard", "Discard changes", changed, view -> view.editing.discard()),
                action(4, "sort", "Sort by this column", cells, view -> view.arranger.sortBy(view.grid.column())),
                action(4, "filter", "Filter rows", any, view -> view.bar.focusFilter())
                        .withKeys("Mod+Alt+F"),
                action(4, "focus", "Go to the grid", any, view -> view.focusGrid())
                        .withKeys("Mod+Alt+G"),
                action(
                                5,
                                "refresh",
                                "Refresh result",
                                view -> view.result.isFinished() && view.result.source.isPlainQuery(),
                                view -> view.refresh())
                        .withKeys("Mod+R"),
                action(
                        5,
                        "chart",
                        "Show or hide chart",
                        view -> view.grid.geometry.columns() > 0,
                        view -> view.showChart(!view.isCharting())),
                action(5, "export", "Export result…", view -> view.isSteady(), view -> new ExportDialog(view).open())
                        .withKeys("Mod+Alt+E"));
    }

    private Action action(int group, String id, String title, Predicate<ResultView> enabled, Consumer<ResultView> run) {
        return Action.of(
                        PREFIX + id,
                        Action.RESULTS,
                        group,
                        title,
                        () -> showing.get().ifPresent(view -> {
                            view.editing.field.commit();
                            view.attempt(() -> {
                                if (enabled.test(view)) {
                                    run.accept(view);
                                }
                                return true;
                            });
                        }))
                .when(() -> showing.get().filter(enabled).isPresent());
    }
}
