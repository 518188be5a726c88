package wardsql.core.connections;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** The layout of {@code connections.json}. A connection's fields sit under its engine's id. */
final class ConnectionsFormat implements StoredFile.Format<Saved> {
    static final int LONGEST_TIMEOUT_SECONDS = 86_400;
    static final int MOST_SESSIONS = 100;

    @Override
    public Saved absent() {
        return Saved.NOTHING;
    }

    @Override
    public Saved read(StoredValue root) {
        root.only("version", "connections", "profiles", "sample_removed");
        Saved saved = Saved.NOTHING;
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (StoredValue item : root.find("profiles").map(StoredValue::items).orElse(List.of())) {
            Profile profile = ProfileFormat.read(item);
            if (!names.add(profile.name())) {
                throw item.get("name").fault("repeats the name " + profile.name());
            }
            saved = saved.with(profile);
        }
        Map<String, SavedConnection> connections = new TreeMap<>();
        for (StoredValue item : root.get("connections").items()) {
            SavedConnection connection = connection(item, saved);
            if (connections.put(connection.name(), connection) != null) {
                throw item.get("name").fault("repeats the name " + connection.name());
            }
        }
        return new Saved(
                connections,
                saved.profiles(),
                root.find("sample_removed").map(StoredValue::flag).orElse(false));
    }

    static Duration seconds(StoredValue value) {
        return Duration.ofSeconds(value.count(LONGEST_TIMEOUT_SECONDS));
    }

    private static SavedConnection connection(StoredValue item, Saved saved) {
        String engine = item.get("engine").text();
        item.only("name", "engine", engine, "password", "level", "profile", "timeout", "max_sessions");
        Map<String, String> fields = new TreeMap<>();
        item.get(engine).members().forEach((name, value) -> fields.put(name, value.text()));
        return new SavedConnection(
                item.get("name").text(),
                engine,
                fields,
                item.find("password").map(ConnectionsFormat::password).orElse(PasswordSource.NONE),
                item.find("level")
                        .map(level -> level.oneOf(List.of(Level.values()), Level::toString))
                        .orElse(Level.NONE),
                item.find("profile")
                        .map(profile -> profile.oneOf(saved.profiles(), Profile::name))
                        .orElse(saved.defaultProfile()),
                item.find("timeout").map(ConnectionsFormat::seconds),
                item.find("max_sessions")
                        .map(count -> count.count(MOST_SESSIONS))
                        .orElse(SavedConnection.DEFAULT_MAX_SESSIONS));
    }

    private static PasswordSource password(StoredValue source) {
        source.only("from", "reference");
        return new PasswordSource(
                source.get("from").oneOf(List.of(PasswordSource.Kind.values()), ConnectionsFormat::name),
                source.get("reference").text());
    }

    @Override
    public void write(Saved content, JsonObject root) {
        JsonArray connections = new JsonArray();
        content.connections().values().forEach(connection -> connections.add(json(connection)));
        root.add("connections", connections);
        JsonArray profiles = new JsonArray();
        content.profiles().stream()
                .filter(profile -> !Profile.BUILT_IN.contains(profile))
                .forEach(profile -> profiles.add(ProfileFormat.json(profile)));
        if (!profiles.isEmpty()) {
            root.add("profiles", profiles);
        }
        if (content.sampleRemoved()) {
            root.addProperty("sample_removed", true);
        }
    }

    private static JsonObject json(SavedConnection connection) {
        JsonObject json = new JsonObject();
        json.addProperty("name", connection.name());
        json.addProperty("engine", connection.engine());
        JsonObject fields = new JsonObject();
        connection.fields().forEach(fields::addProperty);
        json.add(connection.engine(), fields);
        if (!connection.password().equals(PasswordSource.NONE)) {
            JsonObject password = new JsonObject();
            password.addProperty("from", name(connection.password().kind()));
            password.addProperty("reference", connection.password().reference());
            json.add("password", password);
        }
        json.addProperty("level", connection.level().toString());
        json.addProperty("profile", connection.profile().name());
        connection.timeoutOverride().ifPresent(timeout -> json.addProperty("timeout", timeout.toSeconds()));
        json.addProperty("max_sessions", connection.maxSessions());
        return json;
    }

    private static String name(PasswordSource.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
