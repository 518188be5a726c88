package wardsql.api.catalog;

/**
 * What tells one object from all others.
 *
 * @param kind one of {@link Kinds}, or the engine's own
 * @param signature what follows the name where objects of a kind can share it, such as {@code (integer)} or
 *     {@code " ON orders"}; otherwise empty
 */
public record ObjectId(ObjectName name, String kind, String signature) {}
