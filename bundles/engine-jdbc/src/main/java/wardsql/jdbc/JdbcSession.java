package wardsql.jdbc;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Access;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;

/** A session on a JDBC connection, which it owns. An engine adds its guard and its catalog, and mends what its driver does differently. */
public abstract class JdbcSession implements Session {
    private static final Set<Integer> WHOLE_TYPES = Set.of(Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT);

    private static final Set<Integer> BINARY_TYPES =
            Set.of(Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB);
    private static final Pattern HEX = Pattern.compile("\\\\x(?:\\p{XDigit}{2})*+");

    private final Connection connection;
    volatile @Nullable Statement running;
    private volatile boolean broken;

    /** Whether a read is on a session that writes, which must not be dropped to stop it. */
    private boolean mustSurvive;

    /** Makes the connection read-only and turns auto-commit off. If that fails, it is closed. */
    protected JdbcSession(Connection connection) throws SQLException {
        this(connection, true);
    }

    /** @param readOnly false only for a session that goes on to {@link #forWriting} */
    protected JdbcSession(Connection connection, boolean readOnly) throws SQLException {
        this.connection = connection;
        try {
            connection.setReadOnly(readOnly);
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Hands the connection over to a session that writes. This one must not be used again. */
    public final WriteSession forWriting(Access access) {
        try {
            connection.rollback();
            if (connection.isReadOnly() && access != Access.OWNER_READING) {
                connection.setReadOnly(false);
            }
            mustSurvive = true;
            return new JdbcWriteSession(this, access);
        } catch (SQLException e) {
            close();
            throw failure(e);
        }
    }

    /** For an engine that keeps time and notes cancels itself: the statements from now on have this long. */
    protected void resetClock(Duration timeout) {}

    /** For a session that writes, after each statement. An engine that can tell whether one is open must take {@code BEGIN}. */
    protected TransactionState transactionState(boolean afterFailure) throws SQLException {
        return TransactionState.UNKNOWN;
    }

    /** For an agent's writes from now on, if the database has such a setting. */
    protected void limitLockWait(Duration wait) throws SQLException {}

    /** What begins an agent's transaction, where {@link #transactionState} can tell. */
    protected String beginWriting() {
        return "BEGIN";
    }

    /** What follows a query to keep others from changing its rows. */
    protected String lockingClause() {
        return " FOR UPDATE";
    }

    /** Whether a statement leaves a transaction open, and can be rolled back. */
    protected boolean isTransactional(Tokens statement) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        return metadata.supportsTransactions()
                && (SingleStatement.isOnRows(statement)
                        || (!metadata.dataDefinitionCausesTransactionCommit()
                                && !statement.firstWord().isWord("CALL", "EXECUTE", "SET")));
    }

    /** See {@link WriteSession#mayLinger}. */
    protected boolean mayLinger() {
        return true;
    }

    protected final Connection connection() {
        return connection;
    }

    /** A new one for each statement. */
    protected abstract QueryGuard guard() throws SQLException;

    protected abstract Catalog catalog();

    /**
     * Plans a query in which the guard has found nothing but what level {@code read} allows.
     *
     * @param analysis what the guard found, to be given back as it is or with more
     */
    protected Analysed<Plan> plan(PlanRequest request, Analysis analysis, Duration timeout) {
        throw new Failure(ErrorCode.INVALID_ARGUMENT, "This connection's engine gives no plans.");
    }

    /** Has the database resolve a statement's names, without running it. */
    protected void prepare(String sql) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            // Some drivers send nothing until they are asked about it.
            statement.getParameterMetaData();
        }
    }

    protected Report status(Topic topic) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        return topic != Topic.FACTS
                ? Report.ABSENT
                : Report.facts(
                        "user driver",
                        List.of(
                                Objects.requireNonNullElse(metadata.getUserName(), ""),
                                metadata.getDriverName() + " " + metadata.getDriverVersion()));
    }

    protected ErrorWording errorWording() {
        return ErrorWording.USUAL;
    }

    /** Runs the request's query with words such as {@code EXPLAIN} in front, and gives the result as texts. */
    protected final List<List<String>> explain(String prefix, PlanRequest request, Duration timeout) {
        TextSink rows = new TextSink(true);
        run(connection, prefix + statementText(request.sql()), request.parameters(), timeout, rows);
        return rows.rows;
    }

    /** Runs the request's query to its end, drops its rows and counts them. */
    protected final long drain(PlanRequest request, Duration timeout) {
        TextSink rows = new TextSink(false);
        run(connection, statementText(request.sql()), request.parameters(), timeout, rows);
        return rows.count;
    }

    /** Starts a read-only transaction, if the driver does not. It should fail if the connection has been lost. */
    protected void begin(Duration timeout) throws SQLException {}

    protected void rollBack() throws SQLException {
        connection.rollback();
    }

    /** The part of an analysed text that the driver gets, for one that takes no closing semicolon. */
    protected String statementText(String sql) {
        return sql;
    }

    /** Sets a statement up before it runs. */
    protected void configure(Statement statement, Duration timeout, RowSink sink) throws SQLException {
        statement.setQueryTimeout((int) timeout.toSeconds());
    }

    /** A driver silently drops the digits that a parameter's type has no room for, and so compares with another number. */
    protected void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        if (value instanceof BigDecimal number
                && number.stripTrailingZeros().scale() > 0
                && WHOLE_TYPES.contains(statement.getParameterMetaData().getParameterType(index))) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Parameter " + index
                            + " stands for a whole number, but has a fraction. Write it as CAST(? AS DOUBLE PRECISION).");
        }
        boolean hex = value instanceof String text
                && HEX.matcher(text).matches()
                && BINARY_TYPES.contains(statement.getParameterMetaData().getParameterType(index));
        statement.setObject(
                index, hex ? HexFormat.of().parseHex(String.valueOf(value).substring(2)) : value);
    }

    protected CellReader reader(ResultSetMetaData columns, int column) throws SQLException {
        return CellReader.of(columns.getColumnType(column));
    }

    protected String typeName(ResultSetMetaData columns, int column) throws SQLException {
        return columns.getColumnTypeName(column).toLowerCase(Locale.ROOT);
    }

    /** Called before a result is closed, with whether the sink took all of it. */
    protected void resultEnds(boolean whole) {}

    /** The failure that stands for an exception of this driver while a caller's statement runs. */
    protected Failure translate(SQLException e) {
        return failure(e);
    }

    @Override
    public String server() {
        try {
            var metadata = connection.getMetaData();
            return metadata.getDatabaseProductName() + " "
                    + metadata.getDatabaseProductVersion().replaceFirst("[ -].*", "");
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public ReadTransaction beginRead(Duration timeout) {
        if (!isUsable()) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "The connection was lost. Try again.");
        }
        try {
            resetClock(timeout);
            begin(timeout);
            return new JdbcTransaction(this, timeout);
        } catch (SQLException e) {
            broken = true;
            throw failure(e);
        }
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
    public void cancel() {
        Statement statement = running;
        try {
            if (statement != null) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // It has just ended, or the driver cannot cancel. The core drops the connection if need be.
        }
    }

    @Override
    public void abort() {
        broken = true;
        try {
            connection.abort(Runnable::run);
        } catch (SQLException | AbstractMethodError e) {
            cancel();
        }
    }

    @Override
    public void close() {
        try (connection) {
            connection.rollback();
        } catch (SQLException e) {
            broken = true;
        }
    }

    /** The failure that stands for a driver's exception, going by its SQLSTATE. */
    public static Failure failure(SQLException e) {
        String state = Objects.requireNonNullElse(e.getSQLState(), "");
        ErrorCode code = e instanceof SQLTimeoutException
                ? ErrorCode.TIMEOUT
                : state.startsWith("08") || e instanceof SQLNonTransientConnectionException
                        ? ErrorCode.CONNECTION_FAILED
                        : state.startsWith("25") ? ErrorCode.NOT_ALLOWED : ErrorCode.SQL_ERROR;
        return new Failure(code, e.getMessage() + (state.isEmpty() ? "" : " (SQLSTATE " + state + ")"), e);
    }

    /** Runs an analysed text. Without parameters the statement is a plain one, in which a question mark is no placeholder. */
    protected void run(Connection on, String sql, List<@Nullable Object> parameters, Duration timeout, RowSink sink) {
        boolean whole = false;
        boolean delivered = false;
        try (Statement statement = parameters.isEmpty() ? on.createStatement() : on.prepareStatement(sql)) {
            configure(statement, timeout, sink);
            statement.setEscapeProcessing(false);
            running = statement;
            try (ResultSet rows = parameters.isEmpty()
                    ? statement.executeQuery(sql)
                    : bound((PreparedStatement) statement, parameters).executeQuery()) {
                try {
                    whole = copy(rows, sink);
                    delivered = true;
                } finally {
                    resultEnds(whole || mustSurvive);
                }
            }
        } catch (SQLException e) {
            // Once the sink has all that it wants, it does not matter how the statement ends.
            if (!delivered) {
                throw errorWording().read(translate(e));
            }
        } finally {
            running = null;
        }
    }

    PreparedStatement bound(PreparedStatement statement, List<@Nullable Object> parameters) throws SQLException {
        int wanted = statement.getParameterMetaData().getParameterCount();
        if (wanted != parameters.size()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The SQL has " + wanted + " parameters, but params has " + parameters.size()
                            + ". Here each is written as ?.");
        }
        for (int i = 0; i < wanted; i++) {
            bind(statement, i + 1, parameters.get(i));
        }
        return statement;
    }

    boolean copy(ResultSet rows, RowSink sink) throws SQLException {
        ResultSetMetaData metadata = rows.getMetaData();
        CellReader[] readers = new CellReader[metadata.getColumnCount()];
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < readers.length; i++) {
            readers[i] = reader(metadata, i + 1);
            columns.add(new Column(metadata.getColumnLabel(i + 1), typeName(metadata, i + 1)));
        }
        sink.columns(columns);
        boolean wanted = true;
        for (; wanted && rows.next(); wanted = sink.endRow()) {
            for (int i = 0; i < readers.length; i++) {
                readers[i].read(rows, i + 1, sink);
            }
        }
        return wanted;
    }

    /** Ends a read. A session that cannot is not used again. */
    void endRead() {
        try {
            rollBack();
        } catch (SQLException e) {
            broken = true;
        }
    }
}
