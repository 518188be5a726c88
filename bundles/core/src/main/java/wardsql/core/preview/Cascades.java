package wardsql.core.preview;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;
import wardsql.api.policy.Wording;

/** Follows a DELETE or UPDATE along foreign keys, and counts the rows that each reaches. */
final class Cascades {
    private static final int MOST_COUNTS = 60;
    private static final int DEEPEST = 12;

    private final Relations relations;
    private final Reader reader;
    private final ObjectName root;
    private final Map<Reach, Tally> reached = new LinkedHashMap<>();
    private final Set<Reach> followedBlind = new HashSet<>();
    private int counts;

    /** What happens to a table: the verb, with the columns that an UPDATE sets. */
    record Reach(ObjectName table, String reference, String verb, Set<String> columns, String action) {}

    /** A row that is reached in two ways counts twice, and a key that is set need not change: so a count may be a bound. */
    private record Tally(OptionalLong rows, boolean exact) {
        Tally plus(Tally other) {
            return new Tally(
                    rows.isPresent() && other.rows.isPresent()
                            ? OptionalLong.of(rows.getAsLong() + other.rows.getAsLong())
                            : OptionalLong.empty(),
                    false);
        }
    }

    /** The FROM and WHERE that find some rows, and what qualifies their columns. */
    private record Rows(String source, String qualifier, int depth, boolean exact) {}

    Cascades(Relations relations, Reader reader, ObjectName root) {
        this.relations = relations;
        this.reader = reader;
        this.root = root;
    }

    void follow(String verb, Set<String> columns, String source) {
        follow(root, verb, columns, new Rows(source, "", 0, true));
    }

    private void follow(ObjectName table, String verb, Set<String> columns, Rows rows) {
        for (Relations.Link link : relations.referringTo(table)) {
            Key key = link.key();
            Optional<String> action = link.action(verb);
            if (action.isEmpty()
                    || (verb.equals("UPDATE")
                            && key.targetColumns().stream()
                                    .noneMatch(name -> columns.stream().anyMatch(name::equalsIgnoreCase)))) {
                continue;
            }
            boolean deletes = verb.equals("DELETE") && action.get().equals("CASCADE");
            Reach reach = new Reach(
                    key.table(),
                    link.table(),
                    deletes ? "DELETE" : "UPDATE",
                    deletes ? Set.of() : new LinkedHashSet<>(key.columns()),
                    action.get());
            boolean exact = rows.exact()
                    && verb.equals("DELETE")
                    && !key.table().equals(root)
                    && relations.lineage(table).contains(key.target().orElseThrow());
            Rows children = children(rows, link, exact);
            OptionalLong count = count(children);
            if (count.orElse(1) > 0) {
                reached.merge(reach, new Tally(count, exact), Tally::plus);
                if (count.isPresent() || followedBlind.add(reach)) {
                    follow(key.table(), reach.verb(), reach.columns(), children);
                }
            }
        }
    }

    private static Rows children(Rows parents, Relations.Link link, boolean exact) {
        String child = "wardsql_child" + parents.depth();
        String parent = "wardsql_parent" + parents.depth();
        int size = link.columns().size();
        String keys = IntStream.range(0, size)
                .mapToObj(i -> parents.qualifier() + link.targetColumns().get(i) + " AS " + Target.alias(i))
                .collect(joining(", "));
        String on = IntStream.range(0, size)
                .mapToObj(i -> parent + "." + Target.alias(i) + " = " + child + "."
                        + link.columns().get(i))
                .collect(joining(" AND "));
        return new Rows(
                "FROM " + link.table() + " " + child + " JOIN (SELECT DISTINCT " + keys + " " + parents.source() + ") "
                        + parent + " ON " + on,
                child + ".",
                parents.depth() + 1,
                exact);
    }

    private OptionalLong count(Rows rows) {
        return rows.depth() > DEEPEST || ++counts > MOST_COUNTS
                ? OptionalLong.empty()
                : reader.tryFirst("SELECT count(*) " + rows.source(), 1).stream()
                        .mapToLong(found ->
                                Long.parseLong(requireNonNull(found.get(0).get(0))))
                        .findFirst();
    }

    Set<Reach> reached() {
        return reached.keySet();
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        reached.forEach((reach, tally) -> {
            String rows = tally.rows().isEmpty()
                    ? "an uncounted number of rows"
                    : (tally.exact() ? "" : "up to ")
                            + Wording.rows(tally.rows().getAsLong());
            String to =
                    switch (reach.action()) {
                        case "SET NULL" -> "NULL";
                        case "SET DEFAULT" -> "the default";
                        default -> "the new key";
                    };
            sentences.add(
                    reach.verb().equals("DELETE")
                            ? "A cascade deletes " + rows + " from " + reach.reference() + "."
                            : "A cascade sets " + String.join(", ", reach.columns()) + " to " + to + " in " + rows
                                    + " of " + reach.reference() + ".");
        });
        return sentences;
    }
}
