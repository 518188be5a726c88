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
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.Access;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.SqlFailure;
import wardsql.api.engine.WriteSession;
import wardsql.api.rows.RowSink;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;

/** Runs any statement on a session's connection, with that session's ways of binding, reading and wording errors. */
final class JdbcWriteSession implements WriteSession {
    private static final Duration NO_TIMEOUT = Duration.ofDays(365);
    private static final int ROWS_AT_A_TIME = 1000;
    private static final int SECONDS_FOR_A_CHECK = 10;
    private static final String NO_DATA = "02000";

    private final JdbcSession base;
    private final Connection connection;
    private final Set<LexicalRule> rules;
    private final WriteTransaction transaction;
    private final Access access;
    private Duration timeout = NO_TIMEOUT;

    JdbcWriteSession(JdbcSession base, Access access) throws SQLException {
        this.base = base;
        this.access = access;
        connection = base.connection();
        rules = base.catalog().lexicalRules();
        transaction = new WriteTransaction(base);
    }

    @Override
    public void run(String sql, List<@Nullable Object> parameters, Outcomes outcomes) {
        Tokens tokens = Lexer.lexReadable(sql, rules);
        if (Script.controlsTransaction(tokens) && WriteTransaction.isBegunBy(tokens)) {
            begin();
            return;
        } else if (Script.controlsTransaction(tokens)) {
            end(!tokens.at(0).isWord("ROLLBACK"));
            return;
        }
        boolean onRows = SingleStatement.isOnRows(tokens);
        attempt(onRows, () -> {
            try (Statement statement =
                    parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql)) {
                statement.setEscapeProcessing(false);
                statement.setFetchSize(ROWS_AT_A_TIME);
                if (access == Access.AGENT) {
                    base.configure(statement, timeout, RowSink.NOWHERE);
                }
                base.running = statement;
                boolean hasRows = parameters.isEmpty()
                        ? statement.execute(sql)
                        : base.bound((PreparedStatement) statement, parameters).execute();
                deliver(statement, hasRows, onRows, outcomes);
            } finally {
                base.running = null;
            }
            base.resetClock(NO_TIMEOUT);
            if (transaction.afterSuccess(tokens)) {
                outcomes.notice("This statement has committed the open transaction.");
            }
        });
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
        attempt(true, () -> transaction.begin(access == Access.AGENT ? base.beginWriting() : "BEGIN"));
    }

    @Override
    public void limit(Duration newTimeout, Duration lockWait) {
        timeout = newTimeout;
        attempt(true, () -> base.limitLockWait(lockWait));
    }

    @Override
    public String locking(String query) {
        return query + base.lockingClause();
    }

    @Override
    public boolean answers() {
        try {
            return isUsable() && connection.isValid(SECONDS_FOR_A_CHECK);
        } catch (SQLException e) {
            return false;
        }
    }

    @Override
    public boolean mayLinger() {
        return base.mayLinger();
    }

    @Override
    public String server() {
        return base.server();
    }

    @Override
    public String database() {
        return base.database();
    }

    /** Only the guard stands behind such a read. It offers no plans or checks, for which some engines end the transaction. */
    @Override
    public ReadTransaction beginRead(Duration readTimeout) {
        base.resetClock(readTimeout);
        ReadTransaction whole = new JdbcTransaction(base, readTimeout);
        return new ReadTransaction() {
            @Override
            public AnalysedStatement analyse(String sql, List<@Nullable Object> parameters) {
                AnalysedStatement statement = whole.analyse(sql, parameters);
                return new AnalysedStatement(statement.analysis(), sink -> {
                    try {
                        statement.execution().accept(sink);
                    } catch (Failure e) {
                        endedTransaction(e.getCause() instanceof SQLException cause ? cause : new SQLException(e));
                        throw e;
                    }
                });
            }

            @Override
            public Analysis analyseWrite(String sql) {
                return whole.analyseWrite(sql);
            }

            @Override
            public boolean isTransactional(String sql) {
                return whole.isTransactional(sql);
            }

            @Override
            public Catalog catalog() {
                return whole.catalog();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void commit() {
        end(true);
    }

    @Override
    public void rollBack() {
        end(false);
    }

    private void end(boolean commit) {
        attempt(true, () -> transaction.end(commit));
    }

    private interface Step {
        void run() throws SQLException;
    }

    /** @param neverCommits false for a statement such as DDL, before which some databases commit */
    private void attempt(boolean neverCommits, Step step) {
        base.resetClock(timeout);
        try {
            step.run();
        } catch (SQLException e) {
            Failure failure = base.errorWording().read(base.translate(e));
            if (!endedTransaction(e)) {
                throw failure;
            }
            String fate = neverCommits
                    ? "The open transaction was rolled back."
                    : "The open transaction has ended: check whether the database committed it first.";
            throw failure instanceof SqlFailure located
                    ? located.advising(fate)
                    : new Failure(failure.code(), failure.getMessage() + " " + fate, failure);
        }
    }

    private boolean endedTransaction(SQLException failure) {
        try {
            base.resetClock(NO_TIMEOUT);
            return transaction.afterFailure(failure);
        } catch (SQLException cannotTell) {
            // A session whose transaction is in doubt must not be used again.
            base.abort();
            return false;
        }
    }

    @Override
    public boolean inTransaction() {
        try {
            return transaction.isOpen();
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
