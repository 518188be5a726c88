package wardsql.ui.workbench.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import wardsql.ui.Action;

/** Finds actions by the words that are typed. */
final class ActionSearch {
    private ActionSearch() {}

    /** Those whose menu and title hold every word, with titles that start with the whole text first. */
    static List<Action> matching(List<Action> actions, String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(text.split("\\s+", -1));
        return actions.stream()
                .filter(action -> words.stream()
                        .allMatch((action.menu() + " " + action.title()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparingInt(
                        action -> rank(action.title().toLowerCase(Locale.ROOT).replace("…", ""), text)))
                .toList();
    }

    private static int rank(String title, String text) {
        return title.equals(text) ? 0 : title.startsWith(text) ? 1 : title.contains(text) ? 2 : 3;
    }
}
