package wardsql.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.WriteSession;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Runs any statement on a session's connection, with that session's ways of binding, reading and wording errors. */
final class JdbcWriteSession implements WriteSession {
    private static final Duration NO_TIMEOUT = Duration.ofDays(365);
    private static final int ROWS_AT_A_TIME = 1000;
    private static final String NO_DATA = "02000";

    private final JdbcSession base;
    private final Connection connection;
    private final Set<LexicalRule> rules;
    /** Whether a statement has begun a transaction that the driver knows nothing of. */
    private boolean begunBySql;

    JdbcWriteSession(JdbcSession base) throws SQLException {
        this.base = base;
        connection = base.connection();
        rules = base.catalog().lexicalRules();
        connection.setAutoCommit(true);
    }

    @Override
    public void run(String sql, List<@Nullable Object> parameters, Outcomes outcomes) {
        Tokens tokens = Lexer.lexReadable(sql, rules);
        Token first = tokens.at(0);
        boolean begins = (first.isWord("BEGIN") && !tokens.at(1).isWord("NOT"))
                || (first.isWord("START") && tokens.at(1).isWord("TRANSACTION"));
        if (Script.controlsTransaction(tokens)) {
            (begins
                            ? (Runnable) this::begin
                            : first.isWord("ROLLBACK") ? (Runnable) this::rollBack : (Runnable) this::commit)
                    .run();
            return;
        }
        base.resetClock(NO_TIMEOUT);
        boolean onRows = SingleStatement.isOnRows(tokens);
        attempt(() -> {
            try (Statement statement =
                    parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql)) {
                statement.setEscapeProcessing(false);
                statement.setFetchSize(ROWS_AT_A_TIME);
                base.running = statement;
                boolean hasRows = parameters.isEmpty()
                        ? statement.execute(sql)
                        : base.bound((PreparedStatement) statement, parameters).execute();
                deliver(statement, hasRows, onRows, outcomes);
            } finally {
                base.running = null;
            }
        });
        begunBySql = begins
                || (begunBySql
                        && !(first.isWord("COMMIT", "END", "ROLLBACK")
                                && tokens.find(0, token -> token.isWord("TO", "CHAIN")) == tokens.size()));
    }

    private void deliver(Statement statement, boolean first, boolean onRows, Outcomes outcomes) throws SQLException {
        boolean hasRows = first;
        while (hasRows) {
            ResultSet rows = statement.getResultSet();
            boolean whole = base.copy(rows, outcomes.rows());
            base.resultEnds(whole);
            if (!whole) {
                return;
            }
            // Only a procedure gives several results, and some drivers close a statement that is asked for more.
            hasRows = !onRows && connection.getMetaData().supportsMultipleResultSets() && statement.getMoreResults();
        }
        if (!first && onRows) {
            outcomes.changed(Math.max(0, statement.getUpdateCount()));
        }
        for (SQLWarning warning = statement.isClosed() ? null : statement.getWarnings();
                warning != null;
                warning = warning.getNextWarning()) {
            if (NO_DATA.equals(warning.getSQLState())) {
                outcomes.notice(String.valueOf(warning.getMessage()));
            } else {
                outcomes.warning(String.valueOf(warning.getMessage()));
            }
        }
    }

    @Override
    public void begin() {
        attempt(() -> connection.setAutoCommit(begunBySql));
    }

    @Override
    public void commit() {
        end("COMMIT", connection::commit);
    }

    @Override
    public void rollBack() {
        end("ROLLBACK", connection::rollback);
    }

    private void end(String sql, Step byDriver) {
        base.resetClock(NO_TIMEOUT);
        attempt(() -> {
            if (begunBySql) {
                Rows.execute(connection, sql);
                begunBySql = false;
            } else if (!connection.getAutoCommit()) {
                byDriver.run();
            }
            connection.setAutoCommit(true);
        });
    }

    private interface Step {
        void run() throws SQLException;
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (SQLException e) {
            throw base.errorWording().read(base.translate(e));
        }
    }

    @Override
    public boolean inTransaction() {
        try {
            return begunBySql || !connection.getAutoCommit();
        } catch (SQLException lost) {
            return false;
        }
    }

    @Override
    public boolean isUsable() {
        return base.isUsable();
    }

    @Override
    public void cancel() {
        base.cancel();
    }

    @Override
    public void abort() {
        base.abort();
    }

    @Override
    public void close() {
        base.close();
    }
}
