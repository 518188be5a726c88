package wardsql.ui.results.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.data.MemoryBudget;
import wardsql.ui.Action;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.Results;
import wardsql.ui.Workbench;

/** Starts results, and offers the actions on the one that is showing. */
@Component(service = {Results.class, Extension.class})
public final class ResultsService implements Results, Extension {
    final Databases databases;
    final Connections connections;
    final MemoryBudget budget = MemoryBudget.thirdOfHeap();
    final List<ResultView> views = new ArrayList<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable Editors editors;

    /** Left by a result that is being refreshed, for the one that replaces it. */
    @Nullable
    Place handedOver;

    @Activate
    public ResultsService(@Reference Databases databases, @Reference Connections connections) {
        this.connections = connections;
        this.databases = databases;
    }

    @Override
    public Result start(Results.Source source) {
        return new StreamedResult(this, source);
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return new ResultActions(this::showing).all();
    }

    private Optional<ResultView> showing() {
        return views.stream()
                .filter(ResultView::isVisible)
                .filter(ResultsService::isCurrent)
                .findFirst();
    }

    static boolean isCurrent(@Nullable Control control) {
        return control == null
                || (control.getData(IS_CURRENT) instanceof BooleanSupplier current
                        ? current.getAsBoolean()
                        : isCurrent(control.getParent()));
    }
}
