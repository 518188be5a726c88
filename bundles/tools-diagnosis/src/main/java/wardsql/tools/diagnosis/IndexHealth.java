package wardsql.tools.diagnosis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.diagnosis.Report;
import wardsql.api.tool.GatedDatabase;

/** What the catalog alone shows of indexes: those that are invalid, and those that another makes needless. */
final class IndexHealth {
    private IndexHealth() {}

    /** Puts them in front of the indexes that the server reports as unused. */
    static Report add(Report unused, GatedDatabase database) {
        List<List<String>> rows = new ArrayList<>(database.withCatalog(IndexHealth::faults));
        Set<List<String>> known = rows.stream().map(row -> row.subList(0, 2)).collect(toSet());
        unused.rows().stream().filter(row -> !known.contains(row.subList(0, 2))).forEach(rows::add);
        return Report.of("table index problem", rows).noting(unused.equals(Report.ABSENT) ? "" : unused.note());
    }

    private static List<List<String>> faults(Catalog catalog) {
        Map<ObjectName, List<Index>> byTable = catalog.indexes(Scope.ALL).stream()
                .collect(groupingBy(Index::table, LinkedHashMap::new, Collectors.toList()));
        Map<ObjectName, List<String>> primary = catalog.keys(Scope.ALL).stream()
                .filter(key -> key.kind() == Key.Kind.PRIMARY)
                .collect(toMap(Key::table, Key::columns));
        List<List<String>> rows = new ArrayList<>();
        byTable.forEach((table, indexes) -> {
            List<Index.Part> key = primary.getOrDefault(table, List.of()).stream()
                    .map(column -> new Index.Part(column, ""))
                    .toList();
            List<Index> all = Stream.concat(Stream.of(new Index(table, "", true, key, "")), indexes.stream())
                    .toList();
            for (Index index : indexes) {
                Optional<String> problem = index.detail().endsWith("INVALID")
                        ? Optional.of("invalid")
                        : all.stream()
                                .filter(other -> covers(other, index))
                                .findFirst()
                                .map(other ->
                                        "covered by " + (other.name().isEmpty() ? "the primary key" : other.name()));
                problem.ifPresent(text -> rows.add(List.of(catalog.reference(table), index.name(), text)));
            }
        });
        return rows;
    }

    /** Of two that are the same, only the later by name is needless. */
    private static boolean covers(Index wider, Index index) {
        int size = index.parts().size();
        if (!index.detail().isEmpty()
                || !wider.detail().isEmpty()
                || index.columns().contains("")
                || wider.parts().size() < size
                || !wider.parts().subList(0, size).equals(index.parts())) {
            return false;
        }
        return wider.parts().size() > size
                ? !index.unique()
                : wider.unique() == index.unique() ? wider.name().compareTo(index.name()) < 0 : wider.unique();
    }
}
