package wardsql.tools.catalog;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Lists what is shared with the caller. */
@Component
public final class ListConnectionsTool implements Tool<ListConnectionsTool.Arguments> {
    private static final String NOTHING_SHARED = "No connection is shared with you. Ask the user to run, in a terminal:"
            + " wardsql connection add NAME URL --agents read (or, for a saved one: wardsql connection set NAME --agents read)";

    /** It takes none. */
    public record Arguments() {}

    @Override
    public String name() {
        return "list_connections";
    }

    @Override
    public String description() {
        return "List the databases shared with you. Level schema allows the catalog and plans; read also allows rows.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.NONE;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        List<SharedConnection> shared = context.connections();
        if (shared.isEmpty()) {
            return ToolResult.of(new Content.Text(new JsonBuffer(256)
                    .raw("{\"notes\":")
                    .strings(List.of(NOTHING_SHARED))
                    .raw(",\"rows\":[]}")));
        }
        return context.list(
                List.of("name", "engine", "level", "profile"),
                shared.stream()
                        .map(each -> List.of(
                                each.name(),
                                each.engine(),
                                each.level().toString(),
                                each.profile().name()))
                        .toList(),
                List.of());
    }
}
