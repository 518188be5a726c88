package wardsql.ui.chat.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts {@code text} in place of a part of {@code before}. */
record TabEdit(String before, int start, int end, String text) {
    private static final int CONTEXT = 24;

    String after() {
        return before.substring(0, start) + text + before.substring(end);
    }

    /** The steps that take edits back and keep what was typed since; or none, if that cannot be done with certainty. */
    static Optional<List<TabEdit>> reverting(List<TabEdit> edits, String now) {
        List<TabEdit> steps = new ArrayList<>();
        String current = now;
        for (int i = edits.size() - 1; i >= 0; i--) {
            TabEdit edit = edits.get(i);
            int at = edit.placeIn(current);
            if (at < 0) {
                return Optional.empty();
            }
            TabEdit step =
                    new TabEdit(current, at, at + edit.text.length(), edit.before.substring(edit.start, edit.end));
            steps.add(step);
            current = step.after();
        }
        return Optional.of(steps);
    }

    /** Where its text stands in a later form of the whole, or -1. */
    private int placeIn(String now) {
        String after = after();
        int stop = start + text.length();
        if (now.equals(after)) {
            return start;
        } else if (now.equals(before)) {
            return -1;
        }
        // The user may have typed close by, but only on one side of it.
        if (!text.isEmpty() && stop < after.length() && now.regionMatches(0, after, 0, stop + 1)) {
            return start;
        } else if (!text.isEmpty() && start > 0 && now.endsWith(after.substring(start - 1))) {
            return start + now.length() - after.length();
        }
        // With its surroundings, since a short text could be there by chance.
        int from = Math.max(0, start - CONTEXT);
        String sought = after.substring(from, Math.min(after.length(), stop + CONTEXT));
        int found = now.indexOf(sought);
        boolean unique = found == now.lastIndexOf(sought) && after.indexOf(sought) == after.lastIndexOf(sought);
        return found >= 0 && unique ? found + start - from : -1;
    }
}
