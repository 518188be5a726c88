package wardsql.api.catalog;

/**
 * A schema.
 *
 * @param isSystem whether it comes with the database
 */
public record Schema(String name, boolean isSystem) {}
