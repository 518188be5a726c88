package wardsql.ui.explorer.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectName;

/** Words that a name must all hold, in any letter case. One with a dot is looked for in {@code schema.name}. */
record Filter(List<String> words) {
    static final Filter NONE = new Filter(List.of());

    static Filter of(String text) {
        return new Filter(Stream.of(fold(text).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    boolean isOn() {
        return !words.isEmpty();
    }

    boolean matches(String name) {
        return words.stream().allMatch(fold(name)::contains);
    }

    /** An object of exactly that name comes first, so that no number of longer names can hide it. */
    List<CatalogObject> matching(List<CatalogObject> objects) {
        return !isOn()
                ? objects
                : objects.stream()
                        .filter(object -> matches(object.name()))
                        .sorted(Comparator.comparing(
                                object -> !object.name().name().equalsIgnoreCase(words.get(0))))
                        .toList();
    }

    private boolean matches(ObjectName object) {
        String name = fold(object.name());
        for (String word : words) {
            if (!(word.contains(".") ? fold(object.schema()) + "." + name : name).contains(word)) {
                return false;
            }
        }
        return true;
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
