package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.ui.Widgets;

/**
 * All that the catalog says of one object, ready to show.
 *
 * @param sheets none unless the object has columns
 */
record Structure(String name, String summary, List<Sheet> sheets, String ddl, List<Token> tokens) {
    record Sheet(String title, List<String> headers, List<List<String>> rows) {}

    static Structure read(Catalog catalog, ObjectId id) {
        Scope scope = Scope.of(id.name());
        CatalogObject object = catalog.objects(scope).stream()
                .filter(found -> found.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT, catalog.reference(id) + " is no longer in the database."));
        String ddl = script(
                catalog.ddl(scope).stream()
                        .filter(statement -> statement.object().equals(id))
                        .toList(),
                catalog.lexicalRules());
        String summary = Stream.of(
                        Words.label(id.kind()),
                        object.rows().isPresent()
                                ? "about " + Widgets.count(object.rows().getAsLong(), "row")
                                : "",
                        object.detail(),
                        object.comment())
                .filter(part -> !part.isEmpty())
                .collect(joining(" · "));
        return new Structure(
                id.name().schema() + "." + id.name().name() + id.signature(),
                summary,
                object.hasColumns()
                        ? sheets(catalog, catalog.tables(List.of(object)).get(0), scope)
                        : List.of(),
                ddl,
                Lexer.lexReadable(ddl, catalog.lexicalRules()).list());
    }

    /** In an order in which it can run. */
    static String script(List<Ddl> statements, Set<LexicalRule> rules) {
        return statements.stream()
                .sorted(Comparator.comparing(Ddl::phase))
                .map(Ddl::sql)
                .distinct()
                .map(sql -> {
                    Tokens tokens = Lexer.lexReadable(sql, rules);
                    boolean endsInComment = tokens.at(tokens.size() - 1).end() < sql.length();
                    return sql + (endsInComment ? "\n;" : ";");
                })
                .collect(joining("\n\n"));
    }

    static Set<Key.Kind> keysOn(Table table, TableColumn column) {
        return table.keys().stream()
                .filter(key -> key.columns().contains(column.name()))
                // A column is not unique for being one of several that are so together.
                .filter(key -> key.kind() != Key.Kind.UNIQUE || key.columns().size() == 1)
                .map(Key::kind)
                .collect(toCollection(TreeSet::new));
    }

    static String inWords(Set<Key.Kind> keys) {
        return keys.stream().map(kind -> Words.label(kind.name()) + " key").collect(joining(", "));
    }

    private static List<Sheet> sheets(Catalog catalog, Table table, Scope scope) {
        Stream<List<String>> keys = table.keys().stream()
                .sorted(Comparator.comparing(Key::kind))
                .map(key -> List.of(key.name(), inWords(Set.of(key.kind())), key.definition(catalog)));
        Stream<List<String>> checks =
                catalog.checks(scope).stream().map(check -> List.of(check.name(), "Constraint", check.definition()));
        return List.of(
                new Sheet(
                        "Columns",
                        List.of("Name", "Type", "Nullable", "Key", "Default", "Comment"),
                        table.columns().stream()
                                .map(column -> List.of(
                                        column.name(),
                                        column.type(),
                                        column.nullable() ? "yes" : "no",
                                        inWords(keysOn(table, column)),
                                        column.generation(),
                                        column.comment()))
                                .toList()),
                new Sheet(
                        "Keys and checks",
                        List.of("Name", "Kind", "Definition"),
                        Stream.concat(keys, checks).toList()),
                new Sheet(
                        "Indexes",
                        List.of("Name", "Unique", "Definition"),
                        catalog.indexes(scope).stream()
                                .map(index ->
                                        List.of(index.name(), index.unique() ? "yes" : "no", index.definition(catalog)))
                                .toList()));
    }
}
