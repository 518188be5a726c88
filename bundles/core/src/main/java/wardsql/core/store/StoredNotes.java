package wardsql.core.store;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wardsql.api.DataFolder;
import wardsql.api.Folders;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Notes;

/** Keeps each set of notes as the object {@code values} of a stored file. */
public final class StoredNotes implements Notes {
    private static final String EXTENSION = ".json";

    private final DataFolder folder;
    private final Map<String, StoredFile<Map<String, String>>> files = new ConcurrentHashMap<>();

    private final Listeners<String> changes = new Listeners<>();

    public StoredNotes(DataFolder folder) {
        this.folder = folder;
    }

    @Override
    public Map<String, String> read(String name) {
        return Collections.unmodifiableMap(file(name).get());
    }

    @Override
    public void update(String name, Consumer<Map<String, String>> change) {
        file(name).update(old -> {
            Map<String, String> values = new TreeMap<>(old);
            change.accept(values);
            return values;
        });
        changes.tell(name);
    }

    @Override
    public Registration onChange(String name, Runnable listener) {
        return changes.add(changed -> {
            if (changed.equals(name)) {
                listener.run();
            }
        });
    }

    @Override
    public void delete(String name) {
        // Only a file that reads as notes is this service's to delete.
        read(name);
        files.remove(name);
        Folders.delete(folder.path().resolve(name + EXTENSION));
    }

    @Override
    public List<String> names(String prefix) {
        return Stream.ofNullable(folder.path().toFile().list())
                .flatMap(Stream::of)
                .filter(file -> file.startsWith(prefix) && file.endsWith(EXTENSION))
                .map(file -> file.substring(0, file.length() - EXTENSION.length()))
                .sorted()
                .toList();
    }

    private StoredFile<Map<String, String>> file(String name) {
        Names.check(name);
        return files.computeIfAbsent(
                name, unused -> new StoredFile<>(folder, name + EXTENSION, new TextsFormat("values")));
    }
}
