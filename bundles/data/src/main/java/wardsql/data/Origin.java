package wardsql.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.api.engine.LexicalRule;
import wardsql.api.rows.Column;

/**
 * Where the columns of a result come from, as far as that is certain.
 *
 * @param table as the query spells it, so that the tab's session finds the same one whatever its search path; or empty
 * @param names each column as SQL names it: in the table if that is known, else in the result
 * @param key the columns of the result that make up the primary key
 * @param readOnly why rows cannot be changed, as a sentence; empty if they can
 */
public record Origin(
        Set<LexicalRule> rules,
        String table,
        List<String> names,
        List<Integer> key,
        List<Link> links,
        String readOnly) {
    /**
     * A foreign key whose columns are all in the result.
     *
     * @param title the bare name of its target
     * @param target how SQL names that table, and {@code targetNames} its columns
     */
    public record Link(List<Integer> columns, String title, String target, List<String> targetNames) {}

    /** Reads the catalog, so it takes time. */
    public static Origin find(String sql, List<Column> columns, Catalog catalog) {
        try {
            return ofTable(PlainSelect.parse(sql, catalog.lexicalRules()), columns, catalog);
        } catch (Failure e) {
            if (e.code() != ErrorCode.NOT_ALLOWED) {
                throw e;
            }
            List<String> labels = columns.stream()
                    .map(column -> catalog.written(column.name()))
                    .toList();
            return new Origin(catalog.lexicalRules(), "", labels, List.of(), List.of(), e.getMessage());
        }
    }

    private static Origin ofTable(PlainSelect select, List<Column> columns, Catalog catalog) {
        Table table = catalog.table(select.table())
                .orElseThrow(() -> new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "The catalog has no table " + select.table() + ". It may be temporary, or not yet committed."));
        List<String> names = storedNames(select, table, columns, catalog);
        List<Integer> key = table.primaryKey().stream().map(names::indexOf).toList();
        List<Link> links = table.keys().stream()
                .filter(foreign -> names.containsAll(foreign.columns())
                        && foreign.columns().size() == foreign.targetColumns().size())
                .flatMap(foreign -> foreign.target().stream()
                        .map(target -> new Link(
                                foreign.columns().stream().map(names::indexOf).toList(),
                                target.name(),
                                catalog.reference(target),
                                foreign.targetColumns().stream()
                                        .map(catalog::written)
                                        .toList())))
                .toList();
        return new Origin(
                catalog.lexicalRules(),
                select.table(),
                names.stream().map(catalog::written).toList(),
                key,
                links,
                obstacle(table, names));
    }

    private static List<String> storedNames(PlainSelect select, Table table, List<Column> columns, Catalog catalog) {
        List<String> all = table.columns().stream().map(TableColumn::name).toList();
        // Such a database may mind the case of a table's name, but not that of a column's.
        boolean foldsNoNames = catalog.parse("aB").equals(List.of("aB"));
        List<String> names = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (PlainSelect.Item item : select.items()) {
            if (item.column().equals("*")) {
                names.addAll(all);
                labels.addAll(all);
            } else {
                String given = String.join(".", catalog.parse(item.column()));
                names.add(all.stream()
                        .filter(stored ->
                                catalog.isSameName(given, stored) || (foldsNoNames && given.equalsIgnoreCase(stored)))
                        .findFirst()
                        .orElseThrow(() -> new Failure(
                                ErrorCode.NOT_ALLOWED, item.column() + " is not a column of " + select.table() + ".")));
                labels.add(item.label());
            }
        }
        PlainSelect.require(
                labels.size() == columns.size()
                        && IntStream.range(0, labels.size())
                                .allMatch(at -> labels.get(at)
                                        .equalsIgnoreCase(columns.get(at).name())),
                "The result's columns are not those that the catalog lists for " + select.table() + ".");
        return names;
    }

    private static String obstacle(Table table, List<String> names) {
        if (!table.object().kind().equals(Kinds.TABLE)) {
            return table.reference() + " is a " + table.object().kind().replace('_', ' ') + ".";
        } else if (table.primaryKey().isEmpty()) {
            return table.reference() + " has no primary key.";
        } else if (!names.containsAll(table.primaryKey())) {
            return "The result lacks the primary key. Select " + String.join(", ", table.primaryKey()) + " too.";
        }
        return Set.copyOf(names).size() < names.size() ? "The query selects a column twice." : "";
    }

    /** The narrowest foreign key that a column is part of. */
    public Optional<Link> link(int column) {
        return links.stream()
                .filter(link -> link.columns().contains(column))
                .min(Comparator.comparingInt(link -> link.columns().size()));
    }

    /** The query for the row that a row refers to. */
    public BoundSql follow(Link link, Sheet sheet, int row) {
        BoundSql query = new BoundSql(rules).add("SELECT * FROM " + link.target());
        for (int i = 0; i < link.columns().size(); i++) {
            int column = link.columns().get(i);
            PlainSelect.require(
                    sheet.get(row, column).hasValue(),
                    "This row refers to nothing: its " + names.get(column) + " is NULL.");
            query.add((i == 0 ? " WHERE " : " AND ") + link.targetNames().get(i) + " = ")
                    .add(sheet.get(row, column), sheet.columns().get(column));
        }
        return query;
    }
}
