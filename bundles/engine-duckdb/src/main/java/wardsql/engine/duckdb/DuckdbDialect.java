package wardsql.engine.duckdb;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.jdbc.CellReader;
import wardsql.jdbc.ErrorWording;
import wardsql.jdbc.JdbcSession;
import wardsql.jdbc.LooseBinding;
import wardsql.sql.Tokens;

/** What all sessions on DuckDB share: its catalog, values and errors. */
abstract class DuckdbDialect extends JdbcSession {
    private static final ErrorWording WORDING = ErrorWording.of(
            "Table with name \"?(.+?)\"? does not exist",
            "(?:Referenced (?:update )?column|have a column (?:named|with name)) \"?([^\"\\s]+)",
            "Parser Error: (?:syntax error at or near \"(.*?)\")?");

    private final DuckdbCatalog catalog;
    private final String database;
    private long deadline;
    private volatile boolean cancelled;

    DuckdbDialect(Connection connection, boolean readOnly) throws SQLException {
        super(connection, readOnly);
        database = connection.getCatalog();
        catalog = new DuckdbCatalog(connection);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    protected void resetClock(Duration timeout) {
        cancelled = false;
        deadline = System.nanoTime() + timeout.toNanos();
    }

    @Override
    public void cancel() {
        cancelled = true;
        super.cancel();
    }

    /** The later of two writers of a row fails, so there is nothing to lock. */
    @Override
    protected String lockingClause() {
        return "";
    }

    @Override
    protected boolean isTransactional(Tokens statement) {
        return !statement.at(0).isWord("CHECKPOINT", "FORCE", "VACUUM", "CALL", "SET", "PRAGMA");
    }

    @Override
    protected Catalog catalog() {
        return catalog;
    }

    @Override
    protected ErrorWording errorWording() {
        return WORDING;
    }

    @Override
    protected void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        LooseBinding.bind(statement, index, value);
    }

    @Override
    protected CellReader reader(ResultSetMetaData columns, int column) throws SQLException {
        return DuckdbValues.reader(columns.getColumnTypeName(column));
    }

    /** The names of a struct's fields keep their case. */
    @Override
    protected String typeName(ResultSetMetaData columns, int column) throws SQLException {
        return columns.getColumnTypeName(column);
    }

    @Override
    protected Failure translate(SQLException e) {
        return new Failure(
                cancelled
                        ? ErrorCode.CANCELLED
                        : System.nanoTime() - deadline >= 0 ? ErrorCode.TIMEOUT : ErrorCode.SQL_ERROR,
                String.valueOf(e.getMessage()),
                e);
    }
}
