package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Makes labels of the names that engines give to their fields and kinds of object. */
final class Words {
    private static final Set<String> CAPITALS = Set.of("ssl", "tls", "url", "mb");

    private Words() {}

    /** Such as {@code Search path} for {@code search_path}, and {@code SSL mode} for {@code sslmode}. */
    static String label(String name) {
        String words = Stream.of(name.split("_|(?<=[a-z])(?=[A-Z])|(?<=^ssl)(?=[a-z])", -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .map(word -> CAPITALS.contains(word) ? word.toUpperCase(Locale.ROOT) : word)
                .collect(joining(" "));
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    static String plural(String kind) {
        return label(kind) + (kind.matches(".*(s|x|ch|sh)") ? "es" : "s");
    }

    static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
