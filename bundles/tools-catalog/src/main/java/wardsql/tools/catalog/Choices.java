package wardsql.tools.catalog;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Schema;
import wardsql.api.catalog.Scope;
import wardsql.sql.NearNames;

/** Reads the words that agents give for a kind or a schema. */
final class Choices {
    private Choices() {}

    /** In the singular and in lower case. */
    static String kind(String given, List<String> further, Catalog catalog) {
        String word = given.strip()
                .toLowerCase(Locale.ROOT)
                .replace(' ', '_')
                .replaceFirst("s$", "")
                .replaceFirst("^(function|procedure)$", Kinds.ROUTINE);
        List<String> known = Stream.concat(Kinds.ALL.stream(), further.stream()).toList();
        if (!known.contains(word) && !catalog.kinds().contains(word)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "kind must be one of " + String.join(", ", known) + ".");
        }
        return word;
    }

    /** A schema is taken as the catalog stores it, or failing that as SQL would write it, or in any letter case. */
    static Optional<Schema> findSchema(String given, Catalog catalog) {
        List<Schema> schemas = catalog.schemas();
        List<String> parts = catalog.parse(given);
        return Stream.<Predicate<String>>of(
                        given::equals,
                        name -> parts.size() == 1 && catalog.isSameName(parts.get(0), name),
                        given::equalsIgnoreCase)
                .flatMap(matches -> schemas.stream().filter(schema -> matches.test(schema.name())))
                .findFirst();
    }

    /** A system schema that is asked for by name is not left out. */
    static Scope scope(Optional<String> schema, boolean system, Catalog catalog) {
        if (schema.isEmpty()) {
            return Scope.ALL.withSystem(system);
        }
        Schema found = findSchema(schema.get(), catalog).orElseThrow(() -> {
            List<String> names = catalog.schemas().stream()
                    .filter(each -> !each.isSystem())
                    .map(Schema::name)
                    .toList();
            return new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "There is no schema " + schema.get() + ". "
                            + (names.size() <= 30
                                    ? "There are: " + String.join(", ", names) + "."
                                    : NearNames.suggestion(NearNames.of(schema.get(), names, name -> name))));
        });
        return Scope.ALL.in(found.name()).withSystem(system || found.isSystem());
    }
}
