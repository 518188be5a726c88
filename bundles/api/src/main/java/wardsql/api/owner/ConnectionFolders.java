package wardsql.api.owner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;

/** The folders that connections are sorted into, one level deep. Its methods read and write a file. Thread-safe. */
public final class ConnectionFolders {
    private static final int LONGEST_NAME = 100;
    private static final int MOST = 1000;
    private static final String NAMES = "explorer.folders";
    private static final String MEMBERS = "explorer.folder.";

    private final Notes notes;

    public ConnectionFolders(Notes notes) {
        this.notes = notes;
    }

    /** Each folder's connections, in order of the folders' names, which ignore letter case. */
    public Map<String, List<String>> all() {
        return parse(notes.read(Appearance.FILE));
    }

    public Optional<String> of(String connection) {
        return all().entrySet().stream()
                .filter(folder -> folder.getValue().contains(connection))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    public void create(String name) {
        change(all -> all.put(free(name, all), new ArrayList<>()));
    }

    public void rename(String folder, String name) {
        change(all -> {
            List<String> members = Objects.requireNonNullElse(all.remove(folder), List.of());
            all.put(free(name, all), members);
        });
    }

    /** Its connections go to the top level. */
    public void remove(String folder) {
        change(all -> all.remove(folder));
    }

    /** Creates the folder if need be. With none, the connection goes to the top level. */
    public void move(String connection, Optional<String> folder) {
        change(all -> move(List.of(connection), folder, all));
    }

    /** Moves some connections out of a folder, which goes if that leaves it empty. */
    public void moveOut(String from, List<String> connections, Optional<String> folder) {
        change(all -> {
            all.computeIfPresent(from, (name, members) -> connections.containsAll(members) ? null : members);
            move(connections, folder, all);
        });
    }

    /** Follows a connection's renaming. */
    public void connectionRenamed(String from, String to) {
        change(all -> all.values().forEach(members -> {
            members.remove(to);
            members.replaceAll(member -> member.equals(from) ? to : member);
        }));
    }

    /** Tells when the folders have changed. The listener must not block. */
    public Registration onChange(Runnable listener) {
        AtomicReference<Optional<Map<String, List<String>>>> last = new AtomicReference<>(Optional.empty());
        return notes.onChange(Appearance.FILE, () -> {
            Optional<Map<String, List<String>>> now = Optional.of(all());
            if (!now.equals(last.getAndSet(now))) {
                listener.run();
            }
        });
    }

    private static void move(List<String> connections, Optional<String> folder, Map<String, List<String>> all) {
        all.values().forEach(members -> members.removeAll(connections));
        folder.ifPresent(name ->
                all.computeIfAbsent(checked(name), unused -> new ArrayList<>()).addAll(connections));
    }

    private void change(Consumer<Map<String, List<String>>> edit) {
        notes.update(Appearance.FILE, saved -> {
            Map<String, List<String>> all = parse(saved);
            edit.accept(all);
            if (all.size() > MOST) {
                throw new Failure(ErrorCode.LIMIT_REACHED, "There is room for " + MOST + " folders. Remove some.");
            }
            saved.keySet().removeIf(key -> key.startsWith(MEMBERS));
            all.forEach((folder, members) -> saved.put(MEMBERS + folder, String.join("\n", members)));
            saved.put(NAMES, String.join("\n", all.keySet()));
        });
    }

    private static Map<String, List<String>> parse(Map<String, String> saved) {
        Map<String, List<String>> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        saved.getOrDefault(NAMES, "")
                .lines()
                .forEach(folder -> all.put(
                        folder,
                        new ArrayList<>(
                                saved.getOrDefault(MEMBERS + folder, "").lines().toList())));
        return all;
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
