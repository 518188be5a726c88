package wardsql.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.ObjectName;
import wardsql.sql.LexicalRule;
import wardsql.sql.QualifiedName;

/** A catalog from JDBC's metadata alone. It quotes every name, since it does not know the reserved words. */
public class MetadataCatalog extends JdbcCatalog {
    private static final Pattern WITH_LENGTH = Pattern.compile("n?(var)?(char|binary)(acter)?2?( varying| \\(\\).*)?");

    private final Connection connection;

    public MetadataCatalog(Connection connection) {
        this.connection = connection;
    }

    @Override
    protected List<String> parse(String reference) {
        try {
            Set<LexicalRule> rules = Set.of(LexicalRule.BACKTICK_NAMES);
            return metadata().storesUpperCaseIdentifiers()
                    ? QualifiedName.parse(reference, rules)
                    : metadata().storesLowerCaseIdentifiers()
                            ? QualifiedName.parse(reference, Set.of(LexicalRule.LOWER_CASE_NAMES))
                            : QualifiedName.parseUnfolded(reference, rules);
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
    }

    @Override
    protected String written(String name) throws SQLException {
        String quote = metadata().getIdentifierQuoteString().strip();
        return quote.isEmpty() ? name : quote + name.replace(quote, quote + quote) + quote;
    }

    @Override
    protected String defaultSchema() throws SQLException {
        return Objects.requireNonNullElse(connection.getSchema(), "");
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return schema.matches("(?i)information_schema|pg_catalog|sys|system_lobs");
    }

    @Override
    protected List<List<String>> schemaRows() throws SQLException {
        return Rows.of(metadata().getSchemas(), "TABLE_SCHEM");
    }

    @Override
    protected List<List<String>> objectRows() throws SQLException {
        return tables(null, null);
    }

    @Override
    protected List<List<String>> tableRows(ObjectName name) throws SQLException {
        return only(name, tables(schemaOf(name), name.name()));
    }

    List<List<String>> tables(@Nullable String schema, @Nullable String name) throws SQLException {
        List<List<String>> rows = Rows.of(
                metadata().getTables(connection.getCatalog(), schema, name, null),
                "TABLE_SCHEM",
                "TABLE_NAME",
                "TABLE_TYPE");
        rows.forEach(row -> row.set(
                2,
                row.get(2).replaceFirst("^(SYSTEM|BASE) ", "").replace(' ', '_').toLowerCase(Locale.ROOT)));
        return rows;
    }

    @Override
    protected List<List<String>> columnRows(ObjectName table) throws SQLException {
        return only(
                        table,
                        Rows.of(
                                metadata().getColumns(connection.getCatalog(), schemaOf(table), table.name(), null),
                                "TABLE_SCHEM",
                                "TABLE_NAME",
                                "COLUMN_NAME",
                                "TYPE_NAME",
                                "COLUMN_SIZE",
                                "DECIMAL_DIGITS",
                                "IS_NULLABLE",
                                "COLUMN_DEF",
                                "IS_AUTOINCREMENT"))
                .stream()
                .map(MetadataCatalog::column)
                .toList();
    }

    private static List<String> column(List<String> row) {
        String type = row.get(3).toLowerCase(Locale.ROOT);
        String size = WITH_LENGTH.matcher(type).matches()
                ? "(" + row.get(4) + ")"
                : type.equals("decimal") || type.equals("numeric") ? "(" + row.get(4) + "," + row.get(5) + ")" : "";
        String value = row.get(7);
        return List.of(
                row.get(2),
                type.contains(" ()") ? type.replace(" ()", size) : type + size,
                row.get(6).equals("NO") ? "0" : "1",
                row.get(8).equals("YES")
                        ? "GENERATED AS IDENTITY"
                        : value.isEmpty() || value.startsWith("GENERATED") ? value : "DEFAULT " + value);
    }

    @Override
    protected List<List<String>> foreignKeyRows(ObjectName table) throws SQLException {
        return Rows.of(
                metadata().getImportedKeys(connection.getCatalog(), schemaOf(table), table.name()),
                "FK_NAME",
                "FKCOLUMN_NAME",
                "PKTABLE_SCHEM",
                "PKTABLE_NAME",
                "PKCOLUMN_NAME");
    }

    /** JDBC lists the primary key's index among the others, where only its columns tell it apart. */
    @Override
    protected List<List<String>> indexRows(ObjectName table) throws SQLException {
        List<String> primaryKey = Rows.of(
                        metadata().getPrimaryKeys(connection.getCatalog(), schemaOf(table), table.name()),
                        "KEY_SEQ",
                        "COLUMN_NAME")
                .stream()
                .sorted(Comparator.comparingInt(row -> Integer.parseInt(row.get(0))))
                .map(row -> row.get(1))
                .toList();
        List<List<String>> rows = new ArrayList<>(primaryKey.stream()
                .map(column -> List.of("", "1", column, "", ""))
                .toList());
        Rows.of(
                        metadata().getIndexInfo(connection.getCatalog(), schemaOf(table), table.name(), false, true),
                        "INDEX_NAME",
                        "NON_UNIQUE",
                        "COLUMN_NAME",
                        "ASC_OR_DESC")
                .stream()
                .filter(row -> !row.get(0).isEmpty())
                .map(row -> List.of(
                        row.get(0),
                        row.get(1).matches("(?i)0|f|false") ? "1" : "0",
                        row.get(2),
                        row.get(3).equals("D") ? " DESC" : "",
                        ""))
                .collect(Collectors.groupingBy(row -> row.get(0)))
                .values()
                .stream()
                .filter(index -> !index.get(0).get(1).equals("1")
                        || !index.stream().map(row -> row.get(2)).toList().equals(primaryKey))
                .forEach(rows::addAll);
        return rows;
    }

    /** JDBC takes names as patterns, so what comes back is filtered. */
    private static List<List<String>> only(ObjectName name, List<List<String>> rows) {
        return rows.stream()
                .filter(row -> name.equals(new ObjectName(row.get(0), row.get(1))))
                .toList();
    }

    private static @Nullable String schemaOf(ObjectName name) {
        return name.schema().isEmpty() ? null : name.schema();
    }

    private DatabaseMetaData metadata() throws SQLException {
        return connection.getMetaData();
    }
}
