package wardsql.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Scope;

/** Finds the names that a wrong one was probably meant to be. */
public final class NearNames {
    private static final int MOST = 3;
    private static final int FAR = Integer.MAX_VALUE;

    private NearNames() {}

    /** Up to three candidates that are equally near and nearer than all others; none if all are far. */
    public static <T> List<T> of(String wrong, Collection<T> candidates, Function<T, String> naming) {
        String wanted = plain(wrong);
        int slips = wanted.length() < 3 ? 0 : wanted.length() < 6 ? 1 : wanted.length() < 12 ? 2 : 3;
        DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(slips);
        List<T> nearest = new ArrayList<>();
        int least = FAR - 1;
        for (T candidate : candidates) {
            int score = score(wanted, plain(naming.apply(candidate)), distance);
            if (score < least) {
                nearest.clear();
                least = score;
            }
            if (score == least && nearest.size() < MOST) {
                nearest.add(candidate);
            }
        }
        return nearest;
    }

    /** Whether one letter too many, too few, wrong or out of place makes the word differ from a keyword in capitals. */
    public static boolean isSlip(String word, String keyword) {
        return new DamerauLevenshteinDistance(1).apply(word.toUpperCase(Locale.ROOT), keyword) == 1;
    }

    /** A sentence that offers the names, or the empty text if there are none. */
    public static String suggestion(List<String> names) {
        return names.isEmpty() ? "" : "Did you mean " + String.join(" or ", names) + "?";
    }

    /** The references of the objects that are nearest to a name. */
    public static List<String> objects(String wrong, Scope scope, Catalog catalog) {
        return of(wrong, catalog.objects(scope), object -> object.name().name()).stream()
                .map(object -> catalog.reference(object.id()))
                .toList();
    }

    /** A slip of the keyboard is nearer than a name that only starts or ends with the other. */
    private static int score(String wanted, String name, DamerauLevenshteinDistance distance) {
        if (singular(wanted).equals(singular(name))) {
            return wanted.equals(name) ? 0 : 1;
        }
        int edits =
                Math.abs(wanted.length() - name.length()) > distance.getThreshold() ? -1 : distance.apply(wanted, name);
        String shorter = wanted.length() < name.length() ? wanted : name;
        String longer = wanted.length() < name.length() ? name : wanted;
        boolean part = shorter.length() >= 2
                && (longer.endsWith(shorter) || (shorter.length() >= 3 && longer.startsWith(shorter)));
        return edits >= 0 ? 1 + edits : part ? 10 : FAR;
    }

    private static String singular(String name) {
        return name.endsWith("ies")
                ? name.substring(0, name.length() - 3) + "y"
                : name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
    }
}
