package wardsql.core.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/**
 * The parts of a write to one table. A part that it lacks is empty.
 *
 * @param source the table with its alias, as a query's FROM takes it
 * @param columns those that are set or given
 * @param rows their values: one list for an UPDATE, and one for each row of VALUES
 * @param query what an INSERT selects
 */
record RowWrite(
        String verb,
        Tokens table,
        Tokens source,
        Tokens condition,
        List<Tokens> columns,
        List<List<Tokens>> rows,
        Tokens query) {
    private static final Tokens NONE = new Tokens(List.of());

    static RowWrite parse(Tokens statement) {
        Tokens tokens = statement.slice(0, statement.find(0, token -> token.isWord("RETURNING")));
        if (tokens.at(0).isWord("WITH")) {
            throw new NoPreview("It has a WITH clause.");
        } else if (tokens.at(0).isWord("REPLACE", "MERGE") || tokens.at(1).isWord("OR", "IGNORE") || isUpsert(tokens)) {
            throw new NoPreview("Which rows it adds, changes or skips is settled only as it runs.");
        } else if (tokens.at(0).isWord("UPDATE")) {
            return change("UPDATE", tokens.from(1));
        } else if (tokens.at(0).isWord("DELETE") && tokens.at(1).isWord("FROM")) {
            return change("DELETE", tokens.from(2));
        } else if (tokens.at(0).isWord("INSERT")) {
            return insert(tokens.from(tokens.at(1).isWord("INTO") ? 2 : 1));
        }
        throw NoPreview.ofForm();
    }

    private static boolean isUpsert(Tokens tokens) {
        return IntStream.range(0, tokens.size())
                .anyMatch(i -> tokens.at(i).isWord("ON") && tokens.at(i + 1).isWord("CONFLICT", "DUPLICATE"));
    }

    private static RowWrite change(String verb, Tokens tokens) {
        int nameStart = tokens.at(0).isWord("ONLY")
                        && !tokens.at(1).isWord("SET", "WHERE")
                        && tokens.at(1).isName()
                ? 1
                : 0;
        int nameEnd = nameEnd(tokens, nameStart);
        int sourceEnd = nameEnd + (tokens.at(nameEnd).isWord("AS") ? 1 : 0);
        if (tokens.at(sourceEnd).isName() && !tokens.at(sourceEnd).isWord("SET", "WHERE")) {
            sourceEnd++;
        }
        checkClauses(tokens);
        int where = tokens.find(0, token -> token.isWord("WHERE"));
        boolean update = verb.equals("UPDATE");
        if (where == tokens.size() - 1 || (update ? !tokens.at(sourceEnd).isWord("SET") : sourceEnd != where)) {
            throw NoPreview.ofForm();
        }
        List<Tokens> columns = new ArrayList<>();
        return new RowWrite(
                verb,
                tokens.slice(nameStart, nameEnd),
                tokens.slice(0, sourceEnd),
                tokens.from(where + 1),
                columns,
                update ? List.of(assignments(tokens.slice(sourceEnd + 1, where), columns)) : List.of(),
                NONE);
    }

    private static void checkClauses(Tokens tokens) {
        Predicate<Token> further = token -> token.isWord("FROM", "USING", "JOIN", "ORDER", "LIMIT");
        for (int at = tokens.find(0, further); at < tokens.size(); at = tokens.find(at + 1, further)) {
            if (tokens.at(at).isWord("ORDER", "LIMIT")) {
                throw new NoPreview("It has ORDER BY or LIMIT, so a read need not find the same rows.");
            } else if (!tokens.at(at - 1).isWord("DISTINCT")) {
                throw new NoPreview("It joins other tables.");
            }
        }
    }

    /** Adds the columns that are set, and returns their values. */
    private static List<Tokens> assignments(Tokens list, List<Tokens> columns) {
        List<Tokens> values = new ArrayList<>();
        for (Tokens item : Fragments.split(list)) {
            int sign = item.find(0, token -> token.is('='));
            Tokens value = item.from(sign + 1);
            if (value.size() == 0) {
                throw NoPreview.ofForm();
            } else if (!item.at(0).is('(')) {
                columns.add(item.slice(0, sign));
                values.add(value);
            } else if (value.firstWord().isWord("SELECT", "WITH", "VALUES")) {
                throw new NoPreview("It sets several columns from one subquery.");
            } else {
                columns.addAll(Fragments.bracketed(item.slice(0, sign)));
                values.addAll(row(value));
            }
            if (columns.size() != values.size()) {
                throw NoPreview.ofForm();
            }
        }
        return values;
    }

    private static RowWrite insert(Tokens tokens) {
        int nameEnd = nameEnd(tokens, 0);
        Tokens table = tokens.slice(0, nameEnd);
        Tokens rest = tokens.from(nameEnd + (tokens.at(nameEnd).isWord("AS") ? 2 : 0));
        List<Tokens> columns = new ArrayList<>();
        if (rest.at(0).is('(') && !rest.firstWord().isWord("SELECT", "WITH")) {
            int end = Math.min(rest.size(), rest.find(1, token -> token.is(')')) + 1);
            columns.addAll(Fragments.bracketed(rest.slice(0, end)));
            rest = rest.from(end);
        }
        List<List<Tokens>> rows;
        if (rest.firstWord().isWord("SELECT")) {
            return new RowWrite("INSERT", table, table, NONE, columns, List.of(), rest);
        } else if (rest.at(0).isWord("VALUES", "VALUE") && rest.size() > 1) {
            rows = Fragments.split(rest.from(1)).stream().map(RowWrite::row).toList();
        } else if (rest.at(0).isWord("SET")) {
            rows = List.of(assignments(rest.from(1), columns));
        } else if (rest.at(0).isWord("DEFAULT") && rest.size() == 2) {
            rows = List.of(List.of());
        } else {
            throw NoPreview.ofForm();
        }
        return new RowWrite("INSERT", table, table, NONE, columns, rows, NONE);
    }

    private static List<Tokens> row(Tokens run) {
        List<Tokens> values = Fragments.bracketed(run.from(run.at(0).isWord("ROW") ? 1 : 0));
        if (values.stream().anyMatch(value -> value.size() == 0)) {
            throw NoPreview.ofForm();
        }
        return values;
    }

    private static int nameEnd(Tokens tokens, int start) {
        int at = start;
        while (tokens.at(at + 1).is('.')) {
            at += 2;
        }
        if (!tokens.at(at).isName()) {
            throw NoPreview.ofForm();
        }
        return at + 1;
    }

    boolean isInsert() {
        return verb.equals("INSERT");
    }
}
