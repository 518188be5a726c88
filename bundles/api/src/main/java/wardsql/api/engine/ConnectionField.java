package wardsql.api.engine;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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
        PATH,
        /** Folders that agents may read, separated as in the {@code PATH} variable. The owner adds one with {@code --allow-folder}. */
        FOLDERS
    }

    /** The name of the field of type {@link Type#FOLDERS}. */
    public static final String ALLOWED_FOLDERS = "allowed_folders";

    /** The value of the field {@link #ALLOWED_FOLDERS}. */
    public static List<Path> folders(Map<String, String> fields) {
        return Stream.of(fields.getOrDefault(ALLOWED_FOLDERS, "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .toList();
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
