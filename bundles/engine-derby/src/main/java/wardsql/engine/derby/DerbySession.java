package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.concurrent.atomic.AtomicBoolean;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.Analysis;
import wardsql.jdbc.CellReader;
import wardsql.jdbc.JdbcSession;
import wardsql.sql.SingleStatement;

/** A session on an embedded database. Derby cannot cancel a statement, so only its timeout stops one. */
final class DerbySession extends JdbcSession {
    private final String database;
    private final Runnable onClose;
    private final DerbyCatalog catalog;
    private final AtomicBoolean closed = new AtomicBoolean();

    DerbySession(Connection connection, String database, Runnable onClose) throws SQLException {
        super(connection);
        this.database = database;
        this.onClose = onClose;
        catalog = new DerbyCatalog(connection);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    public void cancel() {}

    @Override
    public void abort() {}

    @Override
    protected Analysis analyse(String sql) {
        return new DerbyGuard(connection()).analyse(sql);
    }

    /** Derby refuses a semicolon, even after the last statement. */
    @Override
    protected String statementText(String sql) {
        return SingleStatement.withoutSemicolons(sql, DerbyGuard.RULES);
    }

    @Override
    protected CellReader reader(ResultSetMetaData columns, int column) throws SQLException {
        int type = columns.getColumnType(column);
        return type == Types.DATE || type == Types.TIME || type == Types.TIMESTAMP
                ? new CalendarReader(type)
                : super.reader(columns, column);
    }

    @Override
    protected Catalog catalog() {
        return catalog;
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            super.close();
            onClose.run();
        }
    }
}
