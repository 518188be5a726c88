package wardsql.jdbc;

import java.util.List;
import java.util.Set;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * A text that a guard reads: the caller's statement, or the definition of something that it reaches.
 *
 * @param schema where its bare names are looked up
 * @param via the objects that lead to it, outermost first
 */
public record Source(String text, Tokens tokens, String schema, List<String> via) {
    public Token at(int index) {
        return tokens.at(index);
    }

    public Source in(String newSchema) {
        return new Source(text, tokens, newSchema, via);
    }

    public Source from(int index) {
        return new Source(text, tokens.from(index), schema, via);
    }

    /** The first token that is no opening bracket. */
    public Token firstWord() {
        return tokens.firstWord();
    }

    /**
     * Whether the name before a bracket only names a table and its columns: {@code AS t (a)}, {@code (SELECT 1) t (a)}
     * or {@code WITH t (a) AS (}. A type after {@code AS} counts too.
     */
    public boolean declaresColumns(int name) {
        int close = name + 2;
        while (at(close).isName() && at(close + 1).is(',')) {
            close += 2;
        }
        boolean onlyNames = at(close).isName() && at(close + 1).is(')');
        return (at(name - 1).is("AS") && !at(name - 2).is('.'))
                || (onlyNames && at(close + 2).is("AS") && at(close + 3).is('('))
                || (onlyNames && at(name - 1).is(')') && closesQuery(name - 1));
    }

    private boolean closesQuery(int close) {
        int open = close;
        for (int depth = 1; depth > 0 && open > 0; ) {
            open--;
            depth += at(open).is(')') ? 1 : at(open).is('(') ? -1 : 0;
        }
        return at(open + 1).isAny(Set.of("SELECT", "VALUES", "WITH"))
                && (at(open - 1).is(',') || at(open - 1).isAny(Set.of("FROM", "JOIN", "LATERAL")));
    }
}
