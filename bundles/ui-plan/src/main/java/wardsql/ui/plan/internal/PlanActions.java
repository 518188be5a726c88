package wardsql.ui.plan.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.owner.Databases;
import wardsql.ui.Action;
import wardsql.ui.Editor;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.Part;
import wardsql.ui.Plans;
import wardsql.ui.Workbench;

/** Adds Explain to the Query menu. */
@Component
public final class PlanActions implements Extension, Plans {
    private static final int GROUP = 25;

    private final Databases databases;
    private final List<PlanView> views = new ArrayList<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable Editors editors;

    @Activate
    public PlanActions(@Reference Databases databases) {
        this.databases = databases;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(
                Action.of("plan.explain", Action.QUERY, GROUP, "Explain", () -> explain(workbench, false))
                        .withKeys("Mod+E")
                        .when(() -> editor().isPresent()),
                Action.of("plan.analyze", Action.QUERY, GROUP, "Explain and analyze", () -> explain(workbench, true))
                        .withKeys("Mod+Shift+E")
                        .when(() -> editor().isPresent()),
                onView("plan.cancel", "Cancel explain", PlanView::isRunning, PlanView::cancel),
                onView("plan.raw", "Toggle raw plan", PlanView::hasPlan, PlanView::toggleRaw));
    }

    private Action onView(String id, String title, Predicate<PlanView> applies, Consumer<PlanView> run) {
        Supplier<Optional<PlanView>> view = () -> views.stream()
                .filter(shown -> shown.control().getParent().isVisible())
                .filter(applies)
                .findFirst();
        return Action.of(id, Action.QUERY, GROUP, title, () -> view.get().ifPresent(run))
                .when(() -> view.get().isPresent());
    }

    private Optional<Editor> editor() {
        return Optional.ofNullable(editors).flatMap(Editors::active);
    }

    private void explain(Workbench workbench, boolean analyze) {
        editor().ifPresent(editor -> {
            String connection = editor.connection();
            if (connection.isEmpty()) {
                workbench.tell("Choose a connection for this tab first.");
                return;
            }
            editor.withStatement((sql, parameters) ->
                    editor.showOutput("Plan", of(connection, new PlanRequest(sql, parameters, analyze, List.of()))));
        });
    }

    @Override
    public Part of(String connection, PlanRequest request) {
        return (parent, workbench) -> {
            PlanView view = new PlanView(
                    parent, workbench, cancellation -> databases.readOnly(connection, cancellation), request);
            views.add(view);
            view.control().addListener(SWT.Dispose, event -> views.remove(view));
            return view.control();
        };
    }
}
