package wardsql.ui.chat.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Scope;

/** Finds the objects that a message names with an {@code @}. */
final class Mentions {
    static final int MOST_OFFERED = 8;

    private static final Pattern TYPING = Pattern.compile("(?U)(?<![\\w@])@([\\w$.]{0,128})\\z");

    private Mentions() {}

    record Offer(String reference, String kind) {}

    /** What follows the {@code @} that is being typed at the end of a text. */
    static Optional<String> typedAtEndOf(String text) {
        Matcher found = TYPING.matcher(text);
        return found.find() ? Optional.of(found.group(1)) : Optional.empty();
    }

    /** Those that start with the text come first, and tables before other objects. */
    static List<Offer> offers(Catalog catalog, String typed) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        String name = wanted.substring(wanted.lastIndexOf('.') + 1);
        return catalog.objects(Scope.ALL.containing(name)).stream()
                .filter(object -> !object.isPartition())
                .filter(object -> (name.equals(wanted)
                                ? lower(object)
                                : object.name().schema().toLowerCase(Locale.ROOT) + "." + lower(object))
                        .contains(wanted))
                .sorted(Comparator.comparing(
                                (CatalogObject object) -> !lower(object).startsWith(name))
                        .thenComparing(object -> !object.hasColumns())
                        .thenComparing(Mentions::lower))
                .limit(MOST_OFFERED)
                .map(object -> new Offer(catalog.reference(object.id()), object.kind()))
                .toList();
    }

    private static String lower(CatalogObject object) {
        return object.name().name().toLowerCase(Locale.ROOT);
    }

    /** Those of the known names that a message mentions in full. */
    static List<String> in(String message, Collection<String> known) {
        return known.stream()
                .filter(name -> Pattern.compile("(?iU)(?<![\\w@])@" + Pattern.quote(name) + "(?!\\.?[\\w$])")
                        .matcher(message)
                        .find())
                .toList();
    }
}
