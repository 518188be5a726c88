package wardsql.tools.catalog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Check;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;

/** Objects as rows of a name, a part, and that part much as DDL would write it. All that they need is fetched in bulk. */
final class Description {
    private static final int MOST_PARTITIONS_NAMED = 12;

    private final Catalog catalog;
    private final Set<Aspect> aspects;
    private final List<Scope> scopes;
    private final List<CatalogObject> family;
    private final Families families;
    private final Map<ObjectName, List<TableColumn>> columns;
    private final Map<ObjectName, List<Key>> keys;
    private final Map<ObjectName, List<Key>> liftedKeys;
    private final Map<ObjectName, List<Check>> checks;
    private final Map<ObjectName, List<Index>> indexes;
    private final Map<ObjectName, List<CatalogObject>> triggers;
    private final Map<String, List<CatalogObject>> types = new HashMap<>();
    private final List<List<String>> rows = new ArrayList<>();

    private Description(List<CatalogObject> objects, Set<Aspect> aspects, Catalog catalog) {
        this.catalog = catalog;
        this.aspects = aspects;
        scopes = Scope.of(objects.stream()
                .filter(CatalogObject::hasColumns)
                .map(CatalogObject::name)
                .toList());
        family = withDescendants(objects);
        families = new Families(family);
        columns = fetch(true, catalog::columns, TableColumn::table);
        List<Key> familyKeys = !aspects.contains(Aspect.CONSTRAINTS)
                ? List.of()
                : Scope.of(family.stream()
                                .filter(CatalogObject::hasColumns)
                                .map(CatalogObject::name)
                                .toList())
                        .stream()
                        .flatMap(scope -> catalog.keys(scope).stream())
                        .toList();
        keys = familyKeys.stream().collect(groupingBy(Key::table));
        liftedKeys = families.foreignKeys(familyKeys).stream().collect(groupingBy(Key::table));
        checks = fetch(aspects.contains(Aspect.CONSTRAINTS), catalog::checks, Check::table);
        indexes = fetch(aspects.contains(Aspect.INDEXES), catalog::indexes, Index::table);
        triggers = family.stream()
                .filter(object ->
                        object.kind().equals(Kinds.TRIGGER) && object.parent().isPresent())
                .collect(groupingBy(trigger -> trigger.parent().orElseThrow()));
    }

    static Reply of(Selection selection, Set<Aspect> aspects, Catalog catalog) {
        Description description = new Description(selection.objects(), aspects, catalog);
        selection.misses().forEach((name, advice) -> description.rows.add(List.of(name, "not found", advice)));
        Dependencies dependencies = new Dependencies(catalog);
        boolean onlyDdl = aspects.equals(Set.of(Aspect.DDL));
        Map<ObjectId, String> sources =
                aspects.equals(Aspect.USUAL) ? description.sources(selection.objects()) : Map.of();
        for (CatalogObject object : onlyDdl ? List.<CatalogObject>of() : selection.objects()) {
            description.describe(object, sources.getOrDefault(object.id(), ""));
        }
        if (aspects.contains(Aspect.DEPENDENCIES)) {
            description.rows.addAll(dependencies.rows(selection.objects()));
        }
        if (aspects.contains(Aspect.DDL)) {
            description.rows.addAll(DdlScript.rows(description.family, selection.schemas(), dependencies, catalog));
        }
        return new Reply(List.of("object", "part", "definition"), description.rows, List.of());
    }

    private <T> Map<ObjectName, List<T>> fetch(
            boolean wanted, Function<Scope, List<T>> query, Function<T, ObjectName> table) {
        return scopes.stream()
                .filter(scope -> wanted)
                .flatMap(scope -> query.apply(scope).stream())
                .collect(groupingBy(table));
    }

    private List<CatalogObject> withDescendants(List<CatalogObject> objects) {
        Set<CatalogObject> all = new LinkedHashSet<>(objects);
        List<CatalogObject> level = objects;
        while (!level.isEmpty()) {
            level =
                    Scope.of(level.stream()
                                    .filter(CatalogObject::hasColumns)
                                    .map(CatalogObject::name)
                                    .toList())
                            .stream()
                            .flatMap(scope -> catalog.children(scope).stream())
                            .filter(all::add)
                            .toList();
        }
        return List.copyOf(all);
    }

    /** A routine or trigger has little to show but its source. */
    private Map<ObjectId, String> sources(List<CatalogObject> objects) {
        return Scope.of(objects.stream()
                        .filter(object -> !object.hasColumns())
                        .map(CatalogObject::name)
                        .toList())
                .stream()
                .flatMap(scope -> catalog.definitions(scope.ofKinds(Set.of(Kinds.ROUTINE, Kinds.TRIGGER))).stream())
                .collect(toMap(Definition::object, Definition::text, (first, second) -> first));
    }

