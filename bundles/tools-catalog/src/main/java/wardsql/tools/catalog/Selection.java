package wardsql.tools.catalog;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Schema;
import wardsql.api.catalog.Scope;
import wardsql.sql.NearNames;
import wardsql.sql.QualifiedName;

/**
 * The objects that some names stand for.
 *
 * @param schemas those that were named as a whole
 * @param misses for each name that stands for nothing, what to say of it
 */
record Selection(List<CatalogObject> objects, List<String> schemas, Map<String, String> misses) {
    private static final int LONGEST_NAME = 1000;

    /** Fails if no name stands for anything. */
    static Selection of(List<String> names, Catalog catalog) {
        Set<CatalogObject> objects = new LinkedHashSet<>();
        List<String> schemas = new ArrayList<>();
        Map<String, String> misses = new LinkedHashMap<>();
        List<CatalogObject> all = null;
        for (String name : names) {
            if (name.length() > LONGEST_NAME) {
                throw new Failure(ErrorCode.LIMIT_REACHED, "A name may have " + LONGEST_NAME + " characters.");
            }
            List<CatalogObject> found = catalog.find(name);
            Optional<Schema> schema = found.isEmpty() ? Choices.findSchema(name, catalog) : Optional.empty();
            objects.addAll(found);
            if (schema.isPresent()) {
                List<CatalogObject> inSchema = catalog.objects(Scope.ALL
                        .in(schema.get().name())
                        .withSystem(schema.get().isSystem()));
                Families families = new Families(inSchema);
                inSchema.stream().filter(object -> !families.isFolded(object)).forEach(objects::add);
                schemas.add(schema.get().name());
            } else if (found.isEmpty()) {
                all = all == null ? catalog.objects(Scope.ALL) : all;
                misses.put(name, miss(name, all, catalog));
            }
        }
        if (objects.isEmpty() && schemas.isEmpty()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    misses.entrySet().stream()
                            .map(miss -> "There is no " + miss.getKey() + ". " + miss.getValue())
                            .collect(joining(" ")));
        }
        return new Selection(List.copyOf(objects), schemas, misses);
    }

    private static String miss(String name, List<CatalogObject> all, Catalog catalog) {
        List<String> parts = catalog.parse(name.substring(0, QualifiedName.end(name, catalog.lexicalRules())));
        if (parts.size() == 3 && !catalog.isSameName(parts.get(0), catalog.database())) {
            return "This connection shares only the database " + catalog.database() + ".";
        }
        String schema = parts.size() > 1 ? parts.get(parts.size() - 2) : "";
        String unknown = schema.isEmpty() || Choices.findSchema(schema, catalog).isPresent()
                ? ""
                : "This connection shares no schema " + schema + ". ";
        String last = parts.isEmpty() ? name.substring(name.lastIndexOf('.') + 1) : parts.get(parts.size() - 1);
        List<CatalogObject> near =
                NearNames.of(last, all, object -> object.name().name());
        return unknown
                + (near.isEmpty()
                        ? "See list_objects or search_schema."
                        : NearNames.suggestion(near.stream()
                                .map(object -> catalog.reference(object.id()))
                                .toList()));
    }
}
