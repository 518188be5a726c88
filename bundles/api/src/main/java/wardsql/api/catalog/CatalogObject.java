package wardsql.api.catalog;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * A named object of a database.
 *
 * @param parent the table that a partition, a trigger or a sequence belongs to
 * @param rows the database's estimate, if it keeps one
 * @param detail what sets it apart, on one line, such as a foreign table's source or an enum's values; or empty
 * @param comment empty if it has none
 */
public record CatalogObject(
        ObjectId id, Optional<ObjectName> parent, OptionalLong rows, String detail, String comment) {
    public ObjectName name() {
        return id.name();
    }

    public String kind() {
        return id.kind();
    }

    public boolean hasColumns() {
        return Kinds.WITH_COLUMNS.contains(kind());
    }

    public boolean isPartition() {
        return hasColumns() && parent.isPresent();
    }
}
