package wardsql.core.preview;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.TableColumn;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * What a column gets.
 *
 * @param piece an expression for the value as the column will hold it, if a read can tell that
 * @param expression what is shown otherwise
 */
record Value(TableColumn column, Optional<String> piece, String expression) {
    private static final int LONGEST_PIECE = 100_000;

    Value unknown() {
        return new Value(column, Optional.empty(), expression);
    }

    String formula() {
        return "= " + expression;
    }

    static Value byDefault(TableColumn column) {
        return new Value(column, Optional.empty(), column.generation().isEmpty() ? "DEFAULT" : column.generation());
    }

    /** For a column that follows an UPDATE which does not name it. */
    static Value onUpdate(TableColumn column) {
        return Target.isComputed(column)
                ? byDefault(column)
                : new Value(column, Optional.empty(), column.generation().replaceFirst("(?is).*ON UPDATE ", ""));
    }

    /** The values of one row, or of an UPDATE. A column that is set twice gets the last. */
    static List<Value> of(
            List<TableColumn> columns,
            List<Tokens> given,
            Fragments fragments,
            Predicate<Tokens> readable,
            Catalog catalog) {
        Map<String, Value> values = new LinkedHashMap<>();
        boolean inOrder = catalog.assignsInOrder();
        for (int i = 0; i < given.size(); i++) {
            Tokens run = given.get(i);
            TableColumn column = columns.get(i);
            Optional<String> piece = !readable.test(run)
                    ? Optional.empty()
                    : inOrder ? afterEarlier(run, values.values(), fragments) : Optional.of(fragments.piece(run));
            values.put(
                    column.name(),
                    run.size() == 1 && run.at(0).isWord("DEFAULT")
                            ? byDefault(column)
                            : new Value(
                                    column,
                                    piece.flatMap(text -> catalog.asStored(text, column.type()))
                                            .filter(text -> text.length() < LONGEST_PIECE),
                                    fragments.shown(run)));
        }
        return List.copyOf(values.values());
    }

    /** Puts the new values in the place of the columns that have been set already. */
    private static Optional<String> afterEarlier(Tokens run, Collection<Value> earlier, Fragments fragments) {
        StringBuilder piece = new StringBuilder();
        int from = 0;
        for (int i = 0; i < run.size(); i++) {
            Token token = run.at(i);
            Optional<Value> set =
                    !token.isName() || run.at(i + 1).is('(') || run.at(i + 1).is('.')
                            ? Optional.empty()
                            : earlier.stream()
                                    .filter(value -> value.column().name().equalsIgnoreCase(token.value()))
                                    .findFirst();
            if (set.isPresent()) {
                if (set.get().piece().isEmpty()
                        || Fragments.has(run, "SELECT", "DEFAULT")
                        || piece.length() > LONGEST_PIECE) {
                    return Optional.empty();
                }
                int start = i;
                while (run.at(start - 1).is('.')) {
                    start -= 2;
                }
                piece.append(fragments.piece(run.slice(from, Math.max(0, start))))
                        .append(" (")
                        .append(set.get().piece().get())
                        .append(") ");
                from = i + 1;
            }
        }
        return Optional.of(piece + fragments.piece(run.from(from)));
    }
}
