package wardsql.ui;

import java.util.List;

/** A service that adds actions to the window, or takes part in its life. Called on the UI thread. */
public interface Extension {
    /** Called before {@link #start}, and on {@link Workbench#updateActions}. */
    default List<Action> actions(Workbench workbench) {
        return List.of();
    }

    default void start(Workbench workbench) {}

    /** The window is closing, or this service is going. */
    default void stop() {}
}
