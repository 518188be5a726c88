package wardsql.api.catalog;

/**
 * A constraint other than a key.
 *
 * @param name empty if it has none
 * @param definition as DDL, such as {@code CHECK (price > 0)}
 */
public record Check(ObjectName table, String name, String definition) {}
