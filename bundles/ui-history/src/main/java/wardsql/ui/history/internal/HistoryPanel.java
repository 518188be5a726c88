package wardsql.ui.history.internal;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.ErrorCode;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.ui.Icon;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Times;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.history.internal.HistoryFilter.Author;

/** The statements of the user and of agents, newest first, as they happen. */
final class HistoryPanel {
    private final Workbench workbench;
    private final History history;
    private final EditorAccess editors;
    private final SearchPanel<Activity> panel;
    private final Map<Author, ToolButton> authors = new EnumMap<>(Author.class);
    private final ToolButton failures;
    private final Reloader<HistorySearch.Matches> reloader;
    private volatile HistorySearch search;

    HistoryPanel(Composite parent, Workbench workbench, History history, EditorAccess editors) {
        this.workbench = workbench;
        this.history = history;
        this.editors = editors;
        search = new HistorySearch(history, HistoryFilter.ALL);
        panel = new SearchPanel<>(parent, workbench.theme(), "history", HistoryPanel::card, Newest::identity);
        authors.put(
                Author.OWNER,
                panel.button(workbench.theme(), Icon.PERSON, "Mine", "Only my statements", () -> toggle(Author.OWNER)));
        authors.put(
                Author.AGENTS,
                panel.button(
                        workbench.theme(),
                        Icon.AGENT,
                        "Agents",
                        "Only agents' statements",
                        () -> toggle(Author.AGENTS)));
        failures = panel.button(
                workbench.theme(),
                Icon.WARNING,
                "Failed",
                "Only statements that failed or were refused",
                () -> filter(search.filter().author(), !search.filter().onlyFailed()));
        reloader = new Reloader<>(workbench, panel, () -> search.matches(), this::show, failure -> {
            if (failure.code() != ErrorCode.CANCELLED) {
                panel.showFailure(failure);
            }
        });
        reloader.follow(reload -> history.onRecord(entry -> {
            if (search.offer(entry)) {
                reload.run();
            }
        }));
        panel.addListener(SWT.Dispose, event -> search.abandon());
        panel.search.addListener(
                SWT.Modify,
                event -> filter(search.filter().author(), search.filter().onlyFailed()));
        panel.list.onClick(1, this::reopen);
        panel.list.onKey(SWT.CR, this::reopen);
        panel.list.onKey(SWT.SHIFT | SWT.CR, this::insert);
        panel.list.onKey(SWT.MOD1 | 'c', this::copy);
        Widgets.contextMenu(
                panel.list,
                menu -> selection().ifPresent(entry -> {
                    Widgets.menuItem(menu, "Open in a new tab", () -> reopen(entry));
                    Widgets.menuItem(menu, "Insert at the caret", () -> insert(entry));
                    Widgets.menuItem(menu, "Copy SQL", () -> copy(entry));
                }));
    }

    Control control() {
        return panel;
    }

    Optional<Activity> selection() {
        return panel.selection();
    }

    void reopen(Activity entry) {
        editors.open(entry.connection().orElse(""), "", handOver(entry));
    }

    void insert(Activity entry) {
        editors.insert(handOver(entry));
    }

    void copy(Activity entry) {
        Widgets.copy(panel, handOver(entry));
        workbench.tell("Copied the statement.");
    }

    /** Warns of what the log has changed, since running that as it stands would store the stars. */
    private String handOver(Activity entry) {
        String sql = entry.sql().orElse("");
        if (sql.contains("'***'") || sql.contains("://***@")) {
            panel.notice.warning(
                    "The log keeps *** in place of whatever may be a password. Put the values back before you run this.");
        } else if (sql.endsWith("…")) {
            panel.notice.warning("The log keeps only the start of this statement. Do not run it as it is.");
        } else {
            panel.notice.clear();
        }
        return sql;
    }

    private void toggle(Author author) {
        filter(
                search.filter().author() == author ? Author.ANYONE : author,
                search.filter().onlyFailed());
    }

    private void filter(Author author, boolean onlyFailed) {
        authors.forEach((each, button) -> button.setPressed(each == author));
        failures.setPressed(onlyFailed);
        search.abandon();
        search = new HistorySearch(history, new HistoryFilter(Words.of(panel.search.getText()), author, onlyFailed));
        panel.notice.clear();
        panel.setFooter("Searching…");
        reloader.request();
    }

    private void show(HistorySearch.Matches matches) {
        if (!matches.search().equals(search)) {
            return;
        }
        panel.show(
                matches.entries(),
                search.filter().equals(HistoryFilter.ALL)
                        ? "Nothing has been run yet. Run a query or connect an agent, and each statement appears here."
                        : "No statement matches. Try fewer words, or switch a filter off.");
        String count = Widgets.count(matches.entries().size(), "statement");
        panel.setFooter((matches.more() ? "The newest " + count + ". Search to find older ones." : count)
                + (matches.unreadable() == 0
                        ? ""
                        : "\n" + Widgets.count(matches.unreadable(), "line") + " of the log could not be read."));
    }

    private static Card card(Activity entry) {
        boolean failed = HistoryFilter.hasFailed(entry);
        String rows = Widgets.count(entry.rows(), "row");
        String took = " · " + Widgets.elapsed(entry.elapsed());
        String outcome =
                switch (entry.outcome()) {
                    case Activity.OK -> rows + took;
                    case Activity.RUNNING -> "running…";
                    case Activity.UNCOMMITTED -> rows + " in a transaction" + took;
                    case Activity.PARTIAL -> "failed, partly applied" + took;
                    case Activity.UNKNOWN -> "unknown whether applied";
                    default -> entry.outcome().replace('_', ' ') + took;
                };
        return new Card(
                entry.isOwners() ? Icon.PERSON : Icon.AGENT,
                entry.isOwners() ? Role.MUTED : Role.ACCENT,
                entry.isOwners() ? "You" : entry.agent(),
                entry.connection().orElse(""),
                Times.brief(entry.time()),
                entry.sql().orElse(""),
                outcome,
                failed);
    }
}
