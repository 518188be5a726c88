package wardsql.tools.catalog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Dependency;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.sql.Lexer;
import wardsql.sql.Mention;
import wardsql.sql.Token;

/** What objects use and are used by: from foreign keys, from what the database tracks, and otherwise from their source. */
final class Dependencies {

    private final Catalog catalog;
    private @Nullable Map<String, List<CatalogObject>> byName;

    Dependencies(Catalog catalog) {
        this.catalog = catalog;
    }

    List<List<String>> rows(List<CatalogObject> objects) {
        List<Scope> scopes = Scope.of(objects.stream().map(CatalogObject::name).toList());
        Set<Dependency> all = new LinkedHashSet<>(tracked(scopes));
        // One object's users are found by its name; for more, all source is read once.
        all.addAll(inSource(catalog.definitions(
                objects.size() == 1 ? Scope.ALL.containing(objects.get(0).name().name()) : Scope.ALL)));
        scopes.forEach(scope -> all.addAll(inSource(catalog.definitions(scope))));
        Map<ObjectId, List<Dependency>> byUser = all.stream().collect(groupingBy(Dependency::user));
        Map<ObjectId, List<Dependency>> byUsed = all.stream().collect(groupingBy(Dependency::used));
        List<Key> keys = objects.stream().noneMatch(CatalogObject::hasColumns)
                ? List.of()
                : new Families(catalog.objects(Scope.ALL.ofKinds(Kinds.WITH_COLUMNS)))
                        .foreignKeys(catalog.keys(Scope.ALL));
        Map<ObjectName, List<Key>> from = keys.stream().collect(groupingBy(Key::table));
        Map<ObjectName, List<Key>> to =
                keys.stream().collect(groupingBy(key -> key.target().orElseThrow()));
        List<List<String>> rows = new ArrayList<>();
        for (CatalogObject object : objects) {
            ObjectName table = object.hasColumns() ? object.name() : new ObjectName("", "");
            rows.add(row(
                    object,
                    "uses",
                    from.getOrDefault(table, List.of()).stream()
                            .map(key -> keyLabel(key.target().orElseThrow(), key)),
                    byUser.getOrDefault(object.id(), List.of()).stream().map(Dependency::used)));
            rows.add(row(
                    object,
                    "used by",
                    to.getOrDefault(table, List.of()).stream().map(key -> keyLabel(key.table(), key)),
                    byUsed.getOrDefault(object.id(), List.of()).stream().map(Dependency::user)));
        }
        return rows;
    }

    private String keyLabel(ObjectName other, Key key) {
        return "table " + catalog.reference(other) + " (key "
                + key.columns().stream().map(catalog::written).collect(joining(", ")) + ")";
    }

    private List<String> row(CatalogObject object, String part, Stream<String> keys, Stream<ObjectId> others) {
        String text = Stream.concat(keys, others.map(id -> id.kind() + " " + catalog.reference(id)))
                .collect(joining(", "));
        return List.of(catalog.reference(object.id()), part, text.isEmpty() ? "nothing" : text);
    }

    /** What should exist before each object is created. What keys and source suggest must not override what is tracked. */
    Map<ObjectId, List<Dependency>> forCreating(List<Scope> scopes) {

        List<Definition> sources = scopes.stream()
                .flatMap(scope -> catalog.definitions(scope).stream())
                .toList();
        List<Dependency> tracked = tracked(scopes);
        Set<ObjectId> usedByTracked = tracked.stream().map(Dependency::used).collect(toSet());
        Stream<Dependency> keys = scopes.stream()
                .flatMap(scope -> catalog.keys(scope).stream())
                .flatMap(key -> key.target().stream()
                        .map(target -> new Dependency(
                                new ObjectId(key.table(), Kinds.TABLE, ""), new ObjectId(target, Kinds.TABLE, ""))));
        return Stream.concat(
                        tracked.stream(),
                        Stream.concat(keys, inSource(sources).stream())
                                .filter(use -> !usedByTracked.contains(use.user())))
                .collect(groupingBy(Dependency::user));
    }

    private List<Dependency> tracked(List<Scope> scopes) {
        return scopes.stream()
                .flatMap(scope -> catalog.dependencies(scope).stream())
                .toList();
    }

    private List<Dependency> inSource(List<Definition> definitions) {
        return definitions.stream()
                .filter(definition -> !definition.isTracked())
                .flatMap(definition -> mentions(definition.text())
                        .flatMap(mention -> resolve(mention, definition.object()))
                        .filter(used -> !used.equals(definition.object()))
                        .map(used -> new Dependency(definition.object(), used)))
                .distinct()
                .toList();
    }

    /** A routine's body may be one string in dollar quotes. */
    private Stream<Mention> mentions(String text) {
        Stream<String> bodies = Lexer.lexReadable(text, catalog.lexicalRules()).list().stream()
                .filter(token ->
                        token.type() == Token.Type.STRING && token.value().startsWith("$"))
                .map(token -> token.value()
                        .substring(
                                token.value().indexOf('$', 1) + 1,
                                token.value().lastIndexOf('$', token.value().length() - 2)));
        return Stream.concat(Stream.of(text), bodies)
                .flatMap(source -> Mention.in(source, catalog.lexicalRules()).stream())
                .distinct();
    }

    /** A bare name is taken to be in its user's schema if that has it, and otherwise in any. */
    private Stream<ObjectId> resolve(Mention mention, ObjectId user) {
        byName = byName != null
                ? byName
                : catalog.objects(Scope.ALL).stream()
                        .collect(groupingBy(object -> object.name().name().toLowerCase(Locale.ROOT)));
        List<String> parts = catalog.parse(mention.reference());
        if (parts.isEmpty()) {
            return Stream.of();
        }
        String name = parts.get(parts.size() - 1);
        List<ObjectId> namesakes = byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()).stream()
                .filter(object -> mention.isCall()
                        ? object.kind().equals(Kinds.ROUTINE) && !object.name().equals(user.name())
                        : object.hasColumns()
                                && catalog.isSameName(name, object.name().name()))
                .map(CatalogObject::id)
                .toList();
        String schema =
                parts.size() > 1 ? parts.get(parts.size() - 2) : user.name().schema();
        List<ObjectId> inSchema = namesakes.stream()
                .filter(id -> catalog.isSameName(schema, id.name().schema()))
                .toList();
        return (parts.size() > 1 || !inSchema.isEmpty() ? inSchema : namesakes).stream();
    }
}
