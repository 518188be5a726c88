package wardsql.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a condition that picks rows from one that is only there for form's sake. */
final class Conditions {
    private static final String[] NO_COLUMNS =
            "TRUE FALSE NULL NOT AND OR IS IN LIKE BETWEEN SELECT AS DISTINCT FROM CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP"
                    .split(" ", -1);

    private Conditions() {}

    /** It does unless one of its alternatives holds only such terms as {@code 1 = 1} and {@code id = id}. */
    static boolean narrows(Tokens condition) {
        return split(condition, "OR").stream()
                .allMatch(alternative -> split(alternative, "AND").stream().anyMatch(Conditions::termNarrows));
    }

    /** Names of functions and types do not count. */
    static boolean namesColumn(Tokens expression) {
        return IntStream.range(0, expression.size())
                .anyMatch(at -> expression.at(at).isName()
                        && !expression.at(at).isWord(NO_COLUMNS)
                        && !expression.at(at + 1).is('(')
                        && !expression.at(at - 1).isWord("AS")
                        && !(expression.at(at - 1).is(':')
                                && expression.at(at - 2).is(':')));
    }

    private static boolean termNarrows(Tokens term) {
        if (term.at(0).is('(') && term.find(1, token -> token.is(')')) == term.size() - 1) {
            return narrows(term.slice(1, term.size() - 1));
        }
        int middle = term.size() / 2;
        boolean comparesItself = term.size() % 2 == 1
                && term.at(middle).is('=')
                && IntStream.range(0, middle)
                        .allMatch(at -> term.at(at)
                                .value()
                                .equals(term.at(middle + 1 + at).value()));
        return !comparesItself && namesColumn(term);
    }

    private static List<Tokens> split(Tokens condition, String word) {
        List<Tokens> parts = new ArrayList<>();
        for (int from = 0, to; from <= condition.size(); from = to + 1) {
            to = condition.find(from, token -> token.isWord(word));
            parts.add(condition.slice(from, to));
        }
        return parts;
    }
}
