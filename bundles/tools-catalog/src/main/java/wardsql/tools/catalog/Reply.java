package wardsql.tools.catalog;

import java.util.List;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** A reply before it is paged. */
record Reply(List<String> columns, List<List<String>> rows, List<String> notes) {
    ToolResult paged(ToolContext context) {
        return context.list(columns, rows, notes);
    }
}
