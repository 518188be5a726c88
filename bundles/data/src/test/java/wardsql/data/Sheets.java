package wardsql.data;

import java.util.List;
import wardsql.api.rows.Column;
import wardsql.api.rows.ValueKind;

/** Small results for tests. */
final class Sheets {
    private Sheets() {}

    static RowStore store(List<String> names, List<List<Cell>> rows) {
        RowStore store = new RowStore(new MemoryBudget(1 << 28), () -> true);
        store.columns(names.stream().map(Column::text).toList());
        for (List<Cell> row : rows) {
            row.forEach(cell -> cell.writeTo(store));
            store.endRow();
        }
        return store;
    }

    static RowStore column(List<Cell> cells) {
        return store(List.of("a"), cells.stream().map(List::of).toList());
    }

    static Cell text(String text) {
        return Cell.of(ValueKind.TEXT, text);
    }

    static Cell number(Object number) {
        return Cell.of(number.toString().contains(".") ? ValueKind.DECIMAL : ValueKind.INTEGER, number.toString());
    }
}
