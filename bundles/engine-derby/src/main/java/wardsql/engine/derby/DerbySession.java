package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.jdbc.CellReader;
import wardsql.jdbc.ErrorWording;
import wardsql.jdbc.JdbcSession;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.sql.SingleStatement;

/** A session on an embedded database. Derby cannot cancel a statement, so only its timeout stops one. */
final class DerbySession extends JdbcSession {
    private static final ErrorWording WORDING = ErrorWording.of(
            "Table/View '(.+)' does not exist",
            "^(?:Column )?'(.+?)' is (?:either not in|not a column)",
            "Syntax error: (?:Encountered \"(.*?)\" at)?");

    private final String database;
    private final Runnable onClose;
    private final DerbyCatalog catalog;
    private final AtomicBoolean closed = new AtomicBoolean();

    DerbySession(Connection connection, String database, Runnable onClose) throws SQLException {
        super(connection);
        this.database = database;
        this.onClose = onClose;
        catalog = new DerbyCatalog(connection, database);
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
    protected String lockingClause() {
        return " WITH RR";
    }

    @Override
    protected QueryGuard guard() {
        return new DerbyGuard(connection());
    }

    /** Derby has no EXPLAIN. It keeps the statistics of the last statement, and has a mode in which that is not run. */
    @Override
    protected Analysed<Plan> plan(PlanRequest request, Analysis analysis, Duration timeout) {
        return new Analysed<>(analysis, () -> {
            try {
                long started = System.nanoTime();
                try {
                    switchStatistics(1, request.analyze() ? 0 : 1);
                    drain(request, timeout);
                } finally {
                    switchStatistics(0, 0);
                }
                OptionalDouble millis = request.analyze()
                        ? OptionalDouble.of((System.nanoTime() - started) / 1e6)
                        : OptionalDouble.empty();
                return DerbyPlan.read(
                        Rows.of(connection(), "VALUES SYSCS_UTIL.SYSCS_GET_RUNTIMESTATISTICS()")
                                .get(0)
                                .get(0),
                        millis);
            } catch (SQLException e) {
                throw failure(e);
            }
        });
    }

    /** In this order, the calls leave the statistics as they are. A session that is stuck in the mode would give no rows. */
    private void switchStatistics(int kept, int withoutRunning) throws SQLException {
        try {
            Rows.execute(connection(), "CALL SYSCS_UTIL.SYSCS_SET_RUNTIMESTATISTICS(" + kept + ")");
            Rows.execute(connection(), "CALL SYSCS_UTIL.SYSCS_SET_XPLAIN_MODE(" + withoutRunning + ")");
        } catch (SQLException e) {
            close();
            throw e;
        }
    }

    @Override
    protected ErrorWording errorWording() {
        return WORDING;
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
