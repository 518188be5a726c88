package wardsql.core.preview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;

/** How tables hang together: by the foreign keys that act on a change, and as partitions or heirs of one another. */
final class Relations {
    private static final Pattern HEIR = Pattern.compile("INHERITS \\(([^)]*)\\)");

    private final Map<ObjectName, List<ObjectName>> parents = new HashMap<>();
    private final List<Link> links = new ArrayList<>();

    /** A foreign key, with its table and the columns of both sides as SQL. */
    record Link(Key key, String table, List<String> columns, List<String> targetColumns) {
        /** {@code CASCADE}, {@code SET NULL} or {@code SET DEFAULT}. */
        Optional<String> action(String verb) {
            return Stream.of("CASCADE", "SET NULL", "SET DEFAULT")
                    .filter(action -> key.detail().contains("ON " + verb + " " + action))
                    .findFirst();
        }
    }

    Relations(Catalog catalog, boolean withKeys) {
        for (CatalogObject table : catalog.objects(Scope.ALL.ofKinds(Set.of(Kinds.TABLE)))) {
            Stream<ObjectName> inherited = HEIR.matcher(table.detail())
                    .results()
                    .flatMap(found -> Stream.of(found.group(1).split(", ", -1)))
                    .flatMap(name -> catalog.find(name).stream())
                    .map(CatalogObject::name);
            parents.put(
                    table.name(),
                    Stream.concat(table.parent().stream(), inherited).toList());
        }
        List<Key> acting = !withKeys
                ? List.of()
                : catalog.keys(Scope.ALL).stream()
                        .filter(key -> key.target().isPresent() && key.detail().contains("ON "))
                        .toList();
        for (Key key : acting) {
            // A partition repeats the keys of its table.
            List<ObjectName> above = parents.getOrDefault(key.table(), List.of());
            if (above.isEmpty()
                    || acting.stream()
                            .noneMatch(other -> above.contains(other.table())
                                    && other.name().equals(key.name()))) {
                links.add(new Link(
                        key,
                        catalog.reference(key.table()),
                        key.columns().stream().map(catalog::written).toList(),
                        key.targetColumns().stream().map(catalog::written).toList()));
            }
        }
    }

    /** The table, those that it is part of, and its own parts. */
    Set<ObjectName> family(ObjectName table) {
        Set<ObjectName> family = new LinkedHashSet<>(lineage(table));
        parents.keySet().stream()
                .filter(other -> lineage(other).contains(table))
                .forEach(family::add);
        return family;
    }

    /** The table and those that it is part of. */
    List<ObjectName> lineage(ObjectName table) {
        return Stream.concat(
                        Stream.of(table),
                        parents.getOrDefault(table, List.of()).stream().flatMap(parent -> lineage(parent).stream()))
                .toList();
    }

    List<Link> referringTo(ObjectName table) {
        Set<ObjectName> family = family(table);
        return links.stream()
                .filter(link -> family.contains(link.key().target().orElseThrow()))
                .toList();
    }
}
