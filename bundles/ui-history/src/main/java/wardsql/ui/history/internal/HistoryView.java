package wardsql.ui.history.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.ui.Action;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.View;
import wardsql.ui.Workbench;

/** Contributes the History view, and the actions on its selection. */
@Component(service = {View.class, Extension.class})
public final class HistoryView implements View, Extension {
    private static final int GROUP = 90;

    private final History history;
    private Optional<HistoryPanel> panel = Optional.empty();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable Editors editors;

    @Activate
    public HistoryView(@Reference History history) {
        this.history = history;
    }

    @Override
    public String id() {
        return "history";
    }

    @Override
    public String title() {
        return "History";
    }

    @Override
    public int order() {
        return 10;
    }

    @Override
    public String keys() {
        return "Mod+2";
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        HistoryPanel created = new HistoryPanel(
                parent, workbench, history, new EditorAccess(workbench, () -> Optional.ofNullable(editors)));
        panel = Optional.of(created);
        return created.control();
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(
                onSelection("history.reopen", "Reopen from history", (shown, entry) -> shown.reopen(entry)),
                onSelection("history.insert", "Insert from history", (shown, entry) -> shown.insert(entry)),
                onSelection("history.copy", "Copy from history", (shown, entry) -> shown.copy(entry)));
    }

    private Action onSelection(String id, String title, BiConsumer<HistoryPanel, Activity> use) {
        return Action.of(
                        id,
                        Action.QUERY,
                        GROUP,
                        title,
                        () -> panel.ifPresent(shown -> shown.selection().ifPresent(entry -> use.accept(shown, entry))))
                .when(() -> panel.flatMap(shown -> shown.selection()).isPresent());
    }
}
