package wardsql.engine.mysql;

import java.math.BigInteger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mariadb.jdbc.ServerPreparedStatement;
import org.mariadb.jdbc.util.constants.ServerStatus;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.SqlFailure;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;
import wardsql.jdbc.CellReader;
import wardsql.jdbc.ErrorWording;
import wardsql.jdbc.JdbcSession;
import wardsql.jdbc.LooseBinding;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.TransactionState;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;

/**
 * One server connection. Some servers accept a read-only transaction and do not enforce it, or do not report that one is
 * open, so each is begun and rolled back with a statement of our own.
 */
final class MysqlSession extends JdbcSession {
    private static final ErrorWording WORDING = ErrorWording.of(
            "^Table '(.+)' doesn't exist",
            "^Unknown column '(.+?)' in",
            "(?s)error in your SQL syntax.*? near '(.*)' at line");
    private static final int ROWS_AT_A_TIME = 256;
    private static final int INTERRUPTED = 1317;
    private static final Set<Integer> TIMED_OUT = Set.of(1205, 1969, 3024);

    private final String database;
    private final String sqlMode;
    private final boolean mariadb;
    private final MysqlCatalog catalog;
    private Duration serverTimeout = Duration.ZERO;
    private Duration serverLockWait = Duration.ZERO;

    MysqlSession(Connection connection, String database) throws SQLException {
        super(connection);
        this.database = database;
        // Nothing that the guard allows can change the mode, so it is read once.
        sqlMode = Rows.of(connection, "SELECT @@sql_mode").get(0).get(0);
        mariadb = connection.getMetaData().getDatabaseProductName().equals("MariaDB");
        catalog = new MysqlCatalog(connection, database, Dialect.rules(sqlMode), mariadb);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    protected void begin(Duration timeout) throws SQLException {
        if (!timeout.equals(serverTimeout)) {
            serverTimeout = timeout;
            try {
                Rows.execute(
                        connection(),
                        mariadb
                                ? "SET SESSION max_statement_time = " + timeout.toSeconds()
                                : "SET SESSION max_execution_time = " + timeout.toMillis());
            } catch (SQLException e) {
                // A server without the setting is left to the core's timer. A lost one fails the next line.
            }
        }
        Rows.execute(connection(), "START TRANSACTION READ ONLY");
    }

    @Override
    protected void rollBack() throws SQLException {
        Rows.execute(connection(), "ROLLBACK");
    }

    @Override
    protected TransactionState transactionState(boolean afterFailure) throws SQLException {
        if (afterFailure) {
            // An error packet carries no status.
            Rows.execute(connection(), "DO 0");
        }
        int status = connection()
                .unwrap(org.mariadb.jdbc.Connection.class)
                .getContext()
                .getServerStatus();
        return (status & ServerStatus.IN_TRANSACTION) == 0 ? TransactionState.NONE : TransactionState.OPEN;
    }

    /** One setting is for rows, and one for the definitions of tables. */
    @Override
    protected void limitLockWait(Duration wait) throws SQLException {
        if (!wait.equals(serverLockWait)) {
            Rows.execute(
                    connection(),
                    "SET SESSION innodb_lock_wait_timeout = " + wait.toSeconds() + ", lock_wait_timeout = "
                            + wait.toSeconds());
            serverLockWait = wait;
        }
    }

    /** Most statements that are not on rows commit. */
    @Override
    protected boolean isTransactional(Tokens statement) {
        return SingleStatement.isOnRows(statement) || isPlainSet(statement);
    }

    /** One that commits nothing, so that a script which keeps a new key in a variable stays atomic. */
    private static boolean isPlainSet(Tokens statement) {
        boolean userVariable = statement.at(1).is('@') && !statement.at(2).is('@');
        return statement.at(0).is("SET")
                && (userVariable || statement.at(1).isWord("NAMES", "FOREIGN_KEY_CHECKS", "UNIQUE_CHECKS"))
                && statement.find(0, token -> token.is(',')) == statement.size();
    }

    @Override
    protected QueryGuard guard() {
        return new MysqlGuard(connection(), database, sqlMode);
    }

    @Override
    protected Analysed<Plan> plan(PlanRequest request, Analysis analysis, Duration timeout) {
        boolean open = analysis.kind() == Analysis.Kind.PLAN
                && analysis.effects().isEmpty()
                && !analysis.objects().isEmpty();
        Analysis whole = !open || !plannerReadsRows(request, timeout)
                ? analysis
                : new Analysis(
                        analysis.kind(),
                        List.of(new Effect(
                                Effect.Kind.TABLE_DATA,
                                "A row that the optimiser reads, as for a key lookup, MIN or MAX,")),
                        analysis.objects());
        return new Analysed<>(
                whole,
                () -> mariadb
                        ? MariadbPlan.read(explain(
                                        request.analyze() ? "ANALYZE FORMAT=JSON " : "EXPLAIN FORMAT=JSON ",
                                        request,
                                        timeout)
                                .get(0)
                                .get(0))
                        : MysqlPlan.read(explain(
                                        request.analyze() ? "EXPLAIN ANALYZE FORMAT=TREE " : "EXPLAIN FORMAT=TREE ",
                                        request,
                                        timeout)
                                .get(0)
                                .get(0)));
    }

    /**
     * A table of at most one row is read before planning, and its values go into the plan or into an error. Whether it
     * had that row must not show either, so every such outcome counts alike.
     */
    private boolean plannerReadsRows(PlanRequest request, Duration timeout) {
        try {
            int type = mariadb ? 3 : 4;
            return explain(mariadb ? "EXPLAIN " : "EXPLAIN FORMAT=TRADITIONAL ", request, timeout).stream()
                    .anyMatch(step -> step.get(type).matches("const|system")
                            || (step.get(type).isEmpty()
                                    && !step.get(step.size() - 1).equals("No tables used")));
        } catch (SqlFailure e) {
            try {
                prepare(statementText(request.sql()));
            } catch (SQLException unprepared) {
                throw WORDING.read(translate(unprepared));
            }
            return true;
        }
    }

    /**
     * The server prepares no write in a read-only transaction, so this leaves it for a moment. The driver's own way to prepare would
     * answer from its cache, or do without the server.
     */
    @Override
    protected void prepare(String sql) throws SQLException {
        String escaped = sqlMode.contains("NO_BACKSLASH_ESCAPES") ? sql : sql.replace("\\", "\\\\");
        Rows.execute(connection(), "START TRANSACTION READ WRITE");
        try {
            Rows.execute(connection(), "PREPARE wardsql FROM '" + escaped.replace("'", "''") + "'");
            Rows.execute(connection(), "DEALLOCATE PREPARE wardsql");
        } finally {
            rollBack();
            Rows.execute(connection(), "START TRANSACTION READ ONLY");
        }
    }

    @Override
    protected Report status(Topic topic) throws SQLException {
        return new MysqlStatus(connection(), mariadb).report(topic);
    }

    @Override
    protected ErrorWording errorWording() {
        return WORDING;
    }

    @Override
    protected Catalog catalog() {
        return catalog;
    }

    @Override
    protected String statementText(String sql) {
        return SingleStatement.withoutSemicolons(sql, Dialect.rules(sqlMode));
    }

    /** The driver's timeout would rewrite the statement; and when it prepares one itself, it splices values into the text. */
    @Override
    protected void configure(Statement statement, Duration timeout, RowSink sink) throws SQLException {
        if (statement instanceof PreparedStatement && !(statement instanceof ServerPreparedStatement)) {
            throw new Failure(
                    ErrorCode.SQL_ERROR,
                    "The server cannot prepare this statement. Send it without params to see why.");
        }
        statement.setFetchSize(ROWS_AT_A_TIME);
    }

    @Override
    protected void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        LooseBinding.bind(statement, index, value);
    }

