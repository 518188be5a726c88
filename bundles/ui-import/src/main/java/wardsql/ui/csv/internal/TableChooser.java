package wardsql.ui.csv.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.Cancellation;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Selected;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The connection and the table that take the rows, as a row of a grid of two columns. */
final class TableChooser {
    /** A native list is slow beyond this. Any table's name can be typed. */
    private static final int MOST_LISTED = 500;

    private final Workbench workbench;
    private final Databases databases;
    private final Notice notice;
    private final Combo connection;
    private final Combo table;
    private final Cancellation listing = new Cancellation();
    private List<SavedConnection> saved = List.of();

    private record Tables(List<String> listed, Optional<String> selected) {}

    TableChooser(Composite parent, Workbench workbench, Databases databases, Notice notice, Runnable changed) {
        this.workbench = workbench;
        this.databases = databases;
        this.notice = notice;
        Widgets widgets = new Widgets(workbench.theme());
        widgets.label(parent, "Connection", Role.TEXT);
        Composite row = Layouts.box(parent, 3, 0, Layouts.GAP);
        connection = OptionsForm.combo(row, "Connection", SWT.READ_ONLY);
        widgets.label(row, "Table", Role.TEXT);
        table = OptionsForm.combo(row, "Table", SWT.NONE);
        connection.addListener(SWT.Selection, event -> {
            listTables(Optional.empty());
            changed.run();
        });
        table.addListener(SWT.Modify, event -> changed.run());
        table.addListener(SWT.Dispose, event -> listing.cancel());
    }

    void start(Connections connections) {
        Optional<Selected> selection = workbench.selection();
        workbench.background(
                table,
                connections::list,
                all -> {
                    saved = all;
                    connection.setItems(all.stream()
                            .map(each -> each.name() + "  (" + each.profile().name() + ")")
                            .toArray(String[]::new));
                    if (all.isEmpty()) {
                        notice.info("There is no connection yet. Add one first.");
                        return;
                    }
                    int selected = all.stream()
                            .map(SavedConnection::name)
                            .toList()
                            .indexOf(selection.map(Selected::connection).orElse(""));
                    // Choosing one would connect to it, and might put rows where the user did not look.
                    if (selected < 0) {
                        connection.setFocus();
                        return;
                    }
                    connection.select(selected);
                    listTables(selection
                            .flatMap(Selected::object)
                            .filter(object -> object.kind().equals(Kinds.TABLE)));
                },
                notice::failure);
    }

    private void listTables(Optional<CatalogObject> selected) {
        String name = connection();
        table.removeAll();
        workbench.background(
                table,
                () -> databases
                        .readOnly(name, listing)
                        .withCatalog(catalog -> new Tables(
                                catalog.objects(Scope.ALL.ofKinds(Set.of(Kinds.TABLE))).stream()
                                        .filter(object -> !object.isPartition())
                                        .limit(MOST_LISTED)
                                        .map(object -> catalog.reference(object.name()))
                                        .toList(),
                                selected.map(object -> catalog.reference(object.name())))),
                tables -> {
                    if (name.equals(connection())) {
                        tables.listed().forEach(table::add);
                        tables.selected().filter(reference -> table().isEmpty()).ifPresent(table::setText);
                    }
                },
                failure -> {
                    if (name.equals(connection())) {
                        notice.failure(failure);
                    }
                });
    }

    /** Empty if there is none. */
    String connection() {
        return connection.getSelectionIndex() < 0
                ? ""
                : saved.get(connection.getSelectionIndex()).name();
    }

    String table() {
        return table.getText().strip();
    }
}
