package wardsql.jdbc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.QualifiedName;

/**
 * A catalog from JDBC's metadata alone. It quotes every name, since it does not know the reserved words. JDBC gives keys
 * and indexes for one table at a time.
 */
public class MetadataCatalog extends RowCatalog {
    private static final Pattern WITH_LENGTH = Pattern.compile("n?(var)?(char|binary)(acter)?2?( varying)?");
    private static final Map<String, String> ACTIONS = Map.of(
            Integer.toString(DatabaseMetaData.importedKeyCascade), "CASCADE",
            Integer.toString(DatabaseMetaData.importedKeySetNull), "SET NULL",
            Integer.toString(DatabaseMetaData.importedKeySetDefault), "SET DEFAULT");

    private final Connection connection;
    private @Nullable List<String> searchPath;

    public MetadataCatalog(Connection connection) {
        this.connection = connection;
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return Set.of(
                unchecked(() -> metadata().storesLowerCaseIdentifiers())
                        ? LexicalRule.LOWER_CASE_NAMES
                        : LexicalRule.BACKTICK_NAMES);
    }

    @Override
    public List<String> parse(String reference) {
        return unchecked(() ->
                        metadata().storesUpperCaseIdentifiers() || metadata().storesLowerCaseIdentifiers())
                ? QualifiedName.parse(reference, lexicalRules())
                : QualifiedName.parseUnfolded(reference, lexicalRules());
    }

    @Override
    public String written(String name) {
        String quote = unchecked(() -> metadata().getIdentifierQuoteString().strip());
        return quote.isEmpty() ? name : quote + name.replace(quote, quote + quote) + quote;
    }

    @Override
    public Set<String> kinds() {
        return Stream.concat(
                        Stream.of(Kinds.ROUTINE),
                        unchecked(() -> Rows.of(metadata().getTableTypes())).stream()
                                .map(row -> kind(row.get(0))))
                .collect(toSet());
    }

    @Override
    public String database() {
        return Objects.requireNonNullElse(unchecked(connection::getCatalog), "");
    }

    @Override
    protected List<String> searchPath() {
        searchPath = searchPath != null
                ? searchPath
                : List.of(Objects.requireNonNullElse(unchecked(connection::getSchema), ""));
        return searchPath;
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return schema.matches("(?i)information_schema|pg_catalog|sys|system_lobs");
    }

    @Override
    protected List<String> schemaNames() throws SQLException {
        return Rows.of(metadata().getSchemas(), "TABLE_SCHEM").stream()
                .map(row -> row.get(0))
                .toList();
    }

