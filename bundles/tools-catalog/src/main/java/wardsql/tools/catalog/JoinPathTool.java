package wardsql.tools.catalog;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Writes the joins that connect tables by their foreign keys. */
@Component
public final class JoinPathTool implements Tool<JoinPathTool.Arguments> {
    private static final int MOST_TABLES = 12;

    /** The arguments of {@code join_path}. */
    public record Arguments(String connection, List<String> tables, Optional<String> database) {}

    @Override
    public String name() {
        return "join_path";
    }

    @Override
    public String description() {
        return "Get the shortest foreign-key joins from the first table to the others, as FROM clauses. Warns where rows multiply.";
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
        if (arguments.tables().size() < 2 || arguments.tables().size() > MOST_TABLES) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "tables must have from 2 to " + MOST_TABLES + " names.");
        }
        return context.database(arguments.connection(), arguments.database())
                .withCatalog(catalog -> paths(arguments.tables(), catalog))
                .paged(context);
    }

    private static Reply paths(List<String> names, Catalog catalog) {
        Families families = new Families(catalog.objects(Scope.ALL.ofKinds(Kinds.WITH_COLUMNS)));
        List<ObjectName> named =
                names.stream().map(name -> table(name, catalog)).toList();
        List<ObjectName> tables = named.stream().map(families::root).toList();
        List<Key> keys = catalog.keys(Scope.ALL);
        JoinGraph graph = new JoinGraph(families.foreignKeys(keys), catalog);
        List<JoinGraph.Route> routes = graph.connect(tables);
        JoinClause clause = new JoinClause(routes, keys, catalog);
        return new Reply(
                List.of("sql", "warning"),
                routes.stream().map(clause::row).toList(),
                Stream.of(
                                graph.hasLeftOut()
                                        ? "There are further paths. Name a table on the way to choose among them."
                                        : "",
                                named.equals(tables) ? "" : "A partition is joined as its whole table.")
                        .filter(note -> !note.isEmpty())
                        .toList());
    }

    private static ObjectName table(String name, Catalog catalog) {
        Selection selection = Selection.of(List.of(name), catalog);
        return selection.objects().stream()
                .filter(object -> object.hasColumns() && selection.schemas().isEmpty())
                .findFirst()
                .orElseThrow(() -> new Failure(ErrorCode.INVALID_ARGUMENT, name + " is not a table."))
                .name();
    }
}
