package wardsql.ui.history.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What is typed in a search field: words that must all occur, in any order and letter case. */
record Words(List<String> lowerCase) {
    static Words of(String typed) {
        return new Words(Stream.of(typed.toLowerCase(Locale.ROOT).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    boolean areIn(String... texts) {
        if (lowerCase.isEmpty()) {
            return true;
        }
        String all = String.join("\n", texts).toLowerCase(Locale.ROOT);
        return lowerCase.stream().allMatch(all::contains);
    }
}
