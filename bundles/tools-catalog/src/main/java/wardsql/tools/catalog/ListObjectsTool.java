package wardsql.tools.catalog;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Level;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.tool.Describe;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Gives an overview of a database, or lists some of its objects. */
@Component
public final class ListObjectsTool implements Tool<ListObjectsTool.Arguments> {
    private static final String SCHEMA = Search.SCHEMA;
    private static final String DATABASE = "database";
    private static final List<String> COLUMNS = List.of("name", "kind", "detail");

    /** The arguments of {@code list_objects}. */
    public record Arguments(
            String connection,
            Optional<String> schema,

            @Describe(
                    "table, view, materialized_view, foreign_table, partition, routine, trigger, sequence, enum, domain, type, schema or database")
            Optional<String> kind,

            @Describe("Part of the name, or all of it with * wildcards")
            Optional<String> pattern,

            @Describe("Include system objects") Optional<Boolean> system,
            Optional<String> database) {}

    @Override
    public String name() {
        return "list_objects";
    }

    @Override
    public String description() {
        return "Start here: an overview of tables with columns, keys (PK, ->referenced table) and estimated rows. With kind or pattern, a list of objects.";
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
        return context.database(arguments.connection(), arguments.database())
                .withCatalog(catalog -> list(arguments, catalog))
                .paged(context);
    }

    private static Reply list(Arguments arguments, Catalog catalog) {
        Scope scope = Choices.scope(arguments.schema(), arguments.system().orElse(false), catalog);
        if (arguments.kind().isEmpty() && arguments.pattern().isEmpty()) {
            return Overview.of(scope, catalog);
        }
        NamePattern pattern = NamePattern.of(arguments.pattern().orElse(""));
        String kind = arguments
                .kind()
                .map(given -> Choices.kind(given, List.of(Kinds.PARTITION, SCHEMA, DATABASE), catalog))
                .orElse("");
        if (kind.equals(DATABASE)) {
            return new Reply(
                    COLUMNS,
                    Stream.of(catalog.database())
                            .filter(pattern::matches)
                            .map(name -> List.of(name, DATABASE, ""))
                            .toList(),
                    List.of("A connection shares only its own database."));
        } else if (kind.equals(SCHEMA)) {
            return new Reply(
                    COLUMNS,
                    catalog.schemas().stream()
                            .filter(schema -> (scope.system() || !schema.isSystem()) && pattern.matches(schema.name()))
                            .map(schema ->
                                    List.of(catalog.written(schema.name()), SCHEMA, schema.isSystem() ? "system" : ""))
                            .toList(),
                    List.of());
        }
        if (!kind.isEmpty() && !catalog.kinds().contains(kind)) {
            return new Reply(COLUMNS, List.of(), List.of("This engine has no objects of kind " + kind + "."));
        }
        boolean ofTables = kind.equals(Kinds.PARTITION) || Kinds.WITH_COLUMNS.contains(kind);
        List<CatalogObject> objects = catalog.objects(
                scope.ofKinds(ofTables ? Kinds.WITH_COLUMNS : kind.isEmpty() ? Set.of() : Set.of(kind)));
        Families families = new Families(objects);
        List<CatalogObject> matches = objects.stream()
                .filter(object -> pattern.matches(object.name().name()))
                .toList();
        List<List<String>> rows = matches.stream()
                .filter(object -> kind.equals(Kinds.PARTITION)
                        ? object.isPartition()
                        : !families.isFolded(object) && (kind.isEmpty() || kind.equals(object.kind())))
                .map(object ->
                        List.of(catalog.reference(object.id()), object.kind(), detail(object, families, catalog)))
                .toList();
        boolean onlyFolded = rows.isEmpty()
                && matches.stream()
                        .anyMatch(
                                object -> families.isFolded(object) && (kind.isEmpty() || kind.equals(object.kind())));
        return new Reply(
                COLUMNS,
                rows,
                onlyFolded ? List.of("Only partitions match. List them with kind partition.") : List.of());
    }

    private static String detail(CatalogObject object, Families families, Catalog catalog) {
        String rows = families.rows(object);
        int partitions = families.partitionsOf(object).size();
        return Stream.of(
                        rows.isEmpty() ? "" : "~" + rows + " rows",
                        partitions == 0 ? "" : partitions + " partitions",
                        object.parent()
                                .filter(parent -> !object.kind().equals(Kinds.TRIGGER))
                                .map(parent -> "of " + catalog.reference(parent))
                                .orElse(""),
                        Passwords.hidden(object.detail()))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
