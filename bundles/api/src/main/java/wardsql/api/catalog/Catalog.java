package wardsql.api.catalog;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wardsql.api.engine.LexicalRule;

/**
 * The objects of one database, as they are now. It reads no table data, and each method is one fetch for all that is in
 * its scope. Names are as the catalog stores them; {@link #written} and {@link #reference} make SQL of them. What an
 * engine has no concept of is an empty list.
 */
public interface Catalog {
    /** How the connection's SQL is lexed. */
    Set<LexicalRule> lexicalRules();

    /** The parts of a dotted name by the engine's rules of case and quoting, or none. That of {@code db..t} is empty. */
    List<String> parse(String reference);

    /** Whether a name that SQL gives finds the one that the catalog holds. */
    boolean isSameName(String given, String stored);

    /** One name, in quotes if it needs them. */
    String written(String name);

    /** How SQL on this connection names an object: qualified unless the bare name is sure to find it. */
    String reference(ObjectName name);

    /** A text that {@link #find} turns into this object alone. */
    default String reference(ObjectId id) {
        return reference(id.name()) + id.signature();
    }

    /** A query for some rows of a table. */
    String firstRows(ObjectName table, int count);

    String database();

    /** The {@linkplain Kinds kinds} of object that the engine has. */
    Set<String> kinds();

    /** In order of name. */
    List<Schema> schemas();

    /** Whether a schema comes with the database. */
    default boolean isSystem(String schema) {
        return schemas().contains(new Schema(schema, true));
    }

    /** What a name stands for: the table or view that SQL would find, or else the other objects of that name. It may be
     * qualified with this database, and followed by a {@linkplain ObjectId#signature signature}.
     */
    List<CatalogObject> find(String reference);

    /** In order of schema and name. */
    List<CatalogObject> objects(Scope scope);

    /** The objects whose {@linkplain CatalogObject#parent parent} is in the scope. */
    List<CatalogObject> children(Scope scope);

    /** Each table's in its own order. Those of a partition are left out unless the scope names it. */
    List<TableColumn> columns(Scope scope);

    List<Key> keys(Scope scope);

    List<Check> checks(Scope scope);

    /** Those other than the primary key's. */
    List<Index> indexes(Scope scope);

    List<Definition> definitions(Scope scope);

    /** The uses by and of the objects in scope that the database itself keeps track of, other than foreign keys. */
    List<Dependency> dependencies(Scope scope);

    /** The statements that create each object, without its children, its owner and its grants. */
    List<Ddl> ddl(Scope scope);

    /** Sizes in bytes by what they measure, such as {@code data} and {@code indexes}. None takes a scan. */
    Map<String, Long> sizes(ObjectName table);

    /** Whether a rollback undoes changes to a table's rows. */
    default boolean rollsBack(ObjectName table) {
        return true;
    }

    /** An expression for what a column of this type holds once it is given the value, if a query can tell. */
    default Optional<String> asStored(String value, String type) {
        return Optional.of("CAST(" + value + " AS " + type + ")");
    }

    /** Whether each assignment of an UPDATE sees the values of those before it. */
    default boolean assignsInOrder() {
        return false;
    }

    /** Whether the rows that a foreign key changes fire their table's triggers. */
    default boolean cascadesFireTriggers() {
        return true;
    }

    /** How many digits of a fraction of a second a column keeps if its type does not say. */
    default int secondDigits() {
        return 6;
    }

    /** Tables or views with their parts, in the order given. */
    default List<Table> tables(List<CatalogObject> objects) {
        List<Scope> scopes = Scope.of(objects.stream().map(CatalogObject::name).toList());
        Map<ObjectName, List<TableColumn>> columns =
                scopes.stream().flatMap(scope -> columns(scope).stream()).collect(groupingBy(TableColumn::table));
        Map<ObjectName, List<Key>> keys =
                scopes.stream().flatMap(scope -> keys(scope).stream()).collect(groupingBy(Key::table));
        return objects.stream()
                .map(object -> new Table(
                        object,
                        reference(object.name()),
                        columns.getOrDefault(object.name(), List.of()),
                        keys.getOrDefault(object.name(), List.of())))
                .toList();
    }

    /** The table or view that a name stands for. */
    default Optional<Table> table(String reference) {
        return tables(find(reference).stream().filter(CatalogObject::hasColumns).toList()).stream()
                .findFirst();
    }
}
