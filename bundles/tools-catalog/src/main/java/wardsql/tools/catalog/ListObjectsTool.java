package wardsql.tools.catalog;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.tool.Describe;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Lists the objects of a database. */
@Component
public final class ListObjectsTool implements Tool<ListObjectsTool.Arguments> {
    private static final List<String> KINDS =
            List.of("table", "view", "materialized_view", "foreign_table", "sequence", "routine");

    /** The arguments of {@code list_objects}. */
    public record Arguments(
            String connection,
            Optional<String> schema,

            @Describe("table, view, materialized_view, foreign_table, sequence or routine")
            Optional<String> kind,

            @Describe("Part of the name, or all of it with * wildcards")
            Optional<String> pattern,

            Optional<String> database) {}

    @Override
    public String name() {
        return "list_objects";
    }

    @Override
    public String description() {
        return "List a database's tables, views and other objects, named as SQL needs them.";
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
        List<CatalogObject> objects = context.database(arguments.connection(), arguments.database())
                .withCatalog(catalog -> objects(catalog, arguments.schema()));
        Optional<String> kind = arguments.kind().map(ListObjectsTool::lowerCase);
        if (kind.isPresent()
                && !KINDS.contains(kind.get())
                && objects.stream().noneMatch(object -> object.kind().equals(kind.get()))) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "kind must be one of " + String.join(", ", KINDS) + ".");
        }
        NamePattern pattern = NamePattern.of(arguments.pattern().orElse(""));
        return TextRows.page(
                context,
                List.of("name", "kind"),
                () -> objects.stream()
                        .filter(object -> kind.map(object.kind()::equals).orElse(true)
                                && pattern.matches(object.name().name()))
                        .map(object -> List.of(object.reference(), object.kind())));
    }

    /** A schema is taken as the catalog stores it, or failing that as SQL would write it. */
    private static List<CatalogObject> objects(Catalog catalog, Optional<String> schema) {
        if (schema.isEmpty()) {
            return catalog.objects(schema);
        }
        List<String> schemas = catalog.schemas();
        String asked = schema.get();
        String unquoted = asked.replaceFirst("^\"(.*)\"$", "$1").replace("\"\"", "\"");
        String found = Stream.of(asked, unquoted)
                .filter(schemas::contains)
                .findFirst()
                .or(() -> schemas.stream().filter(asked::equalsIgnoreCase).findFirst())
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "There is no schema " + asked + ". There are: " + String.join(", ", schemas) + "."));
        return catalog.objects(Optional.of(found));
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
