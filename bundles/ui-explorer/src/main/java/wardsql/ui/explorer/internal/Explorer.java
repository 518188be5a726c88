package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.Registration;
import wardsql.api.catalog.ObjectId;
import wardsql.api.owner.ConnectionFolders;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Action;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.Page;
import wardsql.ui.Structures;
import wardsql.ui.View;
import wardsql.ui.Workbench;

/** Contributes the view of connections, and the actions on them. */
@Component
public final class Explorer implements View, Extension, Structures {
    static final String ID = "explorer";

    private final Services services;
    private volatile @Nullable ExplorerPane pane;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable Editors editors;

    private volatile @Nullable Plugins plugins;
    private Registration pluginChanges = () -> {};

    @Activate
    public Explorer(
            @Reference Connections connections,
            @Reference Databases databases,
            @Reference Profiles profiles,
            @Reference Notes notes) {
        services = new Services(
                connections,
                databases,
                profiles,
                new ConnectionFolders(notes),
                () -> Optional.ofNullable(plugins),
                () -> Optional.ofNullable(editors));
    }

    /** The sample comes and goes with its engine's plugin. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    synchronized void setPlugins(Plugins manager) {
        pluginChanges.close();
        plugins = manager;
        pluginChanges = manager.onChange(this::reload);
        reload();
    }

    synchronized void unsetPlugins(Plugins manager) {
        if (manager.equals(plugins)) {
            pluginChanges.close();
            plugins = null;
        }
    }

    private void reload() {
        pane().ifPresent(ExplorerPane::reload);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Connections";
    }

    @Override
    public int order() {
        return 0;
    }

    @Override
    public String keys() {
        return "Mod+1";
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        ExplorerPane created = new ExplorerPane(parent, workbench, services);
        pane = created;
        return created;
    }

    @Override
    public Optional<Set<String>> showsOnlyCatalogsOf() {
        return pane().flatMap(ExplorerPane::showsOnlyCatalogsOf);
    }

    @Override
    public Page of(SavedConnection connection, ObjectId object) {
        return new StructurePage(services, connection, object);
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        FolderActions folders = new FolderActions(workbench, services.folders(), this::pane);
        Action filter = Action.of("explorer.filter", Action.VIEW, 15, "Find a table or connection", () -> {
                    workbench.showView(ID);
                    pane().ifPresent(ExplorerPane::focusFilter);
                })
                .withKeys("Mod+P");
        return Stream.of(
                        new ObjectActions(workbench, services, this::pane).all(),
                        new ConnectionActions(workbench, services, folders).all(),
                        folders.all(),
                        List.of(filter))
                .flatMap(List::stream)
                .toList();
    }

    private Optional<ExplorerPane> pane() {
        return Optional.ofNullable(pane).filter(shown -> !shown.isDisposed());
    }
}
