package wardsql.api.owner;

import java.util.List;
import java.util.Locale;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;

/** The owner's settings. A service of the core; raising one needs the owner's consent. */
public interface Settings {
    /** A number, or the position of a choice. */
    int get(Setting setting);

    /** The value as it is stored and typed, such as {@code confirm}. */
    default String text(Setting setting) {
        return setting.format(get(setting));
    }

    default boolean isOn(Setting setting) {
        return text(setting).equals("on");
    }

    void set(Setting setting, int value, Requester requester);

    /** Tells when a setting may have changed. The listener must not block. */
    Registration onChange(Runnable listener);

    /** Replaces the key that makes a script the owner. */
    void setOwnerKey(String key, Requester requester);

    /** A whole number, or one of some named choices. Higher is looser. */
    enum Setting {
        PAGE_ROWS("Rows in a page when a call names no limit", 200, 1, Setting.MOST_ROWS),
        MAX_PAGE_ROWS("The most rows in a page that a call may ask for", Setting.MOST_ROWS, 1, Setting.MOST_ROWS),
        AGENTS_ADD_CONNECTIONS("Agents may add a connection", "deny", "deny confirm allow"),
        AGENTS_OPEN_CONNECTIONS("Agents may open a saved connection that you have not opened", "on", "off on"),
        WINDOW_SCREENSHOTS("Agents may take a screenshot of the window", "off", "off on"),
        HTTP_LISTENER("The window listens for agents over HTTP", "off", "off on"),
        HTTP_PORT("The port on which it listens", HttpTransport.DEFAULT_PORT, 1024, 65_535);

        public static final int MOST_ROWS = 1000;

        private final String description;
        private final int defaultValue;
        private final int least;
        private final int most;
        private final String choices;

        Setting(String description, int defaultValue, int least, int most) {
            this.description = description;
            this.defaultValue = defaultValue;
            this.least = least;
            this.most = most;
            choices = "";
        }

        Setting(String description, String defaultChoice, String choices) {
            this.description = description;
            this.choices = choices;
            defaultValue = choices().indexOf(defaultChoice);
            least = 0;
            most = choices().size() - 1;
        }

        public int defaultValue() {
            return defaultValue;
        }

        public String description() {
            return description;
        }

        public int least() {
            return least;
        }

        public int most() {
            return most;
        }

        /** From the strictest to the loosest; none for a number. */
        public List<String> choices() {
            return choices.isEmpty() ? List.of() : List.of(choices.split(" ", -1));
        }

        /** Whether the change needs the owner. No port is stricter than another. */
        public boolean loosens(int old, int value) {
            return this == HTTP_PORT ? value != old : value > old;
        }

        public String format(int value) {
            return choices.isEmpty() ? Integer.toString(value) : choices().get(value);
        }

        /** Fails with {@code invalid_argument} unless the text is a value of this setting. */
        public int parse(String text) {
            if (choices.isEmpty()) {
                return checked(text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1);
            }
            return checked(choices().indexOf(text.toLowerCase(Locale.ROOT)));
        }

        /** Fails with {@code invalid_argument} unless the value is in range. */
        public int checked(int value) {
            if (value < least || value > most) {
                String range =
                        choices.isEmpty() ? "from " + least + " to " + most : "one of " + String.join(", ", choices());
                throw new Failure(ErrorCode.INVALID_ARGUMENT, this + " must be " + range + ".");
            }
            return value;
        }

        /** The name in files and commands. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
