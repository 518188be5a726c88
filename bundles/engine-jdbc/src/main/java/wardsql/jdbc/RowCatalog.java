package wardsql.jdbc;

import static java.util.stream.Collectors.groupingBy;

import java.sql.SQLException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Check;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Dependency;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Schema;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.TableColumn;
import wardsql.sql.QualifiedName;

/**
 * Builds the catalog from rows of text, which an engine gets from its own queries. Each row starts with the schema and
 * name of its object or table. A query should narrow itself to its scope where that is quicker, and need not: rows
 * outside it are dropped here. A flag is {@code 1} or {@code true}, and what is absent is the empty text.
 */
public abstract class RowCatalog implements Catalog {
    /** Work on the connection. */
    protected interface Work<T> {
        T run() throws SQLException;
    }

    /** The schemas in which a bare name is looked up, in order. */
    protected abstract List<String> searchPath();

    protected abstract boolean isSystemSchema(String schema);

    protected abstract List<String> schemaNames() throws SQLException;

    /** Then: kind, signature, the parent's schema and name, estimated rows, detail, comment. */
    protected abstract List<List<String>> objectRows(Scope scope) throws SQLException;

    /** Then: column, type, whether it may be null, generation, comment. */
    protected abstract List<List<String>> columnRows(Scope scope) throws SQLException;

    /**
     * One for each column, in order. Then: what tells the key from the table's others, its name, {@code p}, {@code u} or
     * {@code f}, the column, the target's schema, table and column, detail.
     */
    protected abstract List<List<String>> keyRows(Scope scope) throws SQLException;

    /** One for each part, in order. Then: index, whether it is unique, column, suffix, detail. */
    protected abstract List<List<String>> indexRows(Scope scope) throws SQLException;

    /** As {@link #objectRows}, for the objects whose parent is in scope. */
    protected List<List<String>> childRows(Scope scope) throws SQLException {
        return objectRows(new Scope(scope.schema(), Set.of(), Set.of(Kinds.TRIGGER), true, ""));
    }

    /** Then: name, definition. */
    protected List<List<String>> checkRows(Scope scope) throws SQLException {
        return List.of();
    }

    /** Then: kind, signature, text, whether its dependencies are tracked. */
    protected List<List<String>> definitionRows(Scope scope) throws SQLException {
        return List.of();
    }

    /** Then: kind, signature; and the same four cells of the object that it uses. */
    protected List<List<String>> dependencyRows(Scope scope) throws SQLException {
        return List.of();
    }

    /** Then: kind, signature, the name of a {@link Ddl.Phase}, statement. */
    protected List<List<String>> ddlRows(Scope scope) throws SQLException {
        return List.of();
    }

    /** Only a word for what is measured, and its bytes. */
    protected List<List<String>> sizeRows(ObjectName table) throws SQLException {
        return List.of();
    }

    /** Whether names match in any letter case, even in quotes. */
    protected boolean ignoresCase() {
        return false;
    }

    /** Whether those of routines do, even if those of tables do not. */
    protected boolean routinesIgnoreCase() {
        return false;
    }

