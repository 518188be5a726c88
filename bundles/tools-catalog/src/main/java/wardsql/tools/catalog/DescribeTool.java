package wardsql.tools.catalog;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Describes objects, one row for each part, so that a long answer pages like any other. */
@Component
public final class DescribeTool implements Tool<DescribeTool.Arguments> {
    private static final int MOST_OBJECTS = 100;
    private static final int MOST_SAMPLE_ROWS = 100;
    private static final int USUAL_SAMPLE_ROWS = 5;

    /** The arguments of {@code describe}. */
    public record Arguments(
            String connection,

            @Describe("Names such as orders or sales.orders; a schema stands for all in it")
            List<String> objects,

            @Describe(
                    "Of comments, constraints, indexes, enum_values (the default four), statistics, dependencies, ddl")
            Optional<List<String>> include,

            @Describe("Add up to 100 rows of each table; needs level read")
            Optional<Integer> sample,

            Optional<String> database) {}

    @Override
    public String name() {
        return "describe";
    }

    @Override
    public String description() {
        return "Show the columns and other details of tables, views, routines or other objects.";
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
        if (arguments.objects().isEmpty() || arguments.objects().size() > MOST_OBJECTS) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "objects must have from 1 to " + MOST_OBJECTS + " names.");
        }
        Set<Aspect> aspects = arguments
                .include()
                .map(words -> words.stream().map(Aspect::named).collect(toSet()))
                .orElse(Aspect.USUAL);
        int sample = arguments.sample().orElse(aspects.contains(Aspect.SAMPLE) ? USUAL_SAMPLE_ROWS : 0);
        if (sample < 0 || sample > MOST_SAMPLE_ROWS) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "sample must be from 0 to " + MOST_SAMPLE_ROWS + ". Use query for more rows.");
        }
        GatedDatabase database = context.database(arguments.connection(), arguments.database());
        Map<String, String> sampleQueries = new LinkedHashMap<>();
        Reply reply = database.withCatalog(catalog -> {
            Selection selection = Selection.of(arguments.objects(), catalog);
            selection.objects().stream()
                    .filter(object -> sample > 0 && object.hasColumns())
                    .forEach(table -> sampleQueries.put(
                            catalog.reference(table.name()), catalog.firstRows(table.name(), sample)));
            return Description.of(selection, aspects, catalog);
        });
        if (sampleQueries.size() > MOST_OBJECTS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "At most " + MOST_OBJECTS + " tables are sampled in one call. Name those that you need.");
        }
        boolean mayRead = context.connections().stream()
                .anyMatch(shared -> shared.name().equals(arguments.connection())
                        && shared.level().includes(Level.READ));
        return Samples.add(reply, sampleQueries, database, mayRead).paged(context);
    }
}
