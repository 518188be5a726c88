package wardsql.tools.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import wardsql.api.catalog.Table;

/** A table as rows of its name, a part, and that part as DDL would write it. */
final class TableOutline {
    /** Columns share a row up to about this length: fewer bytes than a row each, and still never cut. */
    private static final int ROW_LENGTH = 2000;

    private TableOutline() {}

    static Stream<List<String>> rows(Table table) {
        String name = table.object().reference();
        List<List<String>> rows = new ArrayList<>();
        StringJoiner columns = new StringJoiner(", ");
        for (Table.TableColumn column : table.columns()) {
            if (columns.length() > ROW_LENGTH) {
                rows.add(List.of(name, table.object().kind(), columns.toString()));
                columns = new StringJoiner(", ");
            }
            columns.add(column.name() + " " + column.type() + (column.nullable() ? "" : " NOT NULL")
                    + suffix(column.generation()));
        }
        rows.add(List.of(name, table.object().kind(), columns.toString()));
        if (!table.primaryKey().isEmpty()) {
            rows.add(List.of(name, "primary key", list(table.primaryKey())));
        }
        for (Table.ForeignKey key : table.foreignKeys()) {
            rows.add(List.of(
                    name,
                    "foreign key",
                    list(key.columns()) + " REFERENCES " + key.target() + " " + list(key.targetColumns())));
        }
        for (Table.Index index : table.indexes()) {
            rows.add(List.of(
                    name,
                    index.unique() ? "unique index" : "index",
                    index.name() + " " + list(index.keys()) + suffix(index.detail())));
        }
        return rows.stream();
    }

    private static String list(List<String> names) {
        return "(" + String.join(", ", names) + ")";
    }

    private static String suffix(Optional<String> clause) {
        return clause.map(text -> " " + text).orElse("");
    }
}
