package wardsql.tools.catalog;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;

/** One search of a catalog. */
final class Search {
    static final String COLUMN = "column";
    static final String INDEX = "index";
    static final String SCHEMA = "schema";

    private static final int MOST_MATCHES = 50;
    private static final int CONTEXT = 40;

    private final Pattern pattern;
    private final String text;
    private final Catalog catalog;
    private final List<Match> matches = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private enum Rank {
        WHOLE_NAME,
        START_OF_NAME,
        START_OF_WORD,
        IN_NAME,
        IN_COMMENT,
        IN_SOURCE,
        /** It is given as its table, which is what can be described. */
        INDEX_NAME
    }

    /** @param column empty unless it is one that matches */
    private record Match(Rank rank, ObjectId object, String column, String detail) {
        String name() {
            return column.isEmpty() ? object.name().name() : column;
        }
    }

    Search(String text, Catalog catalog) {
        this.text = text;
        this.catalog = catalog;
        pattern = Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    Reply in(Scope whole, Optional<String> kind) {
        Scope scope = whole.containing(text).ofKinds(kind.map(Set::of).orElse(Set.of()));
        if (kind.isEmpty() || catalog.kinds().contains(kind.get())) {
            List<CatalogObject> objects = catalog.objects(scope);
            Families families = new Families(objects);
            objects.stream()
                    .filter(object -> !families.isFolded(object))
                    .forEach(object -> consider(object.id(), "", object.comment(), object.detail()));
            searchSource(scope);
        }
        if (scope.wants(Kinds.ENUM)) {
            catalog.objects(whole.ofKinds(Set.of(Kinds.ENUM))).stream()
                    .filter(type ->
                            matches.stream().noneMatch(match -> match.object().equals(type.id())))
                    .forEach(type -> excerpt(type.detail())
                            .ifPresent(values ->
                                    matches.add(new Match(Rank.IN_SOURCE, type.id(), "", "values: " + values))));
        }
        if (scope.wants(SCHEMA)) {
            catalog.schemas().stream()
                    .filter(schema -> !schema.isSystem())
                    .forEach(schema ->
                            consider(new ObjectId(new ObjectName("", schema.name()), SCHEMA, ""), "", "", ""));
        }
        if (scope.wants(INDEX)) {
            catalog.indexes(scope).stream()
                    .filter(index -> pattern.matcher(index.name()).find())
                    .forEach(index -> matches.add(new Match(
                            Rank.INDEX_NAME,
                            new ObjectId(index.table(), INDEX, ""),
                            "",
                            catalog.written(index.name()))));
        }
        if (scope.wants(COLUMN)) {
            catalog.columns(scope.ofKinds(Set.of()))
                    .forEach(column -> consider(
                            new ObjectId(column.table(), COLUMN, ""), column.name(), column.comment(), column.type()));
        }
        matches.sort(Comparator.comparing(Match::rank)
                .thenComparing(match -> !match.column().isEmpty())
                .thenComparingInt(match -> match.name().length())
                .thenComparing(match -> match.object().name().schema())
                .thenComparing(match -> match.object().name().name()));
        if (matches.size() > MOST_MATCHES) {
            notes.add("The best " + MOST_MATCHES + " of " + matches.size()
                    + " matches. Narrow the pattern, kind or schema.");
        }
        return new Reply(
                List.of("name", "kind", "detail"),
                matches.stream()
                        .limit(MOST_MATCHES)
                        .map(match -> List.of(
                                catalog.reference(match.object())
                                        + (match.column().isEmpty() ? "" : "." + catalog.written(match.column())),
                                match.object().kind(),
                                match.detail()))
                        .toList(),
                notes);
    }

    private void consider(ObjectId object, String column, String comment, String detail) {
        String name = column.isEmpty() ? object.name().name() : column;
        Matcher found = pattern.matcher(name);
        if (found.find()) {
            int at = found.start();
            Rank rank = at == 0
                    ? (found.end() == name.length() ? Rank.WHOLE_NAME : Rank.START_OF_NAME)
                    : !Character.isLetter(name.charAt(at - 1))
                                    || (Character.isLowerCase(name.charAt(at - 1))
                                            && Character.isUpperCase(name.charAt(at)))
                            ? Rank.START_OF_WORD
                            : Rank.IN_NAME;
            matches.add(new Match(rank, object, column, detail.length() > 4 * CONTEXT ? "" : Passwords.hidden(detail)));
        } else {
            excerpt(comment)
                    .ifPresent(
                            excerpt -> matches.add(new Match(Rank.IN_COMMENT, object, column, "comment: " + excerpt)));
        }
    }

    /** Reading a view can wait behind a migration's lock, which should not cost the rest of the answer. */
    private void searchSource(Scope scope) {
        Set<ObjectId> found = matches.stream().map(Match::object).collect(toSet());
        try {
            catalog.definitions(scope).stream()
                    .filter(definition -> !found.contains(definition.object()))
                    .forEach(definition -> excerpt(definition.text())
                            .ifPresent(excerpt -> matches.add(
                                    new Match(Rank.IN_SOURCE, definition.object(), "", "source: " + excerpt))));
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR) {
                throw e;
            }
            notes.add("Source was not searched: " + e.getMessage());
        }
    }

    private Optional<String> excerpt(String whole) {
        String shown = whole.isEmpty() ? "" : Passwords.hidden(whole);
        return pattern.matcher(shown).results().findFirst().map(found -> {
            int from =
                    shown.offsetByCodePoints(found.start(), -Math.min(CONTEXT, shown.codePointCount(0, found.start())));
            int to = shown.offsetByCodePoints(
                    found.end(), Math.min(CONTEXT, shown.codePointCount(found.end(), shown.length())));
            return (from > 0 ? "…" : "")
                    + shown.substring(from, to).replaceAll("\\s+", " ")
                    + (to < shown.length() ? "…" : "");
        });
    }
}
