package wardsql.api.diagnosis;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.ObjectName;

/** An index that might help. */
public record IndexCandidate(ObjectName table, List<Part> parts) {
    /** A column, as it is or with its letter case folded. */
    public record Part(String column, Fold fold) {}

    /** The function around a column. */
    public enum Fold {
        NONE,
        LOWER,
        UPPER
    }

    /** The statement that creates it. */
    public String create(Catalog catalog) {
        String name = parts.stream().map(Part::column).collect(joining("_", table.name() + "_", "_idx"));
        return "CREATE INDEX " + catalog.written(name) + " ON " + catalog.reference(table) + " "
                + keys(catalog::written);
    }

    /** The bracketed list of its keys, with each name as the function writes it. */
    public String keys(UnaryOperator<String> written) {
        return parts.stream()
                .map(part -> part.fold() == Fold.NONE
                        ? written.apply(part.column())
                        : "(" + part.fold().name().toLowerCase(Locale.ROOT) + "(" + written.apply(part.column()) + "))")
                .collect(joining(", ", "(", ")"));
    }
}
