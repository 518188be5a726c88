package wardsql.ui;

import java.util.function.BooleanSupplier;

/**
 * Something that the user can do from a menu, the command palette or a shortcut. Its functions run on the UI thread.
 *
 * @param id such as {@code editor.run}
 * @param menu one of the constants here, or the title of a new menu
 * @param group orders a menu, with a line between groups
 * @param keys the default shortcut, such as {@code Mod+Shift+F}, {@code Alt+Enter} or {@code F5}; or empty. Mod is
 *     Command on macOS and Ctrl elsewhere. Actions that are never enabled together may share one.
 */
public record Action(
        String id, String menu, int group, String title, String keys, BooleanSupplier enabled, Runnable run) {
    public static final String FILE = "File";
    public static final String EDIT = "Edit";
    public static final String VIEW = "View";
    /** Actions on {@link Workbench#selection}, which are also the explorer's context menu. */
    public static final String DATABASE = "Database";

    public static final String QUERY = "Query";
    public static final String RESULTS = "Results";
    public static final String AGENTS = "Agents";

    /** One that is always enabled, with no shortcut. */
    public static Action of(String id, String menu, int group, String title, Runnable run) {
        return new Action(id, menu, group, title, "", () -> true, run);
    }

    public Action withKeys(String shortcut) {
        return new Action(id, menu, group, title, shortcut, enabled, run);
    }

    public Action when(BooleanSupplier condition) {
        return new Action(id, menu, group, title, keys, condition, run);
    }
}
