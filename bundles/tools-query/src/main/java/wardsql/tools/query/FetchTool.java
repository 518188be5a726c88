package wardsql.tools.query;

import org.osgi.service.component.annotations.Component;
import wardsql.api.Level;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Gives the next page of any reply that pages. */
@Component
public final class FetchTool implements Tool<FetchTool.Arguments> {
    /** The arguments of {@code fetch}. */
    public record Arguments(String cursor) {}

    @Override
    public String name() {
        return "fetch";
    }

    @Override
    public String description() {
        return "Get the next page of a reply that had a cursor. Cursors expire after 5 idle minutes.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.SCHEMA;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        return context.fetch(arguments.cursor());
    }
}
