package wardsql.api.owner;

import java.util.Locale;

/** The owner's settings. A service of the core; raising one needs the owner's consent. */
public interface Settings {
    int get(Setting setting);

    void set(Setting setting, int value, Requester requester);

    /** Replaces the key that makes a script the owner. */
    void setOwnerKey(String key, Requester requester);

    /** A whole number from 1 to {@link #MOST_ROWS}. */
    enum Setting {
        PAGE_ROWS(200, "Rows in a page when a call names no limit"),
        MAX_PAGE_ROWS(Setting.MOST_ROWS, "The most rows in a page that a call may ask for");

        public static final int MOST_ROWS = 1000;

        private final int defaultValue;
        private final String description;

        Setting(int defaultValue, String description) {
            this.defaultValue = defaultValue;
            this.description = description;
        }

        public int defaultValue() {
            return defaultValue;
        }

        public String description() {
            return description;
        }

        /** The name in files and commands. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
