package wardsql.api.catalog;

import java.util.List;
import java.util.Optional;

/** A table or view. Column names in all its parts are written as SQL needs them, so quoted where necessary. */
public record Table(
        CatalogObject object,
        List<TableColumn> columns,
        List<String> primaryKey,
        List<ForeignKey> foreignKeys,
        List<Index> indexes) {

    /**
     * A column of a table.
     *
     * @param generation how a value comes about when none is given, as DDL, such as {@code DEFAULT 0}
     */
    public record TableColumn(String name, String type, boolean nullable, Optional<String> generation) {}

    /**
     * A reference to another table.
     *
     * @param target that table's {@link CatalogObject#reference}
     */
    public record ForeignKey(List<String> columns, String target, List<String> targetColumns) {}

    /**
     * An index or unique key other than the primary key.
     *
     * @param keys columns or expressions
     * @param detail what else sets it apart, as DDL, such as {@code USING gin} or a {@code WHERE} clause
     */
    public record Index(String name, boolean unique, List<String> keys, Optional<String> detail) {}
}