    @Override
    protected List<List<String>> objectRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : tables(schemaOf(scope), nameOf(scope))) {
            rows.add(List.of(row.get(0), row.get(1), row.get(2), "", "", "", "", "", row.get(3)));
        }
        if (scope.wants(Kinds.ROUTINE)) {
            Rows.of(
                            metadata().getProcedures(connection.getCatalog(), schemaOf(scope), "%"),
                            "PROCEDURE_SCHEM",
                            "PROCEDURE_NAME",
                            "REMARKS")
                    .stream()
                    .distinct()
                    .forEach(row ->
                            rows.add(List.of(row.get(0), row.get(1), Kinds.ROUTINE, "", "", "", "", "", row.get(2))));
        }
        return rows;
    }

    /** Each one's schema, name, kind and comment. */
    List<List<String>> tables(@Nullable String schema, @Nullable String name) throws SQLException {
        List<List<String>> rows = Rows.of(
                metadata().getTables(connection.getCatalog(), schema, name, null),
                "TABLE_SCHEM",
                "TABLE_NAME",
                "TABLE_TYPE",
                "REMARKS");
        rows.forEach(row -> row.set(2, kind(row.get(2))));
        return rows;
    }

    @Override
    protected List<List<String>> columnRows(Scope scope) throws SQLException {
        return Rows.of(
                        metadata().getColumns(connection.getCatalog(), schemaOf(scope), nameOf(scope), null),
                        "TABLE_SCHEM",
                        "TABLE_NAME",
                        "COLUMN_NAME",
                        "TYPE_NAME",
                        "COLUMN_SIZE",
                        "DECIMAL_DIGITS",
                        "IS_NULLABLE",
                        "COLUMN_DEF",
                        "IS_AUTOINCREMENT",
                        "REMARKS")
                .stream()
                .map(MetadataCatalog::column)
                .toList();
    }

    @Override
    public boolean rollsBack(ObjectName table) {
        return unchecked(() -> metadata().supportsTransactions());
    }

    private static String kind(String tableType) {
        return tableType
                .strip()
                .replaceFirst("^(SYSTEM|BASE) ", "")
                .replace(' ', '_')
                .toLowerCase(Locale.ROOT);
    }

    private static List<String> column(List<String> row) {
        String type = row.get(3).contains("'") ? row.get(3) : row.get(3).toLowerCase(Locale.ROOT);
        String size = WITH_LENGTH.matcher(type).matches()
                ? "(" + row.get(4) + ")"
                : type.equals("decimal") || type.equals("numeric") ? "(" + row.get(4) + "," + row.get(5) + ")" : "";
        String value = row.get(7);
        return List.of(
                row.get(0),
                row.get(1),
                row.get(2),
                type + size,
                row.get(6).equals("NO") ? "0" : "1",
                row.get(8).equals("YES")
                        ? "GENERATED BY DEFAULT AS IDENTITY"
                        : value.isEmpty() || value.startsWith("GENERATED") ? value : "DEFAULT " + value,
                row.get(9));
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (ObjectName table : tablesIn(scope)) {
            primaryKey(table)
                    .forEach(column ->
                            rows.add(List.of(table.schema(), table.name(), "", "", "p", column, "", "", "", "")));
            for (List<String> row : Rows.of(
                    metadata().getImportedKeys(connection.getCatalog(), schemaOf(Scope.of(table)), table.name()),
                    "FK_NAME",
                    "FKCOLUMN_NAME",
                    "PKTABLE_SCHEM",
                    "PKTABLE_NAME",
                    "PKCOLUMN_NAME",
                    "UPDATE_RULE",
                    "DELETE_RULE")) {
                rows.add(List.of(
                        table.schema(),
                        table.name(),
                        row.get(0) + row.get(3),
                        row.get(0),
                        "f",
                        row.get(1),
                        row.get(2),
                        row.get(3),
                        row.get(4),
                        action(" ON UPDATE ", row.get(5)) + action(" ON DELETE ", row.get(6))));
            }
        }
        return rows;
    }

    private static String action(String event, String rule) {
        return ACTIONS.containsKey(rule) ? event + ACTIONS.get(rule) : "";
    }

    private List<String> primaryKey(ObjectName table) throws SQLException {
        return Rows.of(
                        metadata().getPrimaryKeys(connection.getCatalog(), schemaOf(Scope.of(table)), table.name()),
                        "KEY_SEQ",
                        "COLUMN_NAME")
                .stream()
                .sorted(Comparator.comparingInt(row -> Integer.parseInt(row.get(0))))
                .map(row -> row.get(1))
                .toList();
    }

    /** JDBC lists the primary key's index among the others, where only its columns tell it apart. */
    @Override
    protected List<List<String>> indexRows(Scope scope) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        for (ObjectName table : tablesIn(scope)) {
            List<String> primaryKey = primaryKey(table);
            Rows.of(
                            metadata()
                                    .getIndexInfo(
                                            connection.getCatalog(),
                                            schemaOf(Scope.of(table)),
                                            table.name(),
                                            false,
                                            true),
                            "INDEX_NAME",
                            "NON_UNIQUE",
                            "COLUMN_NAME",
                            "ASC_OR_DESC")
                    .stream()
                    .filter(row -> !row.get(0).isEmpty())
                    .map(row -> List.of(
                            table.schema(),
                            table.name(),
                            row.get(0),
                            row.get(1).matches("(?i)0|f|false") ? "1" : "0",
                            row.get(2),
                            row.get(3).equals("D") ? " DESC" : "",
                            ""))
                    .collect(groupingBy(row -> row.get(2)))
                    .values()
                    .stream()
                    .filter(index -> !index.get(0).get(3).equals("1")
                            || !index.stream().map(row -> row.get(4)).toList().equals(primaryKey))
                    .forEach(rows::addAll);
        }
        return rows;
    }

    /** JDBC has no view's text, and many databases no information schema. */
    @Override
    protected List<List<String>> definitionRows(Scope scope) {
        try {
            return Rows.of(
                    connection,
                    "SELECT TABLE_SCHEMA, TABLE_NAME, 'view', '', VIEW_DEFINITION, '' FROM INFORMATION_SCHEMA.VIEWS");
        } catch (SQLException noSuchSchema) {
            return List.of();
        }
    }

    @Override
    protected List<List<String>> ddlRows(Scope scope) {
        return Stream.concat(
                        RebuiltDdl.ofTables(this, scope).stream(),
                        definitions(scope).stream()
                                .map(view -> row(
                                        view.object(),
                                        Ddl.Phase.CREATE.name(),
                                        "CREATE VIEW " + reference(view.object()) + " AS " + view.text())))
                .toList();
    }

    private List<ObjectName> tablesIn(Scope scope) {
        return objects(scope.ofKinds(Set.of(Kinds.TABLE))).stream()
                .map(CatalogObject::name)
                .toList();
    }

    private static @Nullable String schemaOf(Scope scope) {
        return scope.schema().filter(schema -> !schema.isEmpty()).orElse(null);
    }

    /** JDBC takes it as a pattern, in which a backslash may be an escape. */
    private static @Nullable String nameOf(Scope scope) {
        return scope.names().size() == 1 ? scope.names().iterator().next().replace('\\', '_') : null;
    }

    private DatabaseMetaData metadata() throws SQLException {
        return connection.getMetaData();
    }
}
