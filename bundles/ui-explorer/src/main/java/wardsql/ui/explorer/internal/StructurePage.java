package wardsql.ui.explorer.internal;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.catalog.ObjectId;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Page;
import wardsql.ui.Workbench;

/** The tab that shows an object's columns, keys, indexes and DDL. */
record StructurePage(Services services, SavedConnection connection, ObjectId object) implements Page {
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
    public Control create(Composite parent, Workbench workbench) {
        return new StructurePane(parent, workbench, this);
    }
}
