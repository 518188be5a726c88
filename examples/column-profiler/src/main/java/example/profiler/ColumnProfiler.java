package example.profiler;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Sums up a column. Its SQL passes the same gate as an agent's own, so it needs no checks for safety. */
@Component
public final class ColumnProfiler implements Tool<ColumnProfiler.Arguments> {
    /** Agents get a JSON Schema of this record. */
    public record Arguments(
            String connection,
            String table,
            String column,
            @Describe("A SQL condition on the rows") Optional<String> where) {}

    @Override
    public String name() {
        return "profile_column";
    }

    @Override
    public String description() {
        return "Count a column's rows, nulls and distinct values, and give its range.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.READ;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        GatedDatabase database = context.database(arguments.connection(), Optional.empty());
        // The catalog gives names as this database's SQL needs them.
        List<String> names = database.withCatalog(catalog -> {
            Table table = catalog.table(arguments.table()).orElseThrow(() -> unknown("table " + arguments.table()));
            TableColumn column = table.columns().stream()
                    .filter(each -> each.name().equalsIgnoreCase(arguments.column()))
                    .findFirst()
                    .orElseThrow(() -> unknown("column " + arguments.column()));
            return List.of(catalog.written(column.name()), table.reference());
        });
        String sql = """
                SELECT COUNT(*) AS row_count, COUNT(*) - COUNT(%1$s) AS null_count, COUNT(DISTINCT %1$s) AS distinct_count,
                  MIN(%1$s) AS lowest, MAX(%1$s) AS highest
                FROM %2$s WHERE %3$s""".formatted(names.get(0), names.get(1), arguments.where().orElse("1 = 1"));
        return context.page(
                new PageRequest(Optional.empty(), Optional.empty()), sink -> database.read(sql, List.of(), sink));
    }

    private static Failure unknown(String what) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, "There is no " + what + ". See list_objects and describe.");
    }
}
