package wardsql.engine.postgresql.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.postgresql.core.Oid;
import wardsql.api.catalog.Scope;
import wardsql.engine.postgresql.wire.Parameter;

/**
 * Reads the queries from their files. Each takes the parts of a scope as parameters, and may hold these in braces:
 * {@code tables}, which is those in scope as {@code c} with their schema as {@code n}; {@code objects}, a query for all
 * in scope; {@code every-object} and {@code late-defaults}, which are other files; and {@code hint} with an expression that must hold it.
 */
final class CatalogQueries {
    private static final Pattern HINT = Pattern.compile("\\{hint ([\\w.]+)}");
    private static final String IN_SCOPE = """
            CASE WHEN $1 <> '' THEN nspname = $1 WHEN $2 THEN nspname !~ '^pg_t(oast|emp)' ELSE nspname !~ '^(pg_|information_schema$)' END
            AND ($3 = '{}' OR %s = ANY ($3))
            AND ($2 OR %s NOT IN (SELECT objid FROM pg_depend WHERE refclassid = 'pg_extension'::regclass AND deptype = 'e'))""";
    private static final String TABLES =
            "pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND "
                    + IN_SCOPE.formatted("c.relname", "c.oid");
    private static final String OBJECTS = "SELECT * FROM ({every-object}) o WHERE ($5 = '{}' OR kind = ANY ($5)) AND "
            + IN_SCOPE.formatted("name", "oid");

    private final Map<String, String> byName = new HashMap<>();

    String named(String name) {
        return byName.computeIfAbsent(
                name,
                unused -> HINT.matcher(read(name)
                                .replace("{tables}", TABLES)
                                .replace("{objects}", OBJECTS)
                                .replace("{every-object}", read("every-object"))
                                .replace("{late-defaults}", read("late-defaults")))
                        .replaceAll("(\\$4 = '' OR strpos(lower($1 COLLATE \"C\"), \\$4) > 0)"));
    }

    /** Each is typed, so that a query need not use it. */
    static List<Parameter> parameters(Scope scope) {
        return List.of(
                new Parameter(Oid.TEXT, scope.schema().orElse("")),
                Parameter.of(scope.system()),
                new Parameter(Oid.NAME_ARRAY, Parameter.array(scope.names())),
                new Parameter(Oid.TEXT, scope.hint()),
                new Parameter(Oid.TEXT_ARRAY, Parameter.array(scope.kinds())));
    }

    private static String read(String name) {
        try (InputStream in = requireNonNull(CatalogQueries.class.getResourceAsStream(name + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
