package wardsql.engine.postgresql.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.engine.postgresql.guard.Guard;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Wire;
import wardsql.jdbc.RowCatalog;
import wardsql.sql.QualifiedName;

/** The catalog of one session. Its queries run under the system's search path, so expressions name their schemas. */
public final class PostgresqlCatalog extends RowCatalog {
    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");
    private static final int LONGEST_NAME = 63;

    /** PostgreSQL's own shorter spellings. */
    private static final Map<Pattern, String> SHORT_TYPES = Map.of(
            Pattern.compile("^character varying"), "varchar",
            Pattern.compile("^character(?=\\()"), "char",
            Pattern.compile("^(time(?:stamp)?)(\\(\\d\\))? with time zone"), "$1tz$2",
            Pattern.compile("^(time(?:stamp)?(?:\\(\\d\\))?) without time zone"), "$1");

    private final Wire wire;
    private final CatalogQueries queries = new CatalogQueries();
    private Set<String> keywords = Set.of();
    private List<String> searchPath = List.of();

    public PostgresqlCatalog(Wire wire) {
        this.wire = wire;
    }

    /** A schema on the path may have been made or dropped since the last transaction. */
    public void forgetSearchPath() {
        searchPath = List.of();
    }

    /** Users cannot make a schema whose name starts so. */
    @Override
    public boolean isSystem(String schema) {
        return schema.equals("information_schema") || (schema.startsWith("pg_") && !schema.startsWith("pg_temp"));
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return Guard.RULES;
    }

    /** The server cuts a long name wherever it meets one. */
    @Override
    public List<String> parse(String reference) {
        return super.parse(reference).stream()
                .map(name -> {
                    CharBuffer rest = CharBuffer.wrap(name);
                    UTF_8.newEncoder().encode(rest, ByteBuffer.allocate(LONGEST_NAME), true);
                    return name.substring(0, rest.position());
                })
                .toList();
    }

    @Override
    public String written(String name) {
        if (keywords.isEmpty()) {
            keywords = Set.copyOf(
                    firstCells(wire.askAsSystem("SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'", List.of())));
        }
        return PLAIN_NAME.matcher(name).matches() && !keywords.contains(name) ? name : QualifiedName.quote(name);
    }

    /** Only in the first schema after the system's can no namesake be found first. */
    @Override
    public String reference(ObjectName name) {
        boolean bare = name.schema().isEmpty()
                || (name.schema().equals(home()) && !name.name().startsWith("pg_"));
        return (bare ? "" : written(name.schema()) + ".") + written(name.name());
    }

    private String home() {
        return searchPath().stream()
                .filter(schema -> !schema.equals("pg_catalog"))
                .findFirst()
                .orElse("");
    }

    @Override
    public Set<String> kinds() {
        return Stream.concat(Kinds.ALL.stream(), Stream.of(Kinds.PARTITION)).collect(toSet());
    }

    @Override
    public String database() {
        return wire.database();
    }

    @Override
    public List<String> searchPath() {
        if (searchPath.isEmpty()) {
            searchPath = wire
                    .exchange(new Request().script("SELECT pg_catalog.unnest(pg_catalog.current_schemas(true))"))
                    .lastRows()
                    .stream()
                    .map(row -> row.text(0))
                    .toList();
        }
        return searchPath;
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return schema.startsWith("pg_") || schema.equals("information_schema");
    }

    @Override
    protected List<String> schemaNames() {
        return firstCells(
                wire.askAsSystem("SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_t(oast|emp)'", List.of()));
    }

    private static List<String> firstCells(List<List<String>> rows) {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    private List<List<String>> rows(String query, Scope scope) {
        return wire.askAsSystem(queries.named(query), CatalogQueries.parameters(scope));
    }

    @Override
    protected List<List<String>> objectRows(Scope scope) {
        return rows("objects", scope);
    }

    @Override
    protected List<List<String>> childRows(Scope scope) {
        return rows("children", scope.ofKinds(Set.of()));
    }

    @Override
    protected List<List<String>> columnRows(Scope scope) {
        List<List<String>> rows = rows("columns", scope);
        Map<String, String> types = new HashMap<>();
        rows.forEach(row -> row.set(3, types.computeIfAbsent(row.get(3), this::shortType)));
        return rows;
    }

    private String shortType(String type) {
        String own = written(home()) + ".";
        return type.startsWith(own)
                ? type.substring(own.length())
                : SHORT_TYPES.entrySet().stream()
                        .filter(rule -> rule.getKey().matcher(type).find())
                        .findFirst()
                        .map(rule -> rule.getKey().matcher(type).replaceFirst(rule.getValue()))
                        .orElse(type);
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) {
        return rows("keys", scope);
    }

    @Override
    protected List<List<String>> checkRows(Scope scope) {
        return rows("checks", scope);
    }

    @Override
    protected List<List<String>> indexRows(Scope scope) {
        return rows("indexes", scope);
    }

    @Override
    protected List<List<String>> definitionRows(Scope scope) {
        Set<String> kinds = Stream.of(Kinds.VIEW, Kinds.MATERIALIZED_VIEW, Kinds.ROUTINE, Kinds.TRIGGER)
                .filter(scope::wants)
                .collect(toSet());
        return kinds.isEmpty() ? List.of() : rows("definitions", scope.ofKinds(kinds));
    }

    @Override
    protected List<List<String>> dependencyRows(Scope scope) {
        return rows("dependencies", scope.ofKinds(Set.of()));
    }

    @Override
    protected List<List<String>> ddlRows(Scope scope) {
        return Stream.concat(rows("ddl-of-relations", scope).stream(), rows("ddl-of-others", scope).stream())
                .toList();
    }

    @Override
    protected List<List<String>> sizeRows(ObjectName table) {
        return rows("sizes", Scope.of(table));
    }
}