    /** Closing a result reads the rest of it, so an unwanted one is stopped and its connection dropped. */
    @Override
    protected void resultEnds(boolean whole) {
        if (!whole) {
            cancel();
            abort();
        }
    }

    @Override
    protected CellReader reader(ResultSetMetaData columns, int index) throws SQLException {
        String type = columns.getColumnTypeName(index);
        if (type.equals("BIT")) {
            return (row, column, sink) -> sink.cell(
                    ValueKind.INTEGER,
                    Optional.ofNullable(row.getBytes(column))
                            .map(bits -> new BigInteger(1, bits).toString())
                            .orElse(null));
        }
        return switch (columns.getColumnType(index)) {
            // ZEROFILL pads a number, and JSON takes no leading zeros.
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> unpadded(ValueKind.INTEGER);
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> unpadded(ValueKind.FLOAT);
            case Types.DECIMAL -> unpadded(ValueKind.DECIMAL);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> CellReader.of(Types.VARBINARY);
            default -> CellReader.printed(ValueKind.TEXT);
        };
    }

    private static CellReader unpadded(ValueKind kind) {
        return (row, column, sink) -> {
            String text = row.getString(column);
            sink.cell(
                    kind,
                    text != null && text.length() > 1 && text.startsWith("0")
                            ? text.replaceFirst("^0+(?=\\d)", "")
                            : text);
        };
    }

    @Override
    protected Failure translate(SQLException e) {
        ErrorCode code = TIMED_OUT.contains(e.getErrorCode())
                ? ErrorCode.TIMEOUT
                : e.getErrorCode() == INTERRUPTED
                        ? ErrorCode.CANCELLED
                        : failure(e).code();
        return new Failure(code, reason(e) + " (error " + e.getErrorCode() + ")", e);
    }

    static String reason(SQLException e) {
        return String.valueOf(e.getMessage()).replaceFirst("^\\(conn=-?\\d+\\) ", "");
    }
}
