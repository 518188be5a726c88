package wardsql.core.owner;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Settings;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedFile;
import wardsql.core.store.SealedPart;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** The settings, in {@code settings.json}. */
public final class StoredSettings implements Settings {
    private final SealedFile<Map<Setting, Integer>> file;
    private final Consent consent;
    private final AtomicReference<@Nullable Map<Setting, Integer>> noticed = new AtomicReference<>();
    private final Listeners<Settings> changes = new Listeners<>();

    public StoredSettings(SealFile seal, Consent consent) {
        file = new SealedFile<>(seal, "settings.json", new Format(), StoredSettings::honoured);
        this.consent = consent;
    }

    public SealedPart part() {
        return file;
    }

    /** It does not wait for the seal, since the tool list asks. Every call has had that verified before it gets here. */
    @Override
    public int get(Setting setting) {
        return valueOf(setting, file.peek());
    }

    private static int valueOf(Setting setting, Map<Setting, Integer> values) {
        return values.getOrDefault(setting, setting.defaultValue());
    }

    private static Map<Setting, Integer> honoured(
            Map<Setting, Integer> sealed, Map<Setting, Integer> disk, Consumer<String> edits) {
        Map<Setting, Integer> honoured = new TreeMap<>(disk);
        for (Setting setting : Setting.values()) {
            if (setting.loosens(valueOf(setting, sealed), valueOf(setting, disk))) {
                edits.accept("set " + setting + " to " + setting.format(valueOf(setting, disk)));
                honoured.put(setting, valueOf(setting, sealed));
            }
        }
        return honoured;
    }

    /** Tells the listeners if what is honoured has changed, which an edit on disk or its confirmation can do too. */
    public void notice() {
        Map<Setting, Integer> now = file.peek();
        Map<Setting, Integer> before = noticed.getAndSet(now);
        if (before != null && !before.equals(now)) {
            changes.tell(this);
        }
    }

    @Override
    public void set(Setting setting, int value, Requester requester) {
        if (setting.loosens(valueOf(setting, file.get()), setting.checked(value))) {
            consent.require(requester, "set " + setting + " to " + setting.format(value));
        }
        file.update(old -> {
            Map<Setting, Integer> values = new TreeMap<>(old);
            values.put(setting, value);
            return values;
        });
        noticed.set(file.peek());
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
                                        ? value.count(setting.least(), setting.most())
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
