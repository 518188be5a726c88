package wardsql.engine.sqlite;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteLimits;
import org.sqlite.SQLiteOpenMode;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.api.rows.RowSink;
import wardsql.jdbc.CellReader;
import wardsql.jdbc.ErrorWording;
import wardsql.jdbc.JdbcSession;
import wardsql.jdbc.LooseBinding;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.TransactionState;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;

/** A connection to one file. */
final class SqliteSession extends JdbcSession {
    private static final ErrorWording WORDING = ErrorWording.of(
            "^no such table: (.+)",
            "(?:^no such column:|has no column named) \"?([^\"]+)",
            "^(?:near \"(.*)\": syntax error|incomplete input|unrecognized token)");
    private static final int BUSY_MILLIS = 5000;
    private static final int STEPS_BETWEEN_CHECKS = 20_000;

    private final Path file;
    private final Object identity;
    private final SqliteCatalog catalog;
    private final boolean storesUtf8;
    private long deadline;
    private volatile boolean cancelled;

    private SqliteSession(SQLiteConnection connection, Path file, boolean readOnly) throws SQLException {
        super(connection, readOnly);
        this.file = file;
        identity = identity(file);
        catalog = new SqliteCatalog(connection);
        if (readOnly) {
            connection.setLimit(SQLiteLimits.SQLITE_LIMIT_ATTACHED, 0);
            Rows.execute(connection, "PRAGMA query_only = 1");
        }
        Rows.of(connection, "SELECT 1 FROM sqlite_schema LIMIT 1");
        storesUtf8 = Rows.of(connection, "PRAGMA encoding").get(0).get(0).equals("UTF-8");
        connection.rollback();
        // The driver's own timeout covers only the wait for a lock.
        ProgressHandler.setHandler(connection, STEPS_BETWEEN_CHECKS, new ProgressHandler() {
            @Override
            protected int progress() {
                return cancelled || System.nanoTime() - deadline > 0 ? 1 : 0;
            }
        });
    }

    static SqliteSession open(Path file, boolean readOnly) {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.enforceForeignKeys(!readOnly);
        // The driver has a lock of its own around each call.
        config.setOpenMode(SQLiteOpenMode.NOMUTEX);
        config.setBusyTimeout(BUSY_MILLIS);
        try {
            // As a URI, no character of the path can start the driver's options.
            Connection connection =
                    config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
            try {
                return new SqliteSession((SQLiteConnection) connection, file, readOnly);
            } catch (SQLException e) {
                connection.close();
                throw e;
            }
        } catch (SQLException e) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "Cannot open " + file + ": " + reason(e) + ".", e);
        }
    }

    private static Object identity(Path file) {
        try {
            return String.valueOf(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey());
        } catch (IOException e) {
            return new Object();
        }
    }

    /** A file that has been replaced would otherwise be read as it was. */
    @Override
    public boolean isUsable() {
        return super.isUsable() && identity.equals(identity(file));
    }

    @Override
    public String database() {
        return SqliteCatalog.MAIN;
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

    @Override
    protected TransactionState transactionState(boolean afterFailure) throws SQLException {
        // The driver does not offer sqlite3_get_autocommit. A deferred BEGIN takes no lock.
        try {
            Rows.execute(connection(), "BEGIN DEFERRED");
        } catch (SQLException e) {
            if (String.valueOf(e.getMessage()).contains("within a transaction")) {
                return TransactionState.OPEN;
            }
            throw e;
        }
        Rows.execute(connection(), "ROLLBACK");
        return TransactionState.NONE;
    }

    @Override
    protected void limitLockWait(Duration wait) throws SQLException {
        connection().unwrap(SQLiteConnection.class).setBusyTimeout((int) wait.toMillis());
    }

    /** One that has read cannot wait for the right to write, so it takes that first. */
    @Override
    protected String beginWriting() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    protected String lockingClause() {
        return "";
    }

    /** Within a transaction these fail, or as {@code PRAGMA foreign_keys} do nothing. */
    @Override
    protected boolean isTransactional(Tokens statement) {
        return !statement.at(0).isWord("VACUUM", "ATTACH", "DETACH")
                && (!statement.at(0).is("PRAGMA")
                        || statement.at(1).isWord("user_version", "defer_foreign_keys", "foreign_key_check"));
    }

    @Override
    protected QueryGuard guard() {
        return new SqliteGuard(connection());
    }

    /** SQLite measures no single step, so running the query gives only its time and its rows. */
    @Override
    protected Analysed<Plan> plan(PlanRequest request, Analysis analysis, Duration timeout) {
        return new Analysed<>(analysis, () -> {
            List<List<String>> steps = explain("EXPLAIN QUERY PLAN ", request, timeout);
            long started = System.nanoTime();
            OptionalLong rows = request.analyze() ? OptionalLong.of(drain(request, timeout)) : OptionalLong.empty();
            return SqlitePlan.read(
                    steps,
                    rows,
                    request.analyze()
                            ? OptionalDouble.of((System.nanoTime() - started) / 1e6)
                            : OptionalDouble.empty());
        });
    }

    @Override
    protected Report status(Topic topic) throws SQLException {
        return topic != Topic.FACTS
                ? Report.ABSENT
                : Report.facts(
                        "encoding journal_mode bytes free_bytes",
                        Rows.of(
                                        connection(),
                                        "SELECT encoding, journal_mode, page_size * page_count, page_size * freelist_count FROM pragma_encoding, pragma_journal_mode, pragma_page_size, pragma_page_count, pragma_freelist_count")
                                .get(0));
    }

    @Override
    protected ErrorWording errorWording() {
        return WORDING;
    }

    @Override
    protected Catalog catalog() {
        return catalog;
    }

    /** The driver prepares only up to the first semicolon, even one that comes first. */
    @Override
    protected String statementText(String sql) {
        return SingleStatement.withoutSemicolons(sql, SqliteGuard.RULES);
    }

    @Override
    protected void configure(Statement statement, Duration timeout, RowSink sink) {}

    /** The driver would bind a decimal as text, which equals no number. */
    @Override
    protected void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        if (value instanceof BigDecimal number && number.scale() != 0) {
            statement.setDouble(index, number.doubleValue());
        } else {
            LooseBinding.bind(statement, index, value);
        }
    }

    @Override
    protected CellReader reader(ResultSetMetaData columns, int column) throws SQLException {
        return column == 1 ? new SqliteValues(columns.getColumnCount(), storesUtf8) : (row, later, sink) -> {};
    }

    @Override
    protected Failure translate(SQLException e) {
        boolean stopped = e.getErrorCode() == SQLiteErrorCode.SQLITE_INTERRUPT.code;
        boolean locked = e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
        return new Failure(
                locked
                        ? ErrorCode.TIMEOUT
                        : !stopped ? ErrorCode.SQL_ERROR : cancelled ? ErrorCode.CANCELLED : ErrorCode.TIMEOUT,
                reason(e),
                e);
    }

    /** The driver wraps SQLite's words in a description of the error's code. */
    private static String reason(SQLException e) {
        return String.valueOf(e.getMessage()).replaceFirst("(?s)^\\[SQLITE_\\w+] [^(]*\\((.*)\\)$", "$1");
    }
}
