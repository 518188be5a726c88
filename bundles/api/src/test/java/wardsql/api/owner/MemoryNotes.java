package wardsql.api.owner;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import wardsql.api.Registration;

/** A stand-in for the files. */
final class MemoryNotes implements Notes {
    private Map<String, String> values = Map.of();

    @Override
    public Map<String, String> read(String name) {
        return values;
    }

    @Override
    public void update(String name, Consumer<Map<String, String>> change) {
        Map<String, String> changed = new TreeMap<>(values);
        change.accept(changed);
        values = changed;
    }

    @Override
    public Registration onChange(String name, Runnable listener) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void delete(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> names(String prefix) {
        throw new UnsupportedOperationException();
    }
}
