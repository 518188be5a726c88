package wardsql.ui.explorer.internal;

import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.ObjectId;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Page;
import wardsql.ui.Workbench;

/** The tab that shows an object's columns, keys, indexes and DDL. */
final class StructurePage implements Page {
    private final Services services;
    private final SavedConnection connection;
    private final ObjectId object;
    private @Nullable StructurePane pane;

    StructurePage(Services services, SavedConnection connection, ObjectId object) {
        this.services = services;
        this.connection = connection;
        this.object = object;
    }

    Services services() {
        return services;
    }

    SavedConnection connection() {
        return connection;
    }

    ObjectId object() {
        return object;
    }

    @Override
    public String id() {
        return "structure:" + connection.name() + ":" + object;
    }

    @Override
    public String title() {
        return object.name().name() + " (structure)";
    }

    @Override
    public Optional<String> colour() {
        return Optional.of(connection.profile().colour());
    }

    @Override
    public Optional<Set<String>> showsOnlyCatalogsOf() {
        return pane == null || pane.isHarmless() ? Optional.of(Set.of(connection.name())) : Optional.empty();
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        pane = new StructurePane(parent, workbench, this);
        return pane;
    }
}
