package wardsql.api.catalog;

/** A schema and a name, as the catalog stores them. */
public record ObjectName(String schema, String name) {}
