package wardsql.tools.query;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Level;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Runs one read and replies with its first page. */
@Component
public final class QueryTool implements Tool<QueryTool.Arguments> {
    /** The arguments of {@code query}. */
    public record Arguments(
            String connection,
            String sql,

            @Describe("Values for $1, $2… (PostgreSQL) or ? (others)")
            Optional<List<@Nullable Object>> params,

            @Describe("Rows per page, up to 1000") Optional<Integer> limit,

            @Describe("Cut values after this many characters; default 500")
            Optional<Integer> maxValueLength,

            Optional<String> transaction,

            Optional<String> database) {}

    @Override
    public String name() {
        return "query";
    }

    @Override
    public String description() {
        return "Run one read-only SQL statement in the connection's dialect. Returns a page of rows, and a cursor for fetch if there are more. Decimals and huge integers are strings.";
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
        GatedDatabase database = arguments
                .transaction()
                .map(handle -> context.transaction(arguments.connection(), arguments.database(), handle)
                        .database())
                .orElseGet(() -> context.database(arguments.connection(), arguments.database()));
        return context.page(
                new PageRequest(arguments.limit(), arguments.maxValueLength()),
                sink -> database.read(arguments.sql(), arguments.params().orElse(List.of()), sink));
    }
}
