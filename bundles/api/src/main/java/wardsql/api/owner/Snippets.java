package wardsql.api.owner;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;

/** The saved queries. Its methods read and write a file. Thread-safe. */
public final class Snippets {
    static final int LONGEST_NAME = 100;
    static final int MOST = 2000;
    /** Even if each is written as an escape, the file stays small enough to be read again. */
    static final int MOST_CHARACTERS = 2_000_000;

    private static final String FILE = "snippets";

    private final Notes notes;

    /**
     * Each connection has names of its own, so that no clash tells of a snippet that is hidden.
     *
     * @param connection empty if it belongs to none
     */
    public record Id(String connection, String name) {
        private static Id of(String key) {
            int tab = key.indexOf('\t');
            return new Id(key.substring(0, Math.max(0, tab)), key.substring(tab + 1));
        }

        private String key() {
            if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "A snippet needs a name of one line, with up to " + LONGEST_NAME + " characters.");
            }
            return connection.isEmpty() ? name : connection + '\t' + name;
        }

        @Override
        public String toString() {
            return connection.isEmpty() ? name : name + " of " + connection;
        }
    }

    /** A saved query. */
    public record Snippet(Id id, String sql) {
        public String name() {
            return id.name();
        }
    }

    public Snippets(Notes notes) {
        this.notes = notes;
    }

    /** In order of name. */
    public List<Snippet> all() {
        return notes.read(FILE).entrySet().stream()
                .map(saved -> new Snippet(Id.of(saved.getKey()), saved.getValue()))
                .sorted(Comparator.comparing(Snippet::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public Optional<Snippet> find(Id id) {
        return Optional.ofNullable(notes.read(FILE).get(id.key())).map(sql -> new Snippet(id, sql));
    }

    /** Fails as a {@code conflict} if the name is taken. */
    public void add(Id id, String sql) {
        change(saved -> saved.put(unused(id, saved), sql));
    }

    /** Like the methods below, it fails as a {@code conflict} if the snippet is no longer as it was read. */
    public void replace(Snippet old, String sql) {
        change(saved -> saved.put(take(old, saved).id().key(), sql));
    }

    public void rename(Snippet old, String newName) {
        change(saved -> saved.put(unused(new Id(take(old, saved).id().connection(), newName), saved), old.sql()));
    }

    public void delete(Snippet old) {
        notes.update(FILE, saved -> take(old, saved));
    }

    /** Follows a connection's renaming. A snippet that a removed connection left under the new name is kept too. */
    public void connectionRenamed(String from, String to) {
        if (all().stream().anyMatch(snippet -> snippet.id().connection().equals(from))) {
            notes.update(
                    FILE,
                    saved -> Map.copyOf(saved).forEach((key, sql) -> {
                        Id id = Id.of(key);
                        if (id.connection().equals(from)) {
                            saved.remove(key);
                            String start =
                                    id.name().substring(0, Math.min(id.name().length(), LONGEST_NAME - 10));
                            Id free = new Id(to, id.name());
                            for (int number = 2; saved.containsKey(free.key()); number++) {
                                free = new Id(to, start + " " + number);
                            }
                            saved.put(free.key(), sql);
                        }
                    }));
        }
    }

    /** The listener must not block. */
    public Registration onChange(Runnable listener) {
        return notes.onChange(FILE, listener);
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
    }

    private static Snippet take(Snippet snippet, Map<String, String> saved) {
        if (!saved.remove(snippet.id().key(), snippet.sql())) {
            throw new Failure(ErrorCode.CONFLICT, "The snippet " + snippet.id() + " was changed or deleted meanwhile.");
        }
        return snippet;
    }

    private static String unused(Id id, Map<String, String> saved) {
        if (saved.containsKey(id.key())) {
            throw new Failure(ErrorCode.CONFLICT, "There is a snippet named " + id + " already.");
        }
        return id.key();
    }
}
