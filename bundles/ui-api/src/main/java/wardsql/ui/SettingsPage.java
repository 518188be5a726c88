package wardsql.ui;

/** A service that adds a page to the settings. Changes on it take effect at once: there is no Apply. */
public interface SettingsPage extends Part {
    String id();

    String title();

    /** Lower comes first. */
    default int order() {
        return 100;
    }
}
