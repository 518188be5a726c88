package wardsql.ui;

/** A service that adds a tab to the side of the window. It is created when it is first shown. */
public interface View extends Part {
    String id();

    String title();

    /** Lower comes first. */
    default int order() {
        return 100;
    }

    /** The default shortcut that shows it, as in {@link Action#keys}. */
    default String keys() {
        return "";
    }
}
