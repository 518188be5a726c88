package wardsql.api.catalog;

/**
 * The source of a view, routine or trigger.
 *
 * @param isTracked whether {@link Catalog#dependencies} knows all that it uses; otherwise only the text tells
 */
public record Definition(ObjectId object, String text, boolean isTracked) {}
