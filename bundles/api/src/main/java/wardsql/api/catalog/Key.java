package wardsql.api.catalog;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A primary, unique or foreign key.
 *
 * @param name empty if it has none
 * @param target the table that a foreign key refers to
 * @param detail what follows in DDL, such as {@code ON DELETE CASCADE}; or empty
 */
public record Key(
        ObjectName table,
        String name,
        Kind kind,
        List<String> columns,
        Optional<ObjectName> target,
        List<String> targetColumns,
        String detail) {
    /** The kinds of key. */
    public enum Kind {
        PRIMARY,
        UNIQUE,
        FOREIGN
    }

    /** Its DDL after the words that say its kind: its columns, and what it refers to. */
    public String definition(Catalog catalog) {
        Function<List<String>, String> list =
                names -> names.stream().map(catalog::written).collect(joining(", ", "(", ")"));
        return (list.apply(columns)
                        + target.map(name -> " REFERENCES " + catalog.reference(name) + " " + list.apply(targetColumns))
                                .orElse("")
                        + " " + detail)
                .strip();
    }
}
