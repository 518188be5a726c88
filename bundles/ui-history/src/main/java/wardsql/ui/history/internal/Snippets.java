package wardsql.ui.history.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Notes;

/** The saved queries. Its methods read and write a file. Thread-safe. */
final class Snippets {
    static final int LONGEST_NAME = 100;
    static final int MOST = 2000;
    /** Even if each is written as an escape, the file stays small enough to be read again. */
    static final int MOST_CHARACTERS = 2_000_000;

    private static final String FILE = "snippets";

    private final Notes notes;
    private final Listeners<Snippets> changes = new Listeners<>();

    record Snippet(String name, String sql) {}

    Snippets(Notes notes) {
        this.notes = notes;
    }

    List<Snippet> matching(Words words) {
        return notes.read(FILE).entrySet().stream()
                .filter(saved -> words.areIn(saved.getKey(), saved.getValue()))
                .map(saved -> new Snippet(saved.getKey(), saved.getValue()))
                .sorted(Comparator.comparing(Snippet::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Fails as a {@code conflict} if the name is taken. */
    void add(String name, String sql) {
        change(saved -> saved.put(unused(name, saved), sql));
    }

    void replace(String name, String sql) {
        change(saved -> saved.put(checked(name), sql));
    }

    void rename(String name, String newName) {
        change(saved -> {
            String sql = saved.remove(name);
            if (sql == null) {
                throw new Failure(ErrorCode.INVALID_ARGUMENT, "There is no longer a snippet named " + name + ".");
            }
            saved.put(unused(newName, saved), sql);
        });
    }

    void delete(String name) {
        notes.update(FILE, saved -> saved.remove(name));
        changes.tell(this);
    }

    Registration onChange(Runnable listener) {
        return changes.add(snippets -> listener.run());
    }

    private void change(Consumer<Map<String, String>> change) {
        notes.update(FILE, saved -> {
            change.accept(saved);
            if (saved.size() > MOST
                    || saved.values().stream().mapToLong(String::length).sum() > MOST_CHARACTERS) {
                throw new Failure(
                        ErrorCode.LIMIT_REACHED,
                        String.format(
                                Locale.ROOT,
                                "There is room for %,d snippets, with %,d characters in all. Delete some, or save this as a file.",
                                MOST,
                                MOST_CHARACTERS));
            }
        });
        changes.tell(this);
    }

    private static String unused(String name, Map<String, String> saved) {
        if (saved.containsKey(checked(name))) {
            throw new Failure(ErrorCode.CONFLICT, "There is a snippet named " + name + " already.");
        }
        return name;
    }

    private static String checked(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "A snippet needs a name of one line, with up to " + LONGEST_NAME + " characters.");
        }
        return name;
    }
}
