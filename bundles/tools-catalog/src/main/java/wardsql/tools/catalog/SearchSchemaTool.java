package wardsql.tools.catalog;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.Describe;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Finds a text in names, comments and source. The database narrows the search, so nothing is cached. */
@Component
public final class SearchSchemaTool implements Tool<SearchSchemaTool.Arguments> {
    private static final int LONGEST_PATTERN = 200;

    /** The arguments of {@code search_schema}. */
    public record Arguments(
            String connection,
            @Describe("A substring, in any letter case") String pattern,
            @Describe("column, table, view, routine…") Optional<String> kind,
            Optional<String> schema,
            Optional<String> database) {}

    @Override
    public String name() {
        return "search_schema";
    }

    @Override
    public String description() {
        return "Search the names of objects and columns, comments, and view and routine source. Best matches first.";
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
        if (arguments.pattern().isBlank() || arguments.pattern().length() > LONGEST_PATTERN) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "pattern must have from 1 to " + LONGEST_PATTERN + " characters.");
        }
        return context.database(arguments.connection(), arguments.database())
                .withCatalog(catalog -> new Search(arguments.pattern(), catalog)
                        .in(
                                Choices.scope(arguments.schema(), false, catalog),
                                arguments
                                        .kind()
                                        .map(kind -> Choices.kind(
                                                kind, List.of(Search.COLUMN, Search.INDEX, Search.SCHEMA), catalog))))
                .paged(context);
    }
}
