package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.jdbc.MetadataCatalog;
import wardsql.jdbc.Rows;
import wardsql.sql.QualifiedName;

/** Derby's rules for names, and its sequences and routines. */
final class DerbyCatalog extends MetadataCatalog {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Z][A-Z0-9_]*");
    private static final Pattern SYSTEM_SCHEMA =
            Pattern.compile("SYS(CAT|CS_DIAG|CS_UTIL|FUN|IBM|PROC|STAT)?|SQLJ|NULLID");
    private static final String SYNTAX_ERROR = "42X01";
    private static final String OTHER_OBJECTS = """
            SELECT schemaname, sequencename, CAST('sequence' AS VARCHAR(8))
            FROM sys.syssequences o JOIN sys.sysschemas s ON s.schemaid = o.schemaid
            UNION ALL
            SELECT schemaname, alias, CAST('routine' AS VARCHAR(8))
            FROM sys.sysaliases o JOIN sys.sysschemas s ON s.schemaid = o.schemaid
            WHERE CAST(aliastype AS CHAR(1)) IN ('F', 'P', 'G')""";

    private final Connection connection;
    private final Map<String, Boolean> reserved = new HashMap<>();

    DerbyCatalog(Connection connection) {
        super(connection);
        this.connection = connection;
    }

    @Override
    protected List<String> parse(String reference) {
        return QualifiedName.parse(reference, DerbyGuard.RULES);
    }

    @Override
    protected String written(String name) {
        return PLAIN_NAME.matcher(name).matches() && !reserved.computeIfAbsent(name, this::isReserved)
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
    protected boolean isSystemSchema(String schema) {
        return SYSTEM_SCHEMA.matcher(schema).matches();
    }

    @Override
    protected List<List<String>> objectRows() throws SQLException {
        return Stream.concat(super.objectRows().stream(), Rows.of(connection, OTHER_OBJECTS).stream())
                .toList();
    }
}
