package wardsql.engine.derby;

import static java.util.stream.Collectors.toMap;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.jdbc.RebuiltDdl;
import wardsql.jdbc.RowCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** The catalog, from Derby's system tables. Derby has no comments, and prints no DDL, so that is rebuilt. */
final class DerbyCatalog extends RowCatalog {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Z][A-Z0-9_]*");
    private static final Pattern SYSTEM_SCHEMA =
            Pattern.compile("SYS(CAT|CS_DIAG|CS_UTIL|FUN|IBM|PROC|STAT)?|SQLJ|NULLID");
    private static final Pattern INDEX_PART = Pattern.compile("(\\d+)( DESC)?");
    private static final String SYNTAX_ERROR = "42X01";
    private static final String TABLES = " FROM sys.sysschemas s JOIN sys.systables t ON t.schemaid = s.schemaid";
    private static final String CONSTRAINTS = TABLES + " JOIN sys.sysconstraints c ON c.tableid = t.tableid";

    private final Connection connection;
    private final String database;
    private final List<String> searchPath;
    private final DerbyObjects objects;
    private final Map<String, Boolean> reserved = new HashMap<>();

    DerbyCatalog(Connection connection, String database) throws SQLException {
        this.connection = connection;
        this.database = database;
        searchPath = List.of(connection.getSchema());
        objects = new DerbyObjects(connection, this);
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return DerbyGuard.RULES;
    }

    @Override
    public String written(String name) {
        boolean mayBeReserved = name.chars().noneMatch(Character::isDigit);
        return PLAIN_NAME.matcher(name).matches()
                        && !(mayBeReserved && reserved.computeIfAbsent(name, this::isReserved))
                ? name
                : QualifiedName.quote(name);
    }

    /** Derby's parser is asked, since no list of the driver's has all its reserved words. The table does not exist. */
    private boolean isReserved(String word) {
        try {
            connection.prepareStatement("SELECT 1 FROM sys.absent AS " + word).close();
            return false;
        } catch (SQLException e) {
            return SYNTAX_ERROR.equals(e.getSQLState());
        }
    }

    @Override
    public Set<String> kinds() {
        return Set.of(Kinds.TABLE, Kinds.VIEW, Kinds.ROUTINE, Kinds.TRIGGER, Kinds.SEQUENCE, DerbyObjects.SYNONYM);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    protected List<String> searchPath() {
        return searchPath;
    }

    @Override
    protected boolean isSystemSchema(String schema) {
        return SYSTEM_SCHEMA.matcher(schema).matches();
    }

    @Override
    protected List<String> schemaNames() throws SQLException {
        return Rows.of(connection, "SELECT schemaname FROM sys.sysschemas").stream()
                .map(row -> row.get(0))
                .toList();
    }

    /** Takes a query in which the table is {@code t}. */
    private List<List<String>> rows(Scope scope, String query) throws SQLException {
        return scope.names().size() == 1
                ? Rows.of(
                        connection,
                        query + " WHERE t.tablename = ?",
                        scope.names().iterator().next())
                : Rows.of(connection, query);
    }

    /** Rows are counted when statistics are updated, and only through an index. */
    @Override
    protected List<List<String>> objectRows(Scope scope) throws SQLException {
        Map<String, String> counts = new HashMap<>();
        Rows.of(connection, "SELECT tableid, statistics FROM sys.sysstatistics ORDER BY creationtimestamp")
                .forEach(row -> counts.put(row.get(0), row.get(1).replaceFirst(".*numrows= *(\\d+).*", "$1")));
        return Stream.concat(
                        rows(scope, "SELECT schemaname, tablename, tabletype, tableid" + TABLES).stream()
                                .filter(row -> !row.get(2).equals("A"))
                                .map(row -> List.of(
                                        row.get(0),
                                        row.get(1),
                                        row.get(2).equals("V") ? Kinds.VIEW : Kinds.TABLE,
                                        "",
                                        "",
                                        "",
                                        counts.getOrDefault(row.get(3), ""),
                                        "",
                                        "")),
                        objects.in(scope).stream()
                                .filter(object -> !object.id().kind().equals(Kinds.VIEW))
                                .map(object -> row(
                                        object.id(),
                                        object.table().schema(),
                                        object.table().name(),
                                        "",
                                        object.detail(),
                                        "")))
                .toList();
    }

    @Override
    protected List<List<String>> columnRows(Scope scope) throws SQLException {
        return rows(
                        scope,
                        "SELECT schemaname, tablename, columnname, columndatatype, columndefault, autoincrementstart, autoincrementinc, columnnumber"
                                + TABLES + " JOIN sys.syscolumns ON referenceid = tableid")
                .stream()
                .sorted(Comparator.comparingInt(row -> Integer.parseInt(row.get(7))))
                .map(row -> List.of(
                        row.get(0),
                        row.get(1),
                        row.get(2),
                        row.get(3).replace(" NOT NULL", "").toLowerCase(Locale.ROOT),
                        row.get(3).endsWith(" NOT NULL") ? "0" : "1",
                        generation(row.get(4), row.get(5), row.get(6)),
                        ""))
                .toList();
    }

    private static String generation(String value, String start, String step) {
        if (start.isEmpty()) {
            return value.isEmpty() || value.startsWith("GENERATED") ? value : "DEFAULT " + value;
        }
        return "GENERATED " + (value.isEmpty() ? "ALWAYS" : "BY DEFAULT") + " AS IDENTITY"
                + (start.equals("1") && step.equals("1")
                        ? ""
                        : " (START WITH " + start + ", INCREMENT BY " + step + ")");
    }

    /** The names of columns, by their table's id and their number. */
    private Map<String, String> columnNames(Scope scope) throws SQLException {
        return rows(
                        scope,
                        "SELECT tableid, columnnumber, columnname" + TABLES
                                + " JOIN sys.syscolumns ON referenceid = tableid")
                .stream()
                .collect(toMap(row -> row.get(0) + row.get(1), row -> row.get(2)));
    }

    /** Takes an index's descriptor, such as {@code UNIQUE BTREE (2, 1 DESC)}. */
    private static List<Index.Part> parts(String table, String descriptor, Map<String, String> names) {
        return INDEX_PART
                .matcher(descriptor)
                .results()
                .map(part -> new Index.Part(
                        names.getOrDefault(table + part.group(1), ""), Objects.requireNonNullElse(part.group(2), "")))
                .toList();
    }

    @Override
    protected List<List<String>> keyRows(Scope scope) throws SQLException {
        String own = "SELECT s.schemaname, t.tablename, c.constraintname, c.type, t.tableid, g.descriptor";
        String index = " JOIN sys.sysconglomerates g ON g.conglomerateid = k.conglomerateid";
        List<List<String>> keys = new ArrayList<>(
                rows(scope, own + CONSTRAINTS + " JOIN sys.syskeys k ON k.constraintid = c.constraintid" + index));
        keys.addAll(
                rows(
                        scope,
                        own + ", rs.schemaname, rt.tablename, rt.tableid, rg.descriptor, k.deleterule" + CONSTRAINTS
                                + " JOIN sys.sysforeignkeys k ON k.constraintid = c.constraintid" + index
                                + " JOIN sys.syskeys rk ON rk.constraintid = k.keyconstraintid JOIN sys.sysconglomerates rg ON rg.conglomerateid = rk.conglomerateid"
                                + " JOIN sys.systables rt ON rt.tableid = rg.tableid JOIN sys.sysschemas rs ON rs.schemaid = rt.schemaid"));
        Map<String, String> names =
                columnNames(keys.stream().anyMatch(key -> key.get(3).equals("F")) ? Scope.ALL : scope);
        List<List<String>> rows = new ArrayList<>();
        for (List<String> key : keys.stream().distinct().toList()) {
            boolean foreign = key.get(3).equals("F");
            List<Index.Part> columns = parts(key.get(4), key.get(5), names);
            List<Index.Part> targets = foreign ? parts(key.get(8), key.get(9), names) : columns;
            String action = !foreign
                    ? ""
                    : key.get(10).equals("C")
                            ? "ON DELETE CASCADE"
                            : key.get(10).equals("U")
                                    ? "ON DELETE SET NULL"
                                    : key.get(10).equals("S") ? "ON DELETE RESTRICT" : "";
            for (int i = 0; i < columns.size(); i++) {
                rows.add(List.of(
                        key.get(0),
                        key.get(1),
                        key.get(2),
                        given(key.get(2)),
                        key.get(3).toLowerCase(Locale.ROOT),
                        columns.get(i).column(),
                        foreign ? key.get(6) : "",
                        foreign ? key.get(7) : "",
                        targets.get(i).column(),
                        action));
            }
        }
        return rows;
    }

    /** The names that Derby makes up are long, and mean nothing. */
    private static String given(String constraint) {
        return constraint.matches("SQL\\d{10,}.*") ? "" : constraint;
    }

    /** Each key also has an index, which goes without saying. */
    @Override
    protected List<List<String>> indexRows(Scope scope) throws SQLException {
        Map<String, String> names = columnNames(scope);
        return rows(
                        scope,
                        "SELECT schemaname, tablename, conglomeratename, t.tableid, descriptor" + TABLES
                                + " JOIN sys.sysconglomerates g ON g.tableid = t.tableid AND isindex AND NOT isconstraint")
                .stream()
                .flatMap(row -> parts(row.get(3), row.get(4), names).stream()
                        .map(part -> List.of(
                                row.get(0),
                                row.get(1),
                                row.get(2),
                                row.get(4).startsWith("UNIQUE") ? "1" : "0",
                                part.column(),
                                part.suffix(),
                                "")))
                .toList();
    }

    @Override
    protected List<List<String>> checkRows(Scope scope) throws SQLException {
        return rows(
                        scope,
                        "SELECT schemaname, tablename, constraintname, checkdefinition" + CONSTRAINTS
                                + " JOIN sys.syschecks k ON k.constraintid = c.constraintid")
                .stream()
                .map(row -> List.of(row.get(0), row.get(1), given(row.get(2)), "CHECK " + row.get(3)))
                .toList();
    }

    @Override
    protected List<List<String>> definitionRows(Scope scope) throws SQLException {
        return objects.in(scope).stream()
                .filter(object -> !object.id().kind().equals(Kinds.SEQUENCE))
                .map(object -> row(object.id(), object.ddl(), ""))
                .toList();
    }

    @Override
    protected List<List<String>> ddlRows(Scope scope) throws SQLException {
        return Stream.concat(
                        RebuiltDdl.ofTables(this, scope).stream(),
                        objects.in(scope).stream()
                                .map(object -> row(
                                        object.id(),
                                        object.id().kind().equals(Kinds.TRIGGER) ? "COMPLETE" : "CREATE",
                                        object.ddl())))
                .toList();
    }

    @Override
    protected List<List<String>> sizeRows(ObjectName table) throws SQLException {
        return Rows.of(
                connection,
                "SELECT TRIM(CASE isindex WHEN 0 THEN 'data' ELSE 'indexes' END), SUM(numallocatedpages * pagesize)"
                        + " FROM TABLE (SYSCS_DIAG.SPACE_TABLE(?, ?)) t GROUP BY isindex ORDER BY 1",
                table.schema(),
                table.name());
    }
}
