package wardsql.api.engine;

import java.util.List;

/**
 * One part of a connection's address or settings.
 *
 * @param choices the values allowed, or none if any is
 */
public record ConnectionField(String name, String description, Type type, boolean required, List<String> choices) {
    /** What kind of value the field holds. */
    public enum Type {
        TEXT,
        /** A whole number that is not negative. */
        NUMBER,
        /** A file or folder. It is made absolute before it is saved. */
        PATH
    }

    public static ConnectionField required(String name, String description, Type type) {
        return new ConnectionField(name, description, type, true, List.of());
    }

    public static ConnectionField optional(String name, String description, Type type) {
        return new ConnectionField(name, description, type, false, List.of());
    }

    public static ConnectionField choice(String name, String description, String... choices) {
        return new ConnectionField(name, description, Type.TEXT, false, List.of(choices));
    }
}
