package wardsql.ui.editor.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import wardsql.api.Cancellation;
import wardsql.api.engine.LexicalRule;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.GatedDatabase;
import wardsql.ui.editor.internal.pane.Dialect;
import wardsql.ui.editor.internal.text.KnownSchema;

/** The connections that tabs can run on, as last seen, so that the UI thread never waits for them. */
final class Targets {
    private final Connections connections;
    private final Databases databases;
    private final Map<String, KnownSchema> schemas = new ConcurrentHashMap<>();
    private volatile List<SavedConnection> known = List.of();

    Targets(Connections connections, Databases databases) {
        this.connections = connections;
        this.databases = databases;
    }

    /** May block. */
    synchronized List<SavedConnection> refresh() {
        known = connections.list();
        schemas.clear();
        return known;
    }

    List<SavedConnection> all() {
        return known;
    }

    Optional<SavedConnection> find(String name) {
        return known.stream()
                .filter(connection -> connection.name().equals(name))
                .findFirst();
    }

    Databases databases() {
        return databases;
    }

    /** That of whichever connection a tab has at the time. */
    Dialect dialect(Supplier<String> name) {
        return new Dialect() {
            @Override
            public Set<LexicalRule> rules() {
                return find(name.get())
                        .map(connection ->
                                connections.engine(connection.engine()).lexicalRules())
                        .orElse(Set.of());
            }

            @Override
            public Optional<SavedConnection> saved() {
                return find(name.get());
            }

            @Override
            public GatedDatabase database() {
                return databases.readOnly(name.get(), new Cancellation());
            }

            @Override
            public KnownSchema schema() {
                return schemas.computeIfAbsent(name.get(), unused -> new KnownSchema());
            }
        };
    }
}
