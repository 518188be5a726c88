package wardsql.api.catalog;

/**
 * A column of a table or view.
 *
 * @param generation how a value comes about when none is given, as DDL, such as {@code DEFAULT 0}; or empty
 * @param comment empty if it has none
 */
public record TableColumn(
        ObjectName table, String name, String type, boolean nullable, String generation, String comment) {
    /** Its DDL after its name. */
    public String definition() {
        return (type + (nullable ? "" : " NOT NULL") + " " + generation).strip();
    }
}
