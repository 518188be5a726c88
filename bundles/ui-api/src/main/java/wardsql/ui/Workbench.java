package wardsql.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.owner.Requester;

/** The open window, as contributions see it. Use it on the UI thread, except where a method says otherwise. */
public interface Workbench {
    Shell shell();

    Theme theme();

    Preferences preferences();

    /** The person at the window, for changes that need the owner. Any thread. */
    Requester owner();

    /** A path as the user typed it, with a leading {@code ~} taken as a shell takes it. */
    default String expandHome(String path) {
        if (!path.matches("(?s)~([/\\\\].*)?")) {
            return path;
        }
        return owner().variables().get("HOME").filter(home -> !home.isEmpty()).orElse(System.getProperty("user.home"))
                + path.substring(1);
    }

    /** Runs work on another thread, and hands its outcome to the UI thread unless the widget is gone by then. */
    <T> void background(Widget alive, Supplier<T> work, Consumer<T> done, Consumer<Failure> failed);

    /** The same, with a failure {@linkplain #report reported} at the top of the window. */
    default <T> void background(Widget alive, Supplier<T> work, Consumer<T> done) {
        background(alive, work, done, this::report);
    }

    /** Runs work on the UI thread later, unless the widget is gone by then. Any thread. */
    void ui(Widget alive, Runnable work);

    /** Opens a page in a tab, or goes to the open one that has its id. */
    void open(Page page);

    /** Sees to it that a page has a tab and its controls. The tab in front and the focus stay, unless it is the only one. */
    void openBehind(Page page);

    /** The view that is on show at the side, if any. */
    Optional<View> activeView();

    /** What holds the views and the pages, without the menus and the status bar. */
    Control workArea();

    /** In the order of their tabs. */
    List<Page> pages();

    Optional<Page> activePage();

    /** Has the page's tab show its present title and colour. */
    void retitle(Page page);

    /** What the actions of the {@linkplain Action#DATABASE Database menu} apply to. */
    Optional<Selected> selection();

    void select(Selected selected);

    /** Leaves nothing selected, as when what was selected is gone. */
    void deselect();

    /** Offers choices in a list like the command palette, with each one's {@linkplain Action#menu menu} as its remark. */
    void choose(String hint, List<Action> choices);

    /** Runs the action with this id, if there is one and it is enabled. */
    void run(String action);

    /** An action's title with its present shortcut, for a tooltip. */
    String describe(String action);

    /** Adds the actions of one {@linkplain Action#menu menu} to a context menu. Call it each time that is shown. */
    void fill(Menu popup, String menu);

    void showView(String id);

    void openSettings(String page);

    /** Adds a hidden strip at the top of the window, for a notice that stays. The caller fills, shows and disposes of it. */
    Composite newNoticeBar();

    /**
     * Adds a pane at the right, in place of an earlier one. It is no part of the {@link #workArea}. The caller fills and
     * disposes of it, and asks for a layout after showing or hiding it.
     */
    Composite newSidebar();

    /** Tells of what happens to the tabs, on the UI thread. */
    Registration onPageEvent(Consumer<PageEvent> listener);

    void announce(PageEvent event);

    /** All that there are now, in the order of the menus. */
    List<Action> actions();

    /** Asks an extension for its actions again. */
    void updateActions(Extension extension);

    /** Tells when actions have come or gone, on the UI thread. */
    Registration onActionsChange(Runnable listener);

    /** Says something briefly in the status bar. */
    void tell(String message);

    /** Shows a failure at the top of the window. Prefer a {@link Notice} beside the cause. */
    void report(Failure failure);
}
