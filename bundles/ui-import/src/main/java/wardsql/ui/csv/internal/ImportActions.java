package wardsql.ui.csv.internal;

import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Workbench;

/** Adds Import CSV to the Database menu. */
@Component
public final class ImportActions implements Extension {
    private static final int GROUP = 25;

    private final Databases databases;
    private final Connections connections;

    @Activate
    public ImportActions(@Reference Databases databases, @Reference Connections connections) {
        this.databases = databases;
        this.connections = connections;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(Action.of(
                "import.csv",
                Action.DATABASE,
                GROUP,
                "Import CSV…",
                () -> new ImportDialog(workbench, databases, connections).open()));
    }
}
