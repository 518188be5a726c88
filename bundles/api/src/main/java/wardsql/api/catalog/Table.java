package wardsql.api.catalog;

import java.util.List;

/**
 * A table or view with its columns and keys.
 *
 * @param reference how SQL on this connection names it
 */
public record Table(CatalogObject object, String reference, List<TableColumn> columns, List<Key> keys) {
    /** The columns of the primary key, or none. */
    public List<String> primaryKey() {
        return keys.stream()
                .filter(key -> key.kind() == Key.Kind.PRIMARY)
                .flatMap(key -> key.columns().stream())
                .toList();
    }
}
