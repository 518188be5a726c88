package wardsql.api.owner;

import java.util.List;

/** The window's shortcuts, as agents may have them. A service while the window is open; not for the UI thread. */
public interface Shortcuts {
    List<Entry> list();

    /**
     * Fails unless the action is harmless and no other has the keys.
     *
     * @param keys such as {@code Mod+Shift+F}; or {@code none}; or empty for the default
     */
    void assign(String action, String keys);

    /**
     * An action with its present keys.
     *
     * @param harmless whether it is known to run, commit, approve and discard nothing
     */
    record Entry(String action, String title, String keys, boolean harmless) {}
}
