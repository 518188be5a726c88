package wardsql.ui.explorer.internal;

import java.util.HashMap;
import java.util.Map;
import wardsql.ui.Preferences;

final class MemoryPreferences implements Preferences {
    private final Map<String, String> values = new HashMap<>();

    @Override
    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public void put(String key, String value) {
        values.compute(key, (unused, old) -> value.isEmpty() ? null : value);
    }
}
