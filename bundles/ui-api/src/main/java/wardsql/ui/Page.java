package wardsql.ui;

import java.util.Optional;

/** A tab in the middle of the window. It is created when it is first shown. Called on the UI thread. */
public interface Page extends Part {
    String id();

    String title();

    /** As {@code #rrggbb}, usually that of its connection's profile. */
    default Optional<String> colour() {
        return Optional.empty();
    }

    /**
     * Asks the user, if closing would lose something.
     *
     * @param withWindow whether the whole window is closing
     */
    default boolean mayClose(boolean withWindow) {
        return true;
    }

    /** The user has closed the tab, as opposed to the window. */
    default void closed() {}

    /** The page as agents can work on it, if they can. */
    default Optional<SharedTab> shared() {
        return Optional.empty();
    }
}
