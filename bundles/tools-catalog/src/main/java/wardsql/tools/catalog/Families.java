package wardsql.tools.catalog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;

/** Folds partitions into the table that they are part of. */
final class Families {
    private final Map<ObjectName, CatalogObject> tables = new HashMap<>();
    private final Map<ObjectName, List<CatalogObject>> partitions = new HashMap<>();

    Families(Collection<CatalogObject> objects) {
        objects.stream().filter(CatalogObject::hasColumns).forEach(table -> tables.put(table.name(), table));
        objects.stream()
                .filter(this::isFolded)
                .forEach(partition -> partitions
                        .computeIfAbsent(root(partition.name()), root -> new ArrayList<>())
                        .add(partition));
    }

    /** Whether it is a partition whose table is among the objects. */
    boolean isFolded(CatalogObject object) {
        return object.isPartition() && tables.containsKey(object.parent().orElseThrow());
    }

    ObjectName root(ObjectName name) {
        CatalogObject table = tables.get(name);
        return table != null && isFolded(table) ? root(table.parent().orElseThrow()) : name;
    }

    List<CatalogObject> partitionsOf(CatalogObject table) {
        return table.hasColumns() ? partitions.getOrDefault(table.name(), List.of()) : List.of();
    }

    /** Those of its partitions, if it has any; empty if no estimate is kept. */
    String rows(CatalogObject table) {
        List<CatalogObject> parts = partitionsOf(table).isEmpty() ? List.of(table) : partitionsOf(table);
        return parts.stream()
                .flatMapToLong(part -> part.rows().stream())
                .boxed()
                .reduce(Long::sum)
                .map(Object::toString)
                .orElse("");
    }

    /** The foreign keys between whole tables, each once. A schema may declare one only on partitions. */
    List<Key> foreignKeys(List<Key> keys) {
        Map<List<Object>, Key> distinct = new LinkedHashMap<>();
        keys.stream()
                .filter(key -> key.kind() == Key.Kind.FOREIGN)
                .map(key -> new Key(
                        root(key.table()),
                        key.name(),
                        key.kind(),
                        key.columns(),
                        key.target().map(this::root),
                        key.targetColumns(),
                        key.detail()))
                .forEach(key -> distinct.putIfAbsent(
                        List.of(key.table(), key.columns(), key.target(), key.targetColumns()), key));
        return List.copyOf(distinct.values());
    }
}
