package wardsql.sql;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;
import wardsql.api.engine.SqlFailure;

/** Says what to write in place of a table or column that a database does not know. */
public final class NameAdvice {
    private static final int MOST_TABLES = 20;
    private static final int LONGEST_LIST = 600;

    private NameAdvice() {}

    public static boolean applies(SqlFailure failure) {
        return failure.fault() == SqlFailure.Fault.UNKNOWN_TABLE || failure.fault() == SqlFailure.Fault.UNKNOWN_COLUMN;
    }

    /** The index of the token that a failure is about, or -1. Of a dotted name it is the last part. */
    public static int locate(SqlFailure failure, String sql, Tokens tokens) {
        String word = failure.word();
        int offset = failure.offset() >= 0
                ? sql.offsetByCodePoints(0, Math.min(failure.offset(), sql.codePointCount(0, sql.length())))
                : word.isEmpty() || applies(failure) ? -1 : sql.indexOf(word);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            if (offset >= 0
                    ? token.end() > offset
                    : token.isName()
                            && token.value().equalsIgnoreCase(word)
                            && !tokens.at(i + 1).is('.')) {
                int last = i;
                while (applies(failure)
                        && tokens.at(last + 1).is('.')
                        && tokens.at(last + 2).isName()) {
                    last += 2;
                }
                return last;
            }
        }
        return -1;
    }

    /** One sentence, or the empty text if nothing is near. */
    public static String of(SqlFailure failure, String sql, Catalog catalog) {
        Tokens tokens = Lexer.lexReadable(sql, catalog.lexicalRules());
        int at = locate(failure, sql, tokens);
        if (!tokens.at(at).isName()) {
            return "";
        }
        String name = tokens.at(at).spelling(sql);
        List<Mention> mentions = Mention.tablesIn(sql, catalog.lexicalRules());
        if (failure.fault() == SqlFailure.Fault.UNKNOWN_TABLE) {
            // The same error is given for the qualifier of a column.
            return mentions.stream().noneMatch(mention -> mention.name().equalsIgnoreCase(name))
                    ? ""
                    : NearNames.suggestion(NearNames.objects(name, Scope.ALL.ofKinds(Kinds.WITH_COLUMNS), catalog));
        }
        String qualifier = tokens.at(at - 1).is('.') && tokens.at(at - 2).isName()
                ? tokens.at(at - 2).spelling(sql)
                : "";
        String advice = column(name, qualifier, mentions, catalog);
        // The database may have said the same.
        return failure.getMessage().contains('"' + advice.replaceFirst("^Did you mean (.*)\\?$", "$1") + '"')
                ? ""
                : advice;
    }

    private record Candidate(Mention table, TableColumn column) {}

    private static String column(String name, String qualifier, List<Mention> mentions, Catalog catalog) {
        List<Candidate> all = mentions.stream()
                .limit(MOST_TABLES)
                .flatMap(mention -> catalog.table(mention.reference()).stream()
                        .flatMap(table -> table.columns().stream())
                        .map(column -> new Candidate(mention, column)))
                .toList();
        List<Candidate> own = all.stream()
                .filter(candidate ->
                        qualifier.isEmpty() || candidate.table().alias().equalsIgnoreCase(qualifier))
                .toList();
        List<Candidate> exact = all.stream()
                .filter(candidate -> candidate.column().name().equalsIgnoreCase(name))
                .toList();
        List<Candidate> near = !qualifier.isEmpty() && !exact.isEmpty() && Collections.disjoint(own, exact)
                ? exact
                : NearNames.of(name, own, candidate -> candidate.column().name());
        boolean qualify = !qualifier.isEmpty() || mentions.size() > 1;
        if (!near.isEmpty()) {
            return NearNames.suggestion(near.stream()
                    .map(candidate -> (qualify ? candidate.table().alias() + "." : "")
                            + catalog.written(candidate.column().name()))
                    .toList());
        }
        List<String> elsewhere = catalog.columns(Scope.ALL.containing(name)).stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .limit(3)
                .map(column -> catalog.reference(column.table()))
                .toList();
        String columns = (elsewhere.isEmpty() ? "" : "That column is in " + String.join(", ", elsewhere) + ". ")
                + own.stream()
                        .collect(groupingBy(
                                candidate -> candidate.table().reference(),
                                LinkedHashMap::new,
                                Collectors.mapping(
                                        candidate -> catalog.written(
                                                candidate.column().name()),
                                        joining(", "))))
                        .entrySet()
                        .stream()
                        .map(table -> table.getKey() + " has " + table.getValue() + ".")
                        .collect(joining(" "));
        return columns.length() <= LONGEST_LIST ? columns : "Call describe for the columns, or search_schema.";
    }
}
