package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wardsql.api.Cancellation;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectName;
import wardsql.ui.Action;
import wardsql.ui.Selected;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The actions that look into the selected connection or object. */
record ObjectActions(Workbench workbench, Services services, Supplier<Optional<ExplorerPane>> pane) {
    static final String OPEN_DATA = "explorer.data";
    static final String STRUCTURE = "explorer.structure";
    static final String COPY_NAME = "explorer.copy";
    static final String REFRESH = "explorer.refresh";

    /** A double click must be harmless on a table of any size. */
    private static final int FIRST_ROWS = 1000;

    List<Action> all() {
        return List.of(
                action(
                        OPEN_DATA,
                        10,
                        "Open data",
                        selected -> hasEditors()
                                && selected.object()
                                        .filter(CatalogObject::hasColumns)
                                        .isPresent(),
                        this::openData),
                action(
                                STRUCTURE,
                                10,
                                "Structure and DDL",
                                selected -> selected.object().isPresent(),
                                this::openStructure)
                        .withKeys("Mod+I"),
                action(
                        "explorer.query",
                        10,
                        "New query on this connection",
                        selected -> hasEditors(),
                        selected -> services.editors()
                                .get()
                                .ifPresent(editors -> editors.open(selected.connection(), "", ""))),
                action(COPY_NAME, 20, "Copy name", selected -> true, this::copyName),
                action(
                        REFRESH,
                        20,
                        "Refresh objects",
                        selected -> true,
                        selected -> pane.get().ifPresent(shown -> shown.refresh(selected.connection()))));
    }

    private Action action(String id, int group, String title, Predicate<Selected> applies, Consumer<Selected> run) {
        return Action.of(
                        id,
                        Action.DATABASE,
                        group,
                        title,
                        () -> workbench.selection().ifPresent(run))
                .when(() -> workbench.selection().filter(applies).isPresent());
    }

    private boolean hasEditors() {
        return services.editors().get().isPresent();
    }

    private void openData(Selected selected) {
        ObjectName table = selected.object().orElseThrow().name();
        ask(
                selected,
                catalog -> catalog.firstRows(table, FIRST_ROWS),
                sql -> services.editors()
                        .get()
                        .ifPresent(editors -> editors.open(selected.connection(), table.name(), sql)
                                .run(List.of())));
    }

    private void openStructure(Selected selected) {
        workbench.background(
                workbench.shell(),
                () -> services.saved(selected.connection()),
                saved -> workbench.open(new StructurePage(
                        services, saved, selected.object().orElseThrow().id())));
    }

    /** Names are copied as SQL would have them, ready to paste. */
    private void copyName(Selected selected) {
        Optional<Row> part = pane.get()
                .flatMap(ExplorerPane::selectedRow)
                .filter(row -> row.selected().equals(Optional.of(selected))
                        && (row.isColumn() || row.kind() == Row.Kind.SCHEMA));
        if (part.isPresent()) {
            ask(selected, catalog -> catalog.written(part.get().label()), this::copy);
        } else {
            selected.object()
                    .ifPresentOrElse(
                            object -> ask(selected, catalog -> catalog.reference(object.name()), this::copy),
                            () -> copy(selected.connection()));
        }
    }

    private void copy(String name) {
        Widgets.copy(workbench.shell(), name);
        workbench.tell("Copied " + name);
    }

    private void ask(Selected selected, Function<Catalog, String> question, Consumer<String> done) {
        workbench.background(
                workbench.shell(),
                () -> services.databases()
                        .readOnly(selected.connection(), new Cancellation())
                        .withCatalog(question),
                done);
    }
}
