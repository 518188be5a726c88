package wardsql.tools.catalog;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import wardsql.api.SharedConnection;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Schema;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.ServerUrl;
import wardsql.api.tool.Content;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.ResourceProvider;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** The connections, their schemas and their objects as resources, with the content that the tools give. */
@Component
public final class CatalogResources implements ResourceProvider {
    private static final String JSON = "application/json";
    private static final String CONNECTIONS = "wardsql://connections";
    private static final String CONNECTION = CONNECTIONS + "/{connection}";
    private static final String SCHEMA = CONNECTION + "/schemas/{schema}";
    private static final String OBJECT = CONNECTION + "/objects/{object}";

    @Override
    public List<Listing> resources(ToolContext context) {
        return Stream.concat(
                        Stream.of(new Listing(CONNECTIONS, "connections", "The databases shared with you", JSON)),
                        context.connections().stream()
                                .flatMap(shared -> Stream.of(
                                        new Listing(
                                                uri(shared.name()),
                                                shared.name(),
                                                "Its tables, columns and keys",
                                                JSON),
                                        new Listing(
                                                uri(shared.name()) + "/schemas",
                                                shared.name() + " schemas",
                                                "Its schemas",
                                                JSON))))
                .toList();
    }

    private static String uri(String connection) {
        return CONNECTIONS + "/" + ServerUrl.encode(connection);
    }

    @Override
    public List<Listing> templates() {
        return List.of(
                new Listing(CONNECTION, "connection", "A database's tables, columns and keys", JSON),
                new Listing(SCHEMA, "schema", "A schema's tables, columns and keys", JSON),
                new Listing(OBJECT, "object", "A table, view, routine or other object", JSON));
    }

    @Override
    public Optional<Content.Resource> read(String uri, ToolContext context) {
        Matcher parts = Pattern.compile(CONNECTIONS + "(?:/([^/]+)(?:/(schemas)|/(schemas|objects)/(.+))?)?")
                .matcher(uri);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Optional<ToolResult> reply = parts.group(1) == null
                ? Optional.of(new ListConnectionsTool().call(new ListConnectionsTool.Arguments(), context))
                : shared(decode(parts.group(1)), context)
                        .map(database -> database.withCatalog(catalog -> content(parts, catalog))
                                .paged(context));
        return reply.map(result ->
                new Content.Resource(uri, JSON, ((Content.Text) result.content().get(0)).text(), false));
    }

    private static Reply content(Matcher parts, Catalog catalog) {
        if (parts.group(2) != null) {
            return new Reply(
                    List.of("name", "uri"),
                    schemas(catalog)
                            .map(name -> List.of(name, parts.group() + "/" + ServerUrl.encode(name)))
                            .toList(),
                    List.of());
        }
        Optional<String> name = Optional.ofNullable(parts.group(4)).map(CatalogResources::decode);
        return "objects".equals(parts.group(3))
                ? Description.of(Selection.of(name.stream().toList(), catalog), Aspect.USUAL, catalog)
                : Overview.of(Choices.scope(name, false, catalog), catalog);
    }

    /** Without the connection there is nothing to complete from, unless only one is shared. */
    @Override
    public List<String> complete(
            String template, String variable, String typed, Map<String, String> others, ToolContext context) {
        if (!List.of(CONNECTION, SCHEMA, OBJECT).contains(template) || !template.contains("{" + variable + "}")) {
            return List.of();
        }
        List<String> connections =
                context.connections().stream().map(SharedConnection::name).toList();
        List<String> values = variable.equals("connection")
                ? connections
                : shared(others.getOrDefault("connection", connections.size() == 1 ? connections.get(0) : ""), context)
                        .map(database -> database.withCatalog(catalog ->
                                variable.equals("schema") ? schemas(catalog).toList() : objects(catalog)))
                        .orElse(List.of());
        NamePattern anywhere = NamePattern.of(typed);
        return values.stream()
                .filter(anywhere::matches)
                .sorted(Comparator.comparing(value -> !value.regionMatches(true, 0, typed, 0, typed.length())))
                .toList();
    }

    private static Stream<String> schemas(Catalog catalog) {
        return catalog.schemas().stream().filter(schema -> !schema.isSystem()).map(Schema::name);
    }

    private static List<String> objects(Catalog catalog) {
        return catalog.objects(Scope.ALL).stream()
                .filter(object -> !object.isPartition())
                .map(object -> catalog.reference(object.id()))
                .toList();
    }

    private static Optional<GatedDatabase> shared(String connection, ToolContext context) {
        return context.connections().stream()
                .filter(shared -> shared.name().equals(connection))
                .findFirst()
                .map(shared -> context.database(connection, Optional.empty()));
    }

    private static String decode(String part) {
        return ServerUrl.decode(part, false);
    }
}
