package wardsql.ui.csv.internal.load;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.api.engine.LexicalRule;

/**
 * The table that takes the rows.
 *
 * @param reference how SQL names it
 * @param numberedParameters whether a parameter is written as {@code $1}, not as {@code ?}
 * @param refersToItself whether a row may need another of the same table
 */
public record Target(
        String reference, List<Slot> columns, boolean rollsBack, boolean numberedParameters, boolean refersToItself) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s_.\\-\\p{Cf}]+");
    private static final int LONGEST_NAME = 300;

    /**
     * A column that can be given a value.
     *
     * @param written how SQL names it
     * @param required whether it can neither be NULL nor get a value from the database
     * @param key its name without letter case and spacing
     */
    public record Slot(String name, String written, ColumnType type, boolean required, String key) {
        static Slot of(String name, String written, ColumnType type, boolean required) {
            return new Slot(name, written, type, required, fold(name));
        }
    }

    public static Target of(Catalog catalog, String reference) {
        Table table = catalog.table(reference)
                .filter(found -> found.object().kind().equals(Kinds.TABLE))
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "There is no table " + reference + ". Rows cannot be imported into a view."));
        ObjectName name = table.object().name();
        List<Slot> columns = table.columns().stream()
                .filter(column -> !column.generation().startsWith("GENERATED ALWAYS"))
                .map(column -> Slot.of(
                        column.name(),
                        catalog.written(column.name()),
                        type(column.type(), catalog),
                        isRequired(column, table)))
                .toList();
        return new Target(
                table.reference(),
                columns,
                catalog.rollsBack(name),
                catalog.lexicalRules().contains(LexicalRule.DOLLAR_QUOTES),
                table.keys().stream().anyMatch(key -> key.target().equals(Optional.of(name))));
    }

    /** Some databases number a primary key without saying so. */
    private static boolean isRequired(TableColumn column, Table table) {
        return !column.nullable()
                && column.generation().isEmpty()
                && !table.primaryKey().equals(List.of(column.name()));
    }

    /** A domain's values are read as those of the type that it is built on. */
    private static ColumnType type(String declared, Catalog catalog) {
        ColumnType type = ColumnType.of(declared, catalog.secondDigits());
        if (type.kind() != ColumnType.Kind.OTHER || !catalog.kinds().contains(Kinds.DOMAIN)) {
            return type;
        }
        return catalog.find(declared).stream()
                .filter(object -> object.kind().equals(Kinds.DOMAIN))
                .findFirst()
                .map(domain -> type(domain.detail().split(" (NOT NULL|DEFAULT|CHECK)", -1)[0], catalog))
                .orElse(type);
    }

    /** The one column that a header's name stands for. */
    Optional<Slot> find(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        String key = fold(name);
        List<Slot> alike =
                columns.stream().filter(column -> column.key().equals(key)).toList();
        return alike.stream()
                .filter(column -> alike.size() == 1 || column.name().equals(name.strip()))
                .findFirst();
    }

    private static String fold(String name) {
        return BETWEEN_WORDS
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    String insert(List<Slot> into, int rows) {
        StringBuilder sql = new StringBuilder(into.stream()
                .map(Slot::written)
                .collect(Collectors.joining(", ", "INSERT INTO " + reference + " (", ") VALUES ")));
        for (int i = 0; i < rows * into.size(); i++) {
            sql.append(i == 0 ? "(" : i % into.size() == 0 ? "), (" : ", ")
                    .append(numberedParameters ? "$" + (i + 1) : "?");
        }
        return sql.append(')').toString();
    }
}
