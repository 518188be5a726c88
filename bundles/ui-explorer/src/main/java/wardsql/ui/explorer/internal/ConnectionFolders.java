package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.Preferences;

/** The folders that the user sorts connections into. They are one level deep. Thread-safe. */
final class ConnectionFolders {
    static final int LONGEST_NAME = 100;
    private static final String NAMES = "explorer.folders";
    private static final String MEMBERS = "explorer.folder.";

    private final Preferences preferences;

    ConnectionFolders(Preferences preferences) {
        this.preferences = preferences;
    }

    /** Each folder's connections, in order of the folders' names. */
    synchronized Map<String, List<String>> all() {
        Map<String, List<String>> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        read(NAMES).forEach(folder -> all.put(folder, read(MEMBERS + folder)));
        return all;
    }

    Optional<String> of(String connection) {
        return all().entrySet().stream()
                .filter(folder -> folder.getValue().contains(connection))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    void create(String name) {
        change(all -> all.put(free(name, all), List.of()));
    }

    void rename(String folder, String name) {
        change(all -> {
            List<String> members = Objects.requireNonNullElse(all.remove(folder), List.of());
            all.put(free(name, all), members);
        });
    }

    /** Its connections go to the top level. */
    void remove(String folder) {
        change(all -> all.remove(folder));
    }

    /** Creates the folder if need be. With none, the connection goes to the top level. */
    void move(String connection, Optional<String> folder) {
        change(all -> {
            all.replaceAll((name, members) -> members.stream()
                    .filter(member -> !member.equals(connection))
                    .toList());
            folder.ifPresent(name -> all.merge(
                    checked(name),
                    List.of(connection),
                    (old, added) -> Stream.concat(old.stream(), added.stream()).toList()));
        });
    }

    private synchronized void change(Consumer<Map<String, List<String>>> edit) {
        Map<String, List<String>> all = all();
        edit.accept(all);
        read(NAMES).forEach(folder -> preferences.put(MEMBERS + folder, ""));
        all.forEach((folder, members) -> preferences.put(MEMBERS + folder, String.join("\n", members)));
        preferences.put(NAMES, String.join("\n", all.keySet()));
    }

    private List<String> read(String key) {
        return preferences.get(key, "").lines().toList();
    }

    private static String free(String name, Map<String, List<String>> all) {
        String checked = checked(name);
        if (all.containsKey(checked)) {
            throw new Failure(ErrorCode.CONFLICT, "There is a folder " + checked + " already.");
        }
        return checked;
    }

    private static String checked(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "A folder's name is one line of 1 to " + LONGEST_NAME + " characters.");
        }
        return name.strip();
    }
}
