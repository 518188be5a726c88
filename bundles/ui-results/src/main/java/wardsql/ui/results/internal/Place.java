package wardsql.ui.results.internal;

import java.util.List;
import wardsql.api.rows.Column;
import wardsql.data.Arrangement;
import wardsql.ui.Results;

/** How the result of a statement was being looked at. */
record Place(
        String connection,
        String sql,
        List<Column> columns,
        Arrangement arrangement,
        List<Integer> widths,
        int top,
        int left,
        int row,
        int column) {
    boolean isOf(Results.Source source) {
        return connection.equals(source.connection()) && sql.equals(source.sql());
    }
}
