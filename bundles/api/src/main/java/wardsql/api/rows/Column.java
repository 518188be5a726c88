package wardsql.api.rows;

/**
 * A column of a result. Names need not be unique.
 *
 * @param type the database's own name for the type
 */
public record Column(String name, String type) {
    public static Column text(String name) {
        return new Column(name, "text");
    }
}
