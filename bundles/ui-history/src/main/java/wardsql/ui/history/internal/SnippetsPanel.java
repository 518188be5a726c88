package wardsql.ui.history.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.owner.Snippets;
import wardsql.api.owner.Snippets.Snippet;
import wardsql.ui.Icon;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The saved queries, by name. Its keys and buttons run the actions of {@link SnippetsView}. */
final class SnippetsPanel {
    private final SearchPanel<Snippet> panel;
    private volatile Words words = Words.of("");

    SnippetsPanel(Composite parent, Workbench workbench, Snippets snippets) {
        panel = new SearchPanel<>(
                parent,
                workbench.theme(),
                "snippets",
                snippet -> new Card(
                        Icon.CODE, Role.TEXT, snippet.name(), snippet.id().connection(), "", snippet.sql(), "", false),
                Snippet::id);
        panel.button(
                workbench.theme(),
                Icon.ADD,
                "Save from the editor",
                workbench.describe(SnippetsView.SAVE),
                () -> workbench.run(SnippetsView.SAVE));
        Reloader<List<Snippet>> reloader = new Reloader<>(
                workbench,
                panel,
                () -> snippets.all().stream()
                        .filter(snippet ->
                                words.areIn(snippet.name(), snippet.id().connection(), snippet.sql()))
                        .toList(),
                this::show,
                panel::showFailure);
        reloader.follow(snippets::onChange);
        panel.search.addListener(SWT.Modify, event -> {
            words = Words.of(panel.search.getText());
            reloader.request();
        });
        panel.list.onClick(2, snippet -> workbench.run(SnippetsView.OPEN));
        panel.list.onKey(SWT.CR, snippet -> workbench.run(SnippetsView.OPEN));
        panel.list.onKey(SWT.SHIFT | SWT.CR, snippet -> workbench.run(SnippetsView.INSERT));
        panel.list.onKey(SWT.F2, snippet -> workbench.run(SnippetsView.RENAME));
        panel.list.onKey(SWT.DEL, snippet -> workbench.run(SnippetsView.DELETE));
        Widgets.contextMenu(panel.list, menu -> workbench.fill(menu, SnippetsView.MENU));
    }

    Control control() {
        return panel;
    }

    Optional<Snippet> selection() {
        return panel.selection();
    }

    private void show(List<Snippet> found) {
        panel.notice.clear();
        panel.show(
                found,
                words.lowerCase().isEmpty()
                        ? "No snippets yet. Write a query that you will want again, and save it from the editor."
                        : "No snippet matches. Try fewer words.");
        panel.setFooter(Widgets.count(found.size(), "snippet"));
    }
}