    private void describe(CatalogObject object, String source) {
        String name = catalog.reference(object.id());
        BiConsumer<String, String> add = (part, text) -> {
            if (!text.isEmpty()) {
                rows.add(List.of(name, part, Passwords.hidden(text)));
            }
        };
        if (!object.hasColumns()) {
            rows.add(List.of(name, object.kind(), Passwords.hidden(object.detail())));
        } else {
            describeTable(object, add);
        }
        add.accept("comment", aspects.contains(Aspect.COMMENTS) ? object.comment() : "");
        add.accept("source", source);
    }

    private void describeTable(CatalogObject table, BiConsumer<String, String> add) {
        List<TableColumn> own = columns.getOrDefault(table.name(), List.of());
        add.accept(
                table.kind(),
                own.isEmpty()
                        ? whyNoColumns(table)
                        : own.stream()
                                .map(column -> (catalog.written(column.name()) + " " + column.definition()).strip()
                                        + (column.comment().isEmpty() || !aspects.contains(Aspect.COMMENTS)
                                                ? ""
                                                : " /* " + column.comment() + " */"))
                                .collect(joining(", ")));
        add.accept(
                "detail",
                table.parent()
                                .map(parent -> "PARTITION OF " + catalog.reference(parent) + " ")
                                .orElse("")
                        + table.detail());
        List<CatalogObject> partitions = families.partitionsOf(table);
        add.accept(
                "partitions",
                partitions.stream()
                                .limit(MOST_PARTITIONS_NAMED)
                                .map(partition -> catalog.reference(partition.name()))
                                .collect(joining(", "))
                        + (partitions.size() > MOST_PARTITIONS_NAMED
                                ? " and " + (partitions.size() - MOST_PARTITIONS_NAMED) + " more"
                                : ""));
        if (aspects.contains(Aspect.ENUM_VALUES)) {
            own.stream()
                    .map(column -> column.type().replace("[]", ""))
                    .distinct()
                    .flatMap(type -> ownType(type).stream())
                    .forEach(type -> add.accept(type.kind(), catalog.reference(type.id()) + ": " + type.detail()));
        }
        List<Key> declared = keys.getOrDefault(table.name(), List.of());
        declared.forEach(
                key -> add.accept(key.kind().name().toLowerCase(Locale.ROOT) + " key", key.definition(catalog)));
        liftedKeys.getOrDefault(table.name(), List.of()).stream()
                .filter(key -> declared.stream()
                        .noneMatch(other ->
                                other.kind() == key.kind() && other.columns().equals(key.columns())))
                .forEach(key -> add.accept("foreign key of partitions", key.definition(catalog)));
        checks.getOrDefault(table.name(), List.of()).forEach(check -> add.accept("constraint", check.definition()));
        indexes.getOrDefault(table.name(), List.of()).stream()
                .filter(index -> declared.stream()
                        .noneMatch(key ->
                                key.kind() == Key.Kind.UNIQUE && key.name().equals(index.name())))
                .forEach(index -> add.accept(
                        index.unique() ? "unique index" : "index",
                        catalog.written(index.name()) + " " + index.definition(catalog)));
        if (aspects.contains(Aspect.CONSTRAINTS)) {
            triggers.getOrDefault(table.name(), List.of())
                    .forEach(trigger ->
                            add.accept("trigger", catalog.written(trigger.name().name()) + " " + trigger.detail()));
        }
        if (aspects.contains(Aspect.STATISTICS)) {
            add.accept("statistics", statistics(table));
        }
    }

    /** A view whose table has been dropped should not cost the others their answer. */
    private String whyNoColumns(CatalogObject table) {
        try {
            catalog.columns(Scope.of(table.name()));
            return "(no columns)";
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR) {
                throw e;
            }
            return "(broken: " + e.getMessage() + ")";
        }
    }

    /** The enum or domain that a column's type is, if it is one. */
    private List<CatalogObject> ownType(String type) {
        if (types.isEmpty()) {
            types.put("", List.of());
            catalog.objects(Scope.ALL.ofKinds(Set.of(Kinds.ENUM, Kinds.DOMAIN)))
                    .forEach(object -> types.put(catalog.reference(object.id()), List.of(object)));
        }
        return types.getOrDefault(type, List.of());
    }

    private String statistics(CatalogObject table) {
        if (table.kind().equals(Kinds.VIEW)) {
            return "A view has none.";
        }
        String count = families.rows(table);
        Map<String, Long> sizes = catalog.sizes(table.name());
        return (count.isEmpty() ? "rows unknown (the database keeps no estimate for it)" : "~" + count + " rows")
                + (sizes.isEmpty()
                        ? ", size not in the catalog"
                        : sizes.entrySet().stream()
                                .map(size -> ", " + size.getKey() + " " + size.getValue() + " bytes")
                                .collect(joining()));
    }
}