    /** Turns a driver's exception into a {@link Failure}. */
    protected static <T> T unchecked(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    public List<String> parse(String reference) {
        return ignoresCase()
                ? QualifiedName.parseUnfolded(reference, lexicalRules())
                : QualifiedName.parse(reference, lexicalRules());
    }

    @Override
    public final boolean isSameName(String given, String stored) {
        return ignoresCase() ? given.equalsIgnoreCase(stored) : given.equals(stored);
    }

    @Override
    public String reference(ObjectName name) {
        return (name.schema().isEmpty() || name.schema().equals(searchPath().get(0))
                        ? ""
                        : written(name.schema()) + ".")
                + written(name.name());
    }

    @Override
    public String firstRows(ObjectName table, int count) {
        return "SELECT * FROM " + reference(table) + " FETCH FIRST " + count + " ROWS ONLY";
    }

    @Override
    public final List<Schema> schemas() {
        return unchecked(this::schemaNames).stream()
                .sorted()
                .map(name -> new Schema(name, isSystemSchema(name)))
                .toList();
    }

    @Override
    public final List<CatalogObject> find(String reference) {
        int end = QualifiedName.end(reference, lexicalRules());
        List<String> parts = parse(reference.substring(0, end));
        if (parts.isEmpty() || parts.size() > 3 || (parts.size() == 3 && !isSameName(parts.get(0), database()))) {
            return List.of();
        }
        String name = parts.get(parts.size() - 1);
        String schema = parts.size() == 1 ? "" : parts.get(parts.size() - 2);
        List<String> path = schema.isEmpty()
                ? searchPath()
                : !ignoresCase()
                        ? List.of(schema)
                        : unchecked(this::schemaNames).stream()
                                .filter(stored -> isSameName(schema, stored))
                                .toList();
        String signature = reference.substring(end).replaceAll("\\s", "");
        List<CatalogObject> tables =
                signature.isEmpty() ? named(name, path, Kinds.WITH_COLUMNS, object -> true) : List.of();
        return !tables.isEmpty()
                ? tables
                : named(
                        name,
                        path,
                        Set.of(),
                        object -> signature.isEmpty()
                                || signature.equalsIgnoreCase(
                                        object.id().signature().replaceAll("\\s", "")));
    }

    private List<CatalogObject> named(
            String name, List<String> path, Set<String> kinds, Predicate<CatalogObject> wanted) {
        boolean loose = ignoresCase() || (kinds.isEmpty() && routinesIgnoreCase());
        for (String schema : path) {
            List<CatalogObject> found = objects(
                            new Scope(Optional.of(schema), loose ? Set.of() : Set.of(name), kinds, true, "")
                                    .containing(name))
                    .stream()
                    .filter(object -> isSameName(name, object.name().name())
                            || (loose
                                    && object.kind().equals(Kinds.ROUTINE)
                                    && name.equalsIgnoreCase(object.name().name())))
                    .filter(wanted)
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    @Override
    public final List<CatalogObject> objects(Scope scope) {
        return sorted(within(scope, () -> objectRows(scope)).filter(row -> scope.wants(row.get(2))));
    }

    @Override
    public final List<CatalogObject> children(Scope scope) {
        return sorted(unchecked(() -> childRows(scope)).stream()
                .filter(row -> !row.get(5).isEmpty() && isIn(scope, row.get(4), row.get(5))));
    }

    private static List<CatalogObject> sorted(Stream<List<String>> rows) {
        return rows.map(row -> new CatalogObject(
                        id(row, 0),
                        name(row, 4),
                        row.get(6).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(row.get(6))),
                        row.get(7),
                        row.get(8)))
                .sorted(Comparator.comparing(
                                (CatalogObject object) -> object.name().schema())
                        .thenComparing(object -> object.name().name())
                        .thenComparing(object -> object.id().signature()))
                .toList();
    }

    @Override
    public final List<TableColumn> columns(Scope scope) {
        return within(scope, () -> columnRows(scope))
                .map(row -> new TableColumn(
                        table(row),
                        row.get(2),
                        row.get(3),
                        flag(row.get(4)),
                        row.get(5).strip(),
                        row.get(6)))
                .toList();
    }

    @Override
    public final List<Key> keys(Scope scope) {
        return grouped(within(scope, () -> keyRows(scope)))
                .map(rows -> {
                    List<String> first = rows.get(0);
                    Optional<ObjectName> target = name(first, 6);
                    return new Key(
                            table(first),
                            first.get(3),
                            first.get(4).equals("p")
                                    ? Key.Kind.PRIMARY
                                    : target.isPresent() ? Key.Kind.FOREIGN : Key.Kind.UNIQUE,
                            cells(rows, 5),
                            target,
                            target.isPresent() ? cells(rows, 8) : List.of(),
                            first.get(9).strip());
                })
                .sorted(Comparator.comparing(Key::kind))
                .toList();
    }

    @Override
    public final List<Check> checks(Scope scope) {
        return within(scope, () -> checkRows(scope))
                .map(row -> new Check(table(row), row.get(2), row.get(3)))
                .toList();
    }

    @Override
    public final List<Index> indexes(Scope scope) {
        return grouped(within(scope, () -> indexRows(scope)))
                .map(rows -> new Index(
                        table(rows.get(0)),
                        rows.get(0).get(2),
                        flag(rows.get(0).get(3)),
                        rows.stream()
                                .map(row -> new Index.Part(row.get(4), row.get(5)))
                                .toList(),
                        rows.get(0).get(6).strip()))
                .sorted(Comparator.comparing(Index::name))
                .toList();
    }

    @Override
    public final List<Definition> definitions(Scope scope) {
        return within(scope, () -> definitionRows(scope))
                .filter(row -> scope.wants(row.get(2)) && !row.get(4).isBlank())
                .map(row -> new Definition(id(row, 0), row.get(4).strip(), flag(row.get(5))))
                .toList();
    }

    @Override
    public final List<Dependency> dependencies(Scope scope) {
        return unchecked(() -> dependencyRows(scope)).stream()
                .filter(row -> isIn(scope, row.get(0), row.get(1)) || isIn(scope, row.get(4), row.get(5)))
                .map(row -> new Dependency(id(row, 0), id(row, 4)))
                .filter(dependency -> !dependency.user().equals(dependency.used()))
                .distinct()
                .toList();
    }

    @Override
    public final List<Ddl> ddl(Scope scope) {
        return within(scope, () -> ddlRows(scope))
                .filter(row -> scope.wants(row.get(2)) && !row.get(5).isBlank())
                .map(row -> new Ddl(
                        id(row, 0),
                        Ddl.Phase.valueOf(row.get(4)),
                        row.get(5).strip().replaceFirst(";$", "")))
                .toList();
    }

    @Override
    public final Map<String, Long> sizes(ObjectName table) {
        Map<String, Long> sizes = new LinkedHashMap<>();
        unchecked(() -> sizeRows(table)).stream()
                .filter(row -> !row.get(1).isEmpty())
                .forEach(row -> sizes.put(row.get(0), Long.valueOf(row.get(1))));
        return sizes;
    }

    /** The names of the schemas that a scope takes in. */
    protected final List<String> schemasIn(Scope scope) throws SQLException {
        return scope.schema().isPresent()
                ? List.of(scope.schema().get())
                : schemaNames().stream()
                        .filter(name -> scope.system() || !isSystemSchema(name))
                        .toList();
    }

    /** A row that starts with an object's four cells. */
    protected static List<String> row(ObjectId id, String... further) {
        return Stream.concat(
                        Stream.of(id.name().schema(), id.name().name(), id.kind(), id.signature()), Stream.of(further))
                .toList();
    }

    private Stream<List<String>> within(Scope scope, Work<List<List<String>>> query) {
        return unchecked(query).stream().filter(row -> isIn(scope, row.get(0), row.get(1)));
    }

    private boolean isIn(Scope scope, String schema, String name) {
        return scope.wantsName(name)
                && (scope.schema().isPresent()
                        ? scope.schema().get().equals(schema)
                        : scope.system() || !isSystemSchema(schema));
    }

    private static Stream<List<List<String>>> grouped(Stream<List<String>> rows) {
        return rows
                .collect(groupingBy(row -> row.subList(0, 3), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream();
    }

    private static List<String> cells(List<List<String>> rows, int cell) {
        return rows.stream().map(row -> row.get(cell)).toList();
    }

    private static ObjectName table(List<String> row) {
        return new ObjectName(row.get(0), row.get(1));
    }

    private static Optional<ObjectName> name(List<String> row, int first) {
        return row.get(first + 1).isEmpty()
                ? Optional.empty()
                : Optional.of(new ObjectName(row.get(first), row.get(first + 1)));
    }

    private static ObjectId id(List<String> row, int first) {
        return new ObjectId(new ObjectName(row.get(first), row.get(first + 1)), row.get(first + 2), row.get(first + 3));
    }

    private static boolean flag(String cell) {
        return cell.equals("1") || cell.equals("true");
    }
}
