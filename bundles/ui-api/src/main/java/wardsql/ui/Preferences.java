package wardsql.ui;

/** What the window remembers. Changes are saved in the background, so no method blocks. Thread-safe. */
public interface Preferences {
    String get(String key, String fallback);

    /** Start a key with your bundle's name and a dot. An empty value removes it. */
    void put(String key, String value);

    default int number(String key, int fallback) {
        String value = get(key, "");
        return value.matches("-?\\d{1,9}") ? Integer.parseInt(value) : fallback;
    }
}
