package wardsql.api.catalog;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which part of a catalog is wanted.
 *
 * @param schema one schema, or else all
 * @param names the objects' names, or none for any
 * @param kinds the objects' kinds, or none for any
 * @param system whether what comes with the database or an extension is included
 * @param hint ASCII in lower case. An engine may leave out the objects, columns, indexes and definitions that do not hold it, in
 *     any letter case, in their name, comment or text
 */
public record Scope(Optional<String> schema, Set<String> names, Set<String> kinds, boolean system, String hint) {
    /** All that users have made. */
    public static final Scope ALL = new Scope(Optional.empty(), Set.of(), Set.of(), false, "");

    public static Scope of(ObjectName name) {
        return of(List.of(name)).get(0);
    }

    /** One scope for each schema of these names. */
    public static List<Scope> of(Collection<ObjectName> names) {
        Map<String, Set<String>> bySchema = new TreeMap<>();
        names.forEach(name -> bySchema.computeIfAbsent(name.schema(), schema -> new HashSet<>())
                .add(name.name()));
        return bySchema.entrySet().stream()
                .map(schema -> new Scope(Optional.of(schema.getKey()), schema.getValue(), Set.of(), true, ""))
                .toList();
    }

    public Scope in(String newSchema) {
        return new Scope(Optional.of(newSchema), names, kinds, system, hint);
    }

    public Scope ofKinds(Set<String> newKinds) {
        return new Scope(schema, names, newKinds, system, hint);
    }

    public Scope withSystem(boolean included) {
        return new Scope(schema, names, kinds, included, hint);
    }

    /** Hints at a text by its longest run of ASCII letters, digits and underscores, which all databases fold alike. */
    public Scope containing(String text) {
        String run = Stream.of(text.split("\\W+", -1))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        return new Scope(schema, names, kinds, system, run.toLowerCase(Locale.ROOT));
    }

    public boolean wants(String kind) {
        return kinds.isEmpty() || kinds.contains(kind);
    }

    public boolean wantsName(String name) {
        return names.isEmpty() || names.contains(name);
    }
}
