package wardsql.jdbc;

import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import wardsql.api.catalog.Catalog;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;
import wardsql.sql.SingleStatement;

/** A session that assumes only JDBC and standard SQL: a {@link StandardGuard} and a {@link MetadataCatalog}. */
public class StandardSession extends JdbcSession {
    private static final int ROWS_AT_A_TIME = 1000;
    private static final int SECONDS_FOR_A_CHECK = 10;

    private final String database;

    public StandardSession(Connection connection) throws SQLException {
        super(connection);
        database = Objects.requireNonNullElse(connection.getCatalog(), "");
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    protected void begin(Duration timeout) throws SQLException {
        if (!connection().isValid(SECONDS_FOR_A_CHECK)) {
            throw new SQLException("The connection was lost. Try again.", "08006");
        }
    }

    @Override
    protected QueryGuard guard() {
        return new StandardGuard(connection());
    }

    @Override
    protected String statementText(String sql) {
        return SingleStatement.withoutSemicolons(sql, StandardGuard.RULES);
    }

    @Override
    protected void configure(Statement statement, Duration timeout, RowSink sink) throws SQLException {
        super.configure(statement, timeout, sink);
        // Some drivers hold a whole result in memory, whatever the fetch size.
        statement.setMaxRows(sink.wantedRows());
        statement.setFetchSize(sink.wantedRows() == 0 ? ROWS_AT_A_TIME : Math.min(ROWS_AT_A_TIME, sink.wantedRows()));
    }

    @Override
    protected CellReader reader(ResultSetMetaData columns, int column) throws SQLException {
        // Some drivers file a UUID under binary.
        return UUID.class.getName().equals(columns.getColumnClassName(column))
                ? CellReader.printed(ValueKind.TEXT)
                : super.reader(columns, column);
    }

    @Override
    protected Catalog catalog() {
        return new MetadataCatalog(connection());
    }
}
