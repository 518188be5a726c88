package wardsql.ui.workbench.internal;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.ui.Action;
import wardsql.ui.Preferences;
import wardsql.ui.Widgets;

/** All actions, with their menus and shortcuts. */
final class Actions {
    private static final List<String> MENUS = List.of(
            Action.FILE, Action.EDIT, Action.VIEW, Action.DATABASE, Action.QUERY, Action.RESULTS, Action.AGENTS);
    /** The key of the data that marks the sidebar. */
    static final String SIDEBAR = "wardsql.sidebar";

    /** Only their keys work in the sidebar, where Mod+Enter or Shift+Enter must not run the tab's SQL. */
    private static final Set<String> IN_SIDEBAR = Set.of(Action.FILE, Action.VIEW, Action.DATABASE, Action.AGENTS);

    private static final String KEYS = "keys.";
    private static final String UNASSIGNED = "none";

    private final Shell shell;
    private final Preferences preferences;
    private final Menu bar;
    private final Listeners<Actions> changes = new Listeners<>();
    private final Map<Object, List<Action>> byContributor = new LinkedHashMap<>();
    private @Nullable Map<Shortcut, List<Action>> byShortcut;

    Actions(Shell shell, Preferences preferences) {
        this.shell = shell;
        this.preferences = preferences;
        bar = new Menu(shell, SWT.BAR);
        shell.setMenuBar(bar);
        MENUS.forEach(this::addMenu);
        shell.getDisplay()
                .addFilter(
                        SWT.Traverse,
                        event -> pressed(event).ifPresent(action -> {
                            event.doit = false;
                            event.type = SWT.None;
                        }));
        shell.getDisplay()
                .addFilter(
                        SWT.KeyDown,
                        event -> pressed(event).ifPresent(action -> {
                            event.doit = false;
                            event.type = SWT.None;
                            action.run().run();
                        }));
    }

    static void runIfEnabled(Action action) {
        if (action.enabled().getAsBoolean()) {
            action.run().run();
        }
    }

    void put(Object contributor, List<Action> actions) {
        byContributor.compute(contributor, (unused, old) -> actions.isEmpty() ? null : List.copyOf(actions));
        byShortcut = null;
        Set<String> wanted = new LinkedHashSet<>(MENUS);
        byContributor.values().forEach(each -> each.forEach(action -> wanted.add(action.menu())));
        for (MenuItem item : bar.getItems()) {
            if (!wanted.remove((String) item.getData())) {
                item.dispose();
            }
        }
        wanted.forEach(this::addMenu);
        changes.tell(this);
    }

    Registration onChange(Runnable listener) {
        return changes.add(unused -> listener.run());
    }

    static boolean isInSidebar(Control control) {
        return Stream.iterate(control, Objects::nonNull, Control::getParent)
                .anyMatch(each -> each.getData(SIDEBAR) != null);
    }

    private void addMenu(String title) {
        MenuItem item = new MenuItem(bar, SWT.CASCADE);
        item.setText("&" + Widgets.plain(title));
        item.setData(title);
        Menu menu = new Menu(item);
        item.setMenu(menu);
        Widgets.refilled(menu, shown -> fill(shown, title));
    }

    /** In the order of the menus. */
    List<Action> all() {
        return byContributor.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(
                                (Action action) -> Math.floorMod(MENUS.indexOf(action.menu()), MENUS.size() + 1))
                        .thenComparingInt(Action::group))
                .toList();
    }

    Optional<Action> find(String id) {
        return all().stream().filter(action -> action.id().equals(id)).findFirst();
    }

    void fill(Menu menu, String title) {
        Action last = null;
        for (Action action : all()) {
            if (action.menu().equals(title)) {
                if (last == null ? menu.getItemCount() > 0 : last.group() != action.group()) {
                    // GTK's dark theme draws it black on nearly black. Other platforms ignore the key.
                    new MenuItem(menu, SWT.SEPARATOR)
                            .setData(
                                    "org.eclipse.swt.internal.gtk.css",
                                    "separator { background-color: alpha(gray, 0.35); }");
                }
                String keys = shortcut(action).shown();
                Widgets.menuItem(menu, action.title() + (keys.isEmpty() ? "" : "\t" + keys), () -> runIfEnabled(action))
                        .setEnabled(action.enabled().getAsBoolean());
                last = action;
            }
        }
    }

    Shortcut shortcut(Action action) {
        return Shortcut.parse(preferences.get(KEYS + action.id(), action.keys()));
    }

    String titleWithKeys(Action action) {
        String keys = shortcut(action).shown();
        return keys.isEmpty() ? action.title() : action.title() + " (" + keys + ")";
    }

    /** Gives an action a shortcut, and returns the actions that lose it. */
    List<Action> assign(Action action, Shortcut shortcut) {
        boolean isDefault = shortcut.equals(Shortcut.parse(action.keys()));
        List<Action> losers = shortcut.equals(Shortcut.NONE)
                ? List.of()
                : all().stream()
                        .filter(other -> !other.id().equals(action.id())
                                && shortcut(other).equals(shortcut))
                        .filter(other -> !(isDefault && other.keys().equals(action.keys())))
                        .toList();
        losers.forEach(other -> preferences.put(KEYS + other.id(), UNASSIGNED));
        preferences.put(
                KEYS + action.id(), isDefault ? "" : shortcut.equals(Shortcut.NONE) ? UNASSIGNED : shortcut.stored());
        byShortcut = null;
        return losers;
    }

    void restoreShortcuts() {
        all().forEach(action -> preferences.put(KEYS + action.id(), ""));
        byShortcut = null;
    }

    private Optional<Action> pressed(Event event) {
        Shortcut shortcut = Shortcut.of(event.stateMask, event.keyCode);
        if (shortcut.equals(Shortcut.NONE)
                || !(event.widget instanceof Control control)
                || !control.getShell().equals(shell)) {
            return Optional.empty();
        }
        if (byShortcut == null) {
            byShortcut = all().stream().collect(groupingBy(this::shortcut));
        }
        return byShortcut.getOrDefault(shortcut, List.of()).stream()
                .filter(action -> IN_SIDEBAR.contains(action.menu()) || !isInSidebar(control))
                .filter(action -> action.enabled().getAsBoolean())
                .findFirst();
    }
}
