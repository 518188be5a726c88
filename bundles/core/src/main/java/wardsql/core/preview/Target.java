package wardsql.core.preview;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * The table that is written, with all that the preview needs of the catalog.
 *
 * @param key the columns that tell its rows apart, or none
 * @param given the columns that the statement sets or fills, in its order
 * @param values for the first rows of VALUES, or the one list of an UPDATE or of an INSERT's query
 * @param written each column's name as SQL
 */
record Target(
        Table table,
        List<TableColumn> key,
        List<TableColumn> given,
        List<List<Value>> values,
        Map<String, String> written) {
    private static final Pattern DIVERTING = Pattern.compile("(?is)^CREATE RULE|\\bON\\s+CONFLICT\\s+(REPLACE|IGNORE)");

    static Target of(RowWrite write, Fragments fragments, Catalog catalog) {
        Table table = catalog.table(fragments.written(write.table()))
                .orElseThrow(() -> new NoPreview("The catalog has no table " + fragments.written(write.table()) + "."));
        checkPlain(table, catalog);
        Steadiness steadiness = new Steadiness(catalog, fragments);
        steadiness
                .erraticPart(write.isInsert() ? write.query() : write.condition())
                .ifPresent(part -> {
                    throw new NoPreview("Its rows depend on " + part + ", so a read need not find the same ones.");
                });
        List<TableColumn> given = given(write, table, fragments, catalog);
        // Some databases let a subquery see the rows that the statement has written so far.
        Predicate<Tokens> readable = run -> steadiness.isSteady(run)
                && !(Fragments.has(run, "SELECT")
                        && run.list().stream()
                                .anyMatch(token -> token.value()
                                        .equalsIgnoreCase(table.object().name().name())));
        List<List<Value>> values = write.query().size() > 0
                ? List.of(selected(write.query(), given, fragments, steadiness, catalog))
                : write.rows().stream()
                        .limit(Samples.SIZE)
                        .map(row -> Value.of(given, row, fragments, readable, catalog))
                        .toList();
        return new Target(
                table,
                key(table),
                given,
                values,
                table.columns().stream()
                        .map(TableColumn::name)
                        .distinct()
                        .collect(toMap(name -> name, catalog::written)));
    }

    private static void checkPlain(Table table, Catalog catalog) {
        CatalogObject object = table.object();
        if (!object.kind().equals(Kinds.TABLE)) {
            throw new NoPreview(table.reference() + " is a " + object.kind().replace('_', ' ')
                    + ", whose rows are kept elsewhere.");
        } else if (object.detail().contains("ROW LEVEL SECURITY")) {
            throw new NoPreview("Row security may let it write other rows than it can read.");
        } else if (!catalog.rollsBack(object.name())) {
            throw new NoPreview("A table with no transactions cannot be held to one.");
        } else if (catalog.ddl(Scope.of(object.name()).ofKinds(Set.of(Kinds.TABLE))).stream()
                .anyMatch(ddl -> DIVERTING.matcher(ddl.sql()).find())) {
            throw new NoPreview(table.reference() + " has a rule that can turn a write into another.");
        }
    }

    private static List<TableColumn> key(Table table) {
        return table.keys().stream()
                .filter(key -> key.kind() != Key.Kind.FOREIGN)
                .sorted(Comparator.comparing(Key::kind))
                .map(key -> key.columns().stream()
                        .flatMap(name -> table.columns().stream()
                                .filter(column -> column.name().equals(name)))
                        .toList())
                .filter(columns ->
                        !table.primaryKey().isEmpty() || columns.stream().noneMatch(TableColumn::nullable))
                .findFirst()
                .orElse(List.of());
    }

    private static List<TableColumn> given(RowWrite write, Table table, Fragments fragments, Catalog catalog) {
        List<TableColumn> given = write.columns().stream()
                .map(name -> column(name, table, fragments, catalog))
                .toList();
        int width = write.rows().isEmpty() ? -1 : write.rows().get(0).size();
        if (write.isInsert() && given.isEmpty() && width != 0) {
            given = table.columns().stream()
                    .filter(column -> width == table.columns().size() || !isComputed(column))
                    .toList();
        }
        int wanted = given.size();
        if (write.rows().stream().anyMatch(row -> row.size() != wanted)) {
            throw new NoPreview("Its values do not pair up with the table's columns.");
        }
        return given;
    }

    /** A qualifier that is itself a column's name may mean a field of that column. */
    private static TableColumn column(Tokens name, Table table, Fragments fragments, Catalog catalog) {
        Function<Token, Optional<TableColumn>> find = token -> Stream.<Predicate<String>>of(
                        token.value()::equals,
                        stored -> catalog.isSameName(fragments.name(token), stored),
                        token.value()::equalsIgnoreCase)
                .flatMap(same -> table.columns().stream().filter(column -> token.isName() && same.test(column.name())))
                .findFirst();
        boolean whole = name.size() == 1
                || (name.size() == 3
                        && name.at(1).is('.')
                        && find.apply(name.at(0)).isEmpty());
        return find.apply(name.at(name.size() - 1))
                .filter(column -> whole)
                .orElseThrow(() -> new NoPreview(
                        fragments.written(name) + " is not a whole column of " + table.reference() + "."));
    }

    /** The columns of a query are read under the names that {@link #alias} gives. */
    private static List<Value> selected(
            Tokens query, List<TableColumn> given, Fragments fragments, Steadiness steadiness, Catalog catalog) {
        int from = query.find(0, token -> token.isWord("FROM", "WHERE"));
        List<Tokens> items = Fragments.split(query.slice(1, from));
        Tokens sources = query.slice(from, query.find(from, token -> token.isWord("WHERE")));
        boolean itemised = query.at(0).isWord("SELECT")
                && items.size() == given.size()
                && !Fragments.has(query, "UNION")
                && steadiness.isSteady(sources);
        Tokens chosen = query.slice(0, query.find(0, token -> token.isWord("WHERE")));
        if (!itemised && !steadiness.isSteady(Fragments.has(query, "UNION") ? query : chosen)) {
            throw new NoPreview("Its values depend on when it runs.");
        }
        return IntStream.range(0, given.size())
                .mapToObj(i -> new Value(
                        given.get(i),
                        itemised && !steadiness.isSteady(items.get(i))
                                ? Optional.empty()
                                : catalog.asStored(alias(i), given.get(i).type()),
                        itemised ? fragments.shown(items.get(i)) : "column " + (i + 1) + " of the query"))
                .toList();
    }

    static String alias(int index) {
        return "wardsql_" + index;
    }

    static boolean isComputed(TableColumn column) {
        return column.generation().startsWith("GENERATED ALWAYS")
                && !column.generation().contains("AS IDENTITY");
    }

    /** Whether an UPDATE can change it without naming it. */
    static boolean followsUpdates(TableColumn column) {
        return isComputed(column)
                || column.generation().toUpperCase(Locale.ROOT).contains("ON UPDATE ");
    }

    String list(List<TableColumn> columns) {
        return columns.stream().map(column -> written.get(column.name())).collect(joining(", "));
    }
}
