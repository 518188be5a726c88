package wardsql.ui.editor.internal.text;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;

/** What completion has read of one catalog. Each part is read when it is first needed, and kept for a minute. */
public final class KnownSchema {
    private static final Duration FRESH = Duration.ofMinutes(1);

    private final Map<String, Optional<Table>> described = new HashMap<>();
    private @Nullable List<Named> tables;
    private @Nullable List<Key> foreignKeys;
    private long readAt = System.nanoTime();
    private volatile boolean outdated;

    record Named(CatalogObject object, String reference) {}

    /** Any thread. */
    public void outdate() {
        outdated = true;
    }

    void dropIfOld() {
        if (outdated || System.nanoTime() - readAt > FRESH.toNanos()) {
            outdated = false;
            described.clear();
            tables = null;
            foreignKeys = null;
            readAt = System.nanoTime();
        }
    }

    List<Named> tables(Catalog catalog) {
        if (tables == null) {
            tables = catalog.objects(Scope.ALL.ofKinds(Kinds.WITH_COLUMNS)).stream()
                    .map(object -> new Named(object, catalog.reference(object.name())))
                    .toList();
        }
        return tables;
    }

    List<Key> foreignKeys(Catalog catalog) {
        if (foreignKeys == null) {
            foreignKeys = catalog.keys(Scope.ALL).stream()
                    .filter(key -> key.target().isPresent())
                    .toList();
        }
        return foreignKeys;
    }

    Optional<Table> table(Catalog catalog, String reference) {
        return described.computeIfAbsent(reference, catalog::table);
    }
}
