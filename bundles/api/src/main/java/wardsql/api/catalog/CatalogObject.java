package wardsql.api.catalog;

/**
 * A named object of a database.
 *
 * @param reference how SQL on this connection names it: quoted where needed, and qualified unless the bare name finds it
 * @param kind singular and in lower case: {@code table}, {@code view}, {@code materialized_view},
 *     {@code foreign_table}, {@code sequence}, {@code routine} or one of the engine's own
 */
public record CatalogObject(ObjectName name, String reference, String kind) {}
