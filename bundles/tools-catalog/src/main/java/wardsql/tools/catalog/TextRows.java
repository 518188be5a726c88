package wardsql.tools.catalog;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wardsql.api.rows.Column;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** A paged reply of names, which are never cut. */
final class TextRows {
    private static final PageRequest WHOLE_NAMES = new PageRequest(Optional.empty(), Optional.of(10_000));

    private TextRows() {}

    static ToolResult page(ToolContext context, List<String> columns, Supplier<Stream<List<String>>> rows) {
        return context.page(WHOLE_NAMES, sink -> {
            sink.columns(columns.stream().map(Column::text).toList());
            boolean wanted = true;
            for (Iterator<List<String>> row = rows.get().iterator(); wanted && row.hasNext(); wanted = sink.endRow()) {
                row.next().forEach(sink::cell);
            }
        });
    }
}
