package wardsql.sql.lint;

import java.util.Optional;
import wardsql.api.catalog.Catalog;

/**
 * Something that is wrong with a text, or looks wrong.
 *
 * @param offset where, in characters from 0
 * @param unlessNotNull a column that settles the matter if it cannot be null
 */
public record Problem(Severity severity, int offset, String message, Optional<ColumnName> unlessNotNull) {
    /** How sure it is. */
    public enum Severity {
        /** No database takes it. */
        ERROR,
        /** It runs, and probably does not do what is meant. */
        WARNING,
        /** The parser stopped here, which may be its own fault. */
        UNPARSED
    }

    /** A table and a column, each as it is written. */
    public record ColumnName(String table, String column) {}

    public Problem(Severity severity, int offset, String message) {
        this(severity, offset, message, Optional.empty());
    }

    /** Whether it still holds, given the catalog. */
    public boolean holdsIn(Catalog catalog) {
        return unlessNotNull.stream()
                .noneMatch(name -> catalog.table(name.table()).stream()
                        .flatMap(table -> table.columns().stream())
                        .anyMatch(column -> !column.nullable()
                                && catalog.parse(name.column()).stream()
                                        .anyMatch(given -> given.equalsIgnoreCase(column.name()))));
    }
}
