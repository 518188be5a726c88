package wardsql.api.catalog;

import java.util.List;
import java.util.Optional;

/** The objects of one database, as they are now. Reads no table data. */
public interface Catalog {
    /** The names of all schemas as the catalog stores them, in order. */
    List<String> schemas();

    /** The objects of one schema, or of all but the system's, ordered by schema and name. */
    List<CatalogObject> objects(Optional<String> schema);

    /** Finds a table or view as SQL on this connection would, by the engine's own rules of case and quoting. */
    Optional<Table> table(String reference);
}
