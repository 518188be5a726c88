package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Which rows the user has opened or closed, and how much of each long list is shown. */
final class Unfolding {
    static final int PAGE = 200;

    private final Map<List<Object>, Boolean> open = new HashMap<>();
    private final Map<List<Object>, Integer> pages = new HashMap<>();

    boolean isOpen(Row row, boolean atFirst) {
        return open.getOrDefault(row.key(), atFirst);
    }

    void set(Row row, boolean isOpen) {
        open.put(row.key(), isOpen);
    }

    void showMore(Row parent) {
        pages.merge(parent.key(), 1, Integer::sum);
    }

    /** The rows for as much of a list as is shown, and one that stands for the rest. */
    <T> List<Row> capped(Row parent, List<T> all, Function<T, Row> toRow) {
        int shown = Math.min(all.size(), PAGE * (1 + pages.getOrDefault(parent.key(), 0)));
        List<Row> rows = all.stream().limit(shown).map(toRow).collect(toCollection(ArrayList::new));
        int rest = all.size() - shown;
        if (rest > 0) {
            rows.add(parent.child(shown, Row.Kind.MORE, "Show " + Math.min(PAGE, rest) + " more")
                    .describedAs(Words.number(rest) + " left", "Or narrow the list with the filter."));
        }
        return rows;
    }
}
