package wardsql.tools.catalog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Dependency;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;

/** The DDL of some objects, as rows in an order in which they can be run. */
final class DdlScript {
    private DdlScript() {}

    /** @param schemas those that are to be created too */
    static List<List<String>> rows(
            List<CatalogObject> objects, List<String> schemas, Dependencies dependencies, Catalog catalog) {
        List<Scope> scopes = Scope.of(objects.stream().map(CatalogObject::name).toList());
        Map<ObjectId, List<Ddl>> statements =
                scopes.stream().flatMap(scope -> catalog.ddl(scope).stream()).collect(groupingBy(Ddl::object));
        List<ObjectId> order = usedFirst(objects, dependencies.forCreating(scopes));
        List<List<String>> rows = new ArrayList<>();
        // Bare names go to a schema that every database has.
        schemas.stream()
                .filter(schema ->
                        !catalog.reference(new ObjectName(schema, "t")).equals(catalog.written("t")))
                .forEach(schema -> rows.add(
                        List.of(catalog.written(schema), "ddl", "CREATE SCHEMA " + catalog.written(schema) + ";")));
        Set<String> seen = new HashSet<>();
        order.stream()
                .flatMap(id -> statements.getOrDefault(id, List.of()).stream())
                .sorted(Comparator.comparing(Ddl::phase))
                .filter(ddl -> seen.add(ddl.sql()))
                .forEach(ddl -> rows.add(List.of(
                        catalog.reference(ddl.object()),
                        "ddl",
                        Passwords.hidden(ddl.sql()) + (endsInComment(ddl.sql(), catalog) ? "\n;" : ";"))));
        order.stream()
                .filter(id -> !statements.containsKey(id))
                .forEach(id -> rows.add(List.of(
                        catalog.reference(id),
                        "no ddl",
                        "The engine gives none for it, or this login may not see it.")));
        return rows;
    }

    private static boolean endsInComment(String sql, Catalog catalog) {
        Tokens tokens = Lexer.lexReadable(sql, catalog.lexicalRules());
        return tokens.at(tokens.size() - 1).end() < sql.length();
    }

    private static List<ObjectId> usedFirst(List<CatalogObject> objects, Map<ObjectId, List<Dependency>> uses) {
        Set<ObjectId> waiting = objects.stream().map(CatalogObject::id).collect(toCollection(HashSet::new));
        List<ObjectId> order = new ArrayList<>();
        Deque<ObjectId> path = new ArrayDeque<>();
        for (CatalogObject object : objects) {
            if (waiting.remove(object.id())) {
                path.push(object.id());
            }
            while (!path.isEmpty()) {
                uses.getOrDefault(path.element(), List.of()).stream()
                        .map(Dependency::used)
                        .filter(waiting::remove)
                        .findFirst()
                        .ifPresentOrElse(path::push, () -> order.add(path.pop()));
            }
        }
        return order;
    }
}
