package wardsql.core.connections;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.core.store.StoredFile;
import wardsql.core.store.StoredValue;

/** The layout of {@code connections.json}. A connection's fields sit under its engine's id. */
final class ConnectionsFormat implements StoredFile.Format<ConnectionsFormat.Content> {
    static final int LONGEST_TIMEOUT_SECONDS = 86_400;
    static final int MOST_SESSIONS = 100;

    /** @param sampleRemoved whether the owner has removed the sample, which is otherwise there without being saved */
    record Content(Map<String, SavedConnection> connections, boolean sampleRemoved) {}

    @Override
    public Content absent() {
        return new Content(Map.of(), false);
    }

    @Override
    public Content read(StoredValue root) {
        Map<String, SavedConnection> connections = new TreeMap<>();
        for (StoredValue item : root.only("version", "connections", "sample_removed")
                .get("connections")
                .items()) {
            SavedConnection connection = connection(item);
            if (connections.put(connection.name(), connection) != null) {
                throw item.get("name").fault("repeats the name " + connection.name());
            }
        }
        return new Content(
                connections, root.find("sample_removed").map(StoredValue::flag).orElse(false));
    }

    private static SavedConnection connection(StoredValue item) {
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
                        .map(profile -> profile.oneOf(Profile.BUILT_IN, Profile::name))
                        .orElse(Profile.DEVELOPMENT),
                item.find("timeout").map(seconds -> Duration.ofSeconds(seconds.count(LONGEST_TIMEOUT_SECONDS))),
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
    public void write(Content content, JsonObject root) {
        JsonArray connections = new JsonArray();
        content.connections().values().forEach(connection -> connections.add(json(connection)));
        root.add("connections", connections);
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
