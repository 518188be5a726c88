package wardsql.ui.history.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Snippets;
import wardsql.api.owner.Snippets.Snippet;
import wardsql.ui.Action;
import wardsql.ui.Editor;
import wardsql.ui.Editors;
import wardsql.ui.Extension;
import wardsql.ui.View;
import wardsql.ui.Workbench;

/** Contributes the Snippets view and menu. */
@Component(service = {View.class, Extension.class})
public final class SnippetsView implements View, Extension {
    static final String MENU = "Snippets";
    static final String SAVE = "snippet.save";
    static final String OPEN = "snippet.open";
    static final String INSERT = "snippet.insert";
    static final String RENAME = "snippet.rename";
    static final String DELETE = "snippet.delete";

    private final Snippets snippets;
    private Optional<SnippetsPanel> panel = Optional.empty();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable Editors editors;

    @Activate
    public SnippetsView(@Reference Notes notes) {
        snippets = new Snippets(notes);
    }

    @Override
    public String id() {
        return "snippets";
    }

    @Override
    public String title() {
        return "Snippets";
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public String keys() {
        return "Mod+3";
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        SnippetsPanel created = new SnippetsPanel(parent, workbench, snippets);
        panel = Optional.of(created);
        return created.control();
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        EditorAccess access = new EditorAccess(workbench, () -> Optional.ofNullable(editors));
        SnippetDialogs dialogs = new SnippetDialogs(workbench, snippets);
        return List.of(
                Action.of(
                        SAVE,
                        MENU,
                        10,
                        "Save as snippet…",
                        () -> dialogs.save(
                                access.active()
                                        .map(SnippetsView::selectionOrAll)
                                        .orElse(""),
                                access.active().map(Editor::connection).orElse(""))),
                onSelection(
                        OPEN,
                        20,
                        "Open snippet",
                        snippet -> access.open(snippet.id().connection(), snippet.name(), snippet.sql())),
                onSelection(INSERT, 20, "Insert snippet", snippet -> access.insert(snippet.sql())),
                onSelection(RENAME, 30, "Rename snippet…", dialogs::rename),
                onSelection(DELETE, 30, "Delete snippet…", dialogs::delete));
    }

    private static String selectionOrAll(Editor editor) {
        return editor.selectedText().isBlank() ? editor.text() : editor.selectedText();
    }

    private Action onSelection(String id, int group, String title, Consumer<Snippet> use) {
        return Action.of(id, MENU, group, title, () -> selection().ifPresent(use))
                .when(() -> selection().isPresent());
    }

    private Optional<Snippet> selection() {
        return panel.flatMap(shown -> shown.selection());
    }
}
