package wardsql.api.catalog;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * An index.
 *
 * @param detail what else sets it apart, as DDL, such as {@code USING gin} or a {@code WHERE} clause; or empty
 */
public record Index(ObjectName table, String name, boolean unique, List<Part> parts, String detail) {
    /**
     * One key of an index.
     *
     * @param column empty for an expression
     * @param suffix the expression, or what follows the column, such as {@code " DESC"}
     */
    public record Part(String column, String suffix) {}

    public List<String> columns() {
        return parts.stream().map(Part::column).toList();
    }

    /** Its DDL after its table's name. */
    public String definition(Catalog catalog) {
        return (parts.stream()
                                .map(part ->
                                        (part.column().isEmpty() ? "" : catalog.written(part.column())) + part.suffix())
                                .collect(joining(", ", "(", ") "))
                        + detail)
                .strip();
    }
}
