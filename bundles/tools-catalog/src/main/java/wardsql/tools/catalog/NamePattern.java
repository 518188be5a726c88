package wardsql.tools.catalog;

import java.util.List;
import java.util.Locale;

/** Matches names in any letter case. With {@code *} or {@code %} it stands for a whole name, and without for any part. */
record NamePattern(List<String> pieces) {
    static NamePattern of(String pattern) {
        List<String> pieces = List.of(pattern.toLowerCase(Locale.ROOT).split("[*%]", -1));
        return new NamePattern(pieces.size() > 1 ? pieces : List.of("", pieces.get(0), ""));
    }

    boolean matches(String name) {
        String text = name.toLowerCase(Locale.ROOT);
        int at = 0;
        for (String piece : pieces.subList(0, pieces.size() - 1)) {
            at = text.indexOf(piece, at);
            if (at < 0) {
                return false;
            }
            at += piece.length();
        }
        return text.startsWith(pieces.get(0)) && text.substring(at).endsWith(pieces.get(pieces.size() - 1));
    }
}
