package wardsql.core.owner;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import wardsql.api.DataFolder;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Settings;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** The settings, in {@code settings.json}. */
public final class StoredSettings implements Settings {
    private final StoredFile<Map<Setting, Integer>> file;
    private final Consent consent;
    private final Listeners<Settings> changes = new Listeners<>();

    public StoredSettings(DataFolder folder, Consent consent) {
        file = new StoredFile<>(folder, "settings.json", new Format());
        this.consent = consent;
    }

    @Override
    public int get(Setting setting) {
        return file.get().getOrDefault(setting, setting.defaultValue());
    }

    @Override
    public void set(Setting setting, int value, Requester requester) {
        if (setting.checked(value) > get(setting)) {
            consent.require(requester, "raise " + setting + " to " + setting.format(value));
        }
        file.update(old -> {
            Map<Setting, Integer> values = new TreeMap<>(old);
            values.put(setting, value);
            return values;
        });
        changes.tell(this);
    }

    @Override
    public Registration onChange(Runnable listener) {
        return changes.add(settings -> listener.run());
    }

    @Override
    public void setOwnerKey(String key, Requester requester) {
        consent.replaceKey(key, requester);
    }

    private static final class Format implements StoredFile.Format<Map<Setting, Integer>> {
        @Override
        public Map<Setting, Integer> absent() {
            return Map.of();
        }

        @Override
        public Map<Setting, Integer> read(StoredValue root) {
            root.only(Stream.concat(
                            Stream.of("version"), Stream.of(Setting.values()).map(Setting::toString))
                    .toArray(String[]::new));
            Map<Setting, Integer> values = new TreeMap<>();
            for (Setting setting : Setting.values()) {
                root.find(setting.toString())
                        .ifPresent(value -> values.put(
                                setting,
                                setting.choices().isEmpty()
                                        ? value.count(setting.most())
                                        : setting.parse(value.oneOf(setting.choices(), choice -> choice))));
            }
            return values;
        }

        @Override
        public void write(Map<Setting, Integer> values, JsonObject root) {
            values.forEach((setting, value) -> root.add(
                    setting.toString(),
                    setting.choices().isEmpty() ? new JsonPrimitive(value) : new JsonPrimitive(setting.format(value))));
        }
    }
}
