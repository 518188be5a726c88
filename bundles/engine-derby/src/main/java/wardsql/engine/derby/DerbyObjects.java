package wardsql.engine.derby;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.jdbc.Rows;

/** Derby's objects other than tables, each with the statement that creates it. */
record DerbyObjects(Connection connection, Catalog catalog) {
    static final String SYNONYM = "synonym";
    private static final ObjectName NO_TABLE = new ObjectName("", "");
    private static final String IN_SCHEMA = " o JOIN sys.sysschemas s ON s.schemaid = o.schemaid";
    private static final Map<String, String> EVENTS = Map.of("I", "INSERT", "U", "UPDATE", "D", "DELETE");

    /** @param table a trigger's */
    record Stored(ObjectId id, ObjectName table, String detail, String ddl) {}

    List<Stored> in(Scope scope) throws SQLException {
        List<Stored> all = new ArrayList<>();
        if (scope.wants(Kinds.VIEW)) {
            Rows.of(
                            connection,
                            "SELECT schemaname, tablename, viewdefinition FROM sys.systables" + IN_SCHEMA
                                    + " JOIN sys.sysviews v ON v.tableid = o.tableid")
                    .forEach(row -> all.add(new Stored(id(row, Kinds.VIEW), NO_TABLE, "", row.get(2))));
        }
        if (scope.wants(Kinds.SEQUENCE)) {
            Rows.of(
                            connection,
                            "SELECT schemaname, sequencename, sequencedatatype, startvalue, increment, minimumvalue, maximumvalue, cycleoption FROM sys.syssequences"
                                    + IN_SCHEMA)
                    .forEach(row -> all.add(sequence(row)));
        }
        if (scope.wants(Kinds.ROUTINE) || scope.wants(SYNONYM)) {
            Rows.of(
                            connection,
                            "SELECT schemaname, alias, aliastype, javaclassname, aliasinfo FROM sys.sysaliases"
                                    + IN_SCHEMA + " WHERE CAST(aliastype AS CHAR(1)) IN ('F', 'P', 'S')")
                    .stream()
                    .filter(row -> scope.system()
                            || scope.schema().isPresent()
                            || !row.get(0).matches("SYS.*|SQLJ"))
                    .filter(row -> scope.wantsName(row.get(1)))
                    .forEach(row -> all.add(alias(row)));
        }
        if (scope.wants(Kinds.TRIGGER)) {
            for (List<String> row : Rows.of(
                    connection,
                    "SELECT s.schemaname, triggername, ts.schemaname, tablename, firingtime, event, referencedcolumns, o.tableid,"
                            + " oldreferencingname, newreferencingname, o.type, whenclausetext, triggerdefinition FROM sys.systriggers"
                            + IN_SCHEMA
                            + " JOIN sys.systables t ON t.tableid = o.tableid JOIN sys.sysschemas ts ON ts.schemaid = t.schemaid")) {
                all.add(trigger(row));
            }
        }
        return all;
    }

    private Stored sequence(List<String> row) {
        ObjectId id = id(row, Kinds.SEQUENCE);
        return new Stored(
                id,
                NO_TABLE,
                "",
                "CREATE SEQUENCE " + catalog.reference(id) + " AS " + row.get(2) + " START WITH " + row.get(3)
                        + " INCREMENT BY " + row.get(4) + " MINVALUE " + row.get(5) + " MAXVALUE " + row.get(6)
                        + (row.get(7).equals("Y") ? " CYCLE" : ""));
    }

    /** A routine's information is its method's name, and then the rest of its declaration. */
    private Stored alias(List<String> row) {
        String information = row.get(4);
        if (row.get(2).equals("S")) {
            ObjectId id = id(row, SYNONYM);
            return new Stored(
                    id,
                    NO_TABLE,
                    "FOR " + information,
                    "CREATE SYNONYM " + catalog.reference(id) + " FOR " + information);
        }
        ObjectId id = id(row, Kinds.ROUTINE);
        String word = row.get(2).equals("F") ? "FUNCTION" : "PROCEDURE";
        String declaration = information.substring(information.indexOf('('));
        return new Stored(
                id,
                NO_TABLE,
                word.toLowerCase(Locale.ROOT) + declaration.replaceFirst(" LANGUAGE JAVA.*", ""),
                "CREATE " + word + " " + catalog.reference(id) + declaration + " EXTERNAL NAME '" + row.get(3) + "."
                        + information.substring(0, information.indexOf('(')) + "'");
    }

    private Stored trigger(List<String> row) throws SQLException {
        ObjectId id = id(row, Kinds.TRIGGER);
        ObjectName table = new ObjectName(row.get(2), row.get(3));
        List<String> numbers = List.of(row.get(6).split("\\D+", -1));
        String columns = Rows.of(
                        connection,
                        "SELECT columnnumber, columnname FROM sys.syscolumns WHERE referenceid = ?",
                        row.get(7))
                .stream()
                .filter(column -> numbers.contains(column.get(0)))
                .map(column -> catalog.written(column.get(1)))
                .collect(joining(", "));
        String when = (row.get(4).equals("B") ? "NO CASCADE BEFORE " : "AFTER ") + EVENTS.get(row.get(5))
                + (columns.isEmpty() ? "" : " OF " + columns) + " ON " + catalog.reference(table);
        boolean perRow = row.get(10).equals("R");
        String as = perRow ? " AS " : " TABLE AS ";
        String referencing = (row.get(8).isEmpty() ? "" : " OLD" + as + catalog.written(row.get(8)))
                + (row.get(9).isEmpty() ? "" : " NEW" + as + catalog.written(row.get(9)));
        return new Stored(
                id,
                table,
                when,
                "CREATE TRIGGER " + catalog.reference(id) + " " + when
                        + (referencing.isEmpty() ? "" : " REFERENCING" + referencing)
                        + (perRow ? " FOR EACH ROW " : " FOR EACH STATEMENT ")
                        + (row.get(11).isEmpty() ? "" : "WHEN (" + row.get(11) + ") ") + row.get(12));
    }

    private static ObjectId id(List<String> row, String kind) {
        return new ObjectId(new ObjectName(row.get(0), row.get(1)), kind, "");
    }
}
