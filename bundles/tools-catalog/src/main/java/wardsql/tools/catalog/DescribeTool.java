package wardsql.tools.catalog;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.Catalog;
import wardsql.api.tool.Describe;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Describes tables and views, one row for each column, key and index, so that a long answer pages like any other. */
@Component
public final class DescribeTool implements Tool<DescribeTool.Arguments> {
    private static final int MOST_OBJECTS = 100;

    /** The arguments of {@code describe}. */
    public record Arguments(
            String connection,

            @Describe("Names such as orders or sales.orders")
            List<String> objects,

            Optional<String> database) {}

    @Override
    public String name() {
        return "describe";
    }

    @Override
    public String description() {
        return "Show the columns, keys and indexes of tables or views.";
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
        List<String> names = arguments.objects();
        if (names.isEmpty() || names.size() > MOST_OBJECTS) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "objects must have from 1 to " + MOST_OBJECTS + " names.");
        }
        List<Optional<List<List<String>>>> tables = context.database(arguments.connection(), arguments.database())
                .withCatalog(catalog ->
                        names.stream().map(name -> outline(catalog, name)).toList());
        if (tables.stream().allMatch(Optional::isEmpty)) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "There is no table or view " + String.join(", ", names)
                            + ". Use a name that list_objects gives for a table or view; other kinds cannot be described.");
        }
        return TextRows.page(
                context,
                List.of("object", "part", "definition"),
                () -> IntStream.range(0, names.size())
                        .boxed()
                        .flatMap(i -> tables
                                .get(i)
                                .orElse(List.of(List.of(names.get(i), "not found", "No table or view has this name.")))
                                .stream()));
    }

    /** A view whose table has been dropped should not cost the others their answer. */
    private static Optional<List<List<String>>> outline(Catalog catalog, String name) {
        try {
            return catalog.table(name).map(table -> TableOutline.rows(table).toList());
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR) {
                throw e;
            }
            return Optional.of(List.of(List.of(name, "error", e.getMessage())));
        }
    }
}
