package wardsql.jdbc;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.rows.RowSink;

/** A session on a JDBC connection, which it owns. An engine adds its guard and its catalog. */
public abstract class JdbcSession implements Session {
    private final Connection connection;
    private volatile boolean broken;

    protected JdbcSession(Connection connection) throws SQLException {
        this.connection = connection;
        connection.setReadOnly(true);
        connection.setAutoCommit(false);
    }

    protected final Connection connection() {
        return connection;
    }

    /** The guard. */
    protected abstract Analysis analyse(String sql) throws SQLException;

    protected abstract Catalog catalog();

    /** The part of an analysed text that the driver gets, for one that takes no closing semicolon. */
    protected String statementText(String sql) {
        return sql;
    }

    @Override
    public String server() {
        try {
            var metadata = connection.getMetaData();
            return metadata.getDatabaseProductName() + " " + metadata.getDatabaseMajorVersion() + "."
                    + metadata.getDatabaseMinorVersion();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public ReadTransaction beginRead(Duration timeout) {
        if (!isUsable()) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "The connection was lost. Try again.");
        }
        return new Transaction(timeout);
    }

    @Override
    public boolean isUsable() {
        try {
            return !broken && !connection.isClosed();
        } catch (SQLException e) {
            return false;
        }
    }

    @Override
    public void close() {
        rollBack();
        try {
            connection.close();
        } catch (SQLException e) {
            broken = true;
        }
    }

    /** The failure that stands for a driver's exception. */
    public static Failure failure(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        ErrorCode code = e instanceof SQLTimeoutException
                ? ErrorCode.TIMEOUT
                : state.startsWith("08")
                        ? ErrorCode.CONNECTION_FAILED
                        : state.startsWith("25") ? ErrorCode.NOT_ALLOWED : ErrorCode.SQL_ERROR;
        return new Failure(code, e.getMessage() + " (SQLSTATE " + state + ")", e);
    }

    private void rollBack() {
        try {
            connection.rollback();
        } catch (SQLException e) {
            broken = true;
        }
    }

    private final class Transaction implements ReadTransaction {
        private final Duration timeout;

        Transaction(Duration timeout) {
            this.timeout = timeout;
        }

        @Override
        public AnalysedStatement analyse(String sql, List<@Nullable Object> parameters) {
            try {
                return new AnalysedStatement(
                        JdbcSession.this.analyse(sql), sink -> run(statementText(sql), parameters, sink));
            } catch (SQLException e) {
                throw failure(e);
            }
        }

        /** Without parameters the statement is a plain one, in which a question mark is no placeholder. */
        private void run(String sql, List<@Nullable Object> parameters, RowSink sink) {
            try (Statement statement =
                    parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql)) {
                statement.setQueryTimeout((int) timeout.toSeconds());
                statement.setEscapeProcessing(false);
                try (ResultSet rows = parameters.isEmpty()
                        ? statement.executeQuery(sql)
                        : bound((PreparedStatement) statement, parameters).executeQuery()) {
                    JdbcRows.copy(rows, sink);
                }
            } catch (SQLException e) {
                throw failure(e);
            }
        }

        private PreparedStatement bound(PreparedStatement statement, List<@Nullable Object> parameters)
                throws SQLException {
            int wanted = statement.getParameterMetaData().getParameterCount();
            if (wanted != parameters.size()) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "The SQL has " + wanted + " parameters, but params has " + parameters.size()
                                + ". Here each is written as ?.");
            }
            for (int i = 0; i < wanted; i++) {
                Object value = parameters.get(i);
                if (value instanceof BigDecimal number) {
                    JdbcRows.checkFits(number, statement.getParameterMetaData(), i + 1);
                }
                statement.setObject(i + 1, value);
            }
            return statement;
        }

        @Override
        public Catalog catalog() {
            return JdbcSession.this.catalog();
        }

        @Override
        public void close() {
            rollBack();
        }
    }
}
