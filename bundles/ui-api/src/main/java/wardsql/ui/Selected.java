package wardsql.ui;

import java.util.Optional;
import wardsql.api.catalog.CatalogObject;

/**
 * A connection, and perhaps one of its schemas or objects.
 *
 * @param connection its name
 */
public record Selected(String connection, Optional<String> schema, Optional<CatalogObject> object) {
    public static Selected of(String connection) {
        return new Selected(connection, Optional.empty(), Optional.empty());
    }
}
