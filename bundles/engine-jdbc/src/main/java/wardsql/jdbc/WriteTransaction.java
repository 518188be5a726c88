package wardsql.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import wardsql.sql.Tokens;

/** Whether a session that writes is in a transaction. Statements and errors can end one too, so the database is asked where it can be. */
final class WriteTransaction {
    private static final String ROLLBACK_CLASS = "40";

    private final JdbcSession base;
    private final Connection connection;
    private final boolean canAsk;
    /** Whether one is open that the driver knows nothing of. */
    private boolean begunBySql;

    WriteTransaction(JdbcSession base) throws SQLException {
        this.base = base;
        connection = base.connection();
        connection.setAutoCommit(true);
        canAsk = base.transactionState(false) != TransactionState.UNKNOWN;
    }

    static boolean isBegunBy(Tokens statement) {
        return (statement.at(0).isWord("BEGIN") && !statement.at(1).isWord("NOT"))
                || (statement.at(0).isWord("START") && statement.at(1).isWord("TRANSACTION"));
    }

    boolean isOpen() throws SQLException {
        return begunBySql || (!canAsk && !connection.getAutoCommit());
    }

    void begin(String statement) throws SQLException {
        if (!isOpen() && canAsk) {
            Rows.execute(connection, statement);
            begunBySql = true;
        } else if (!isOpen()) {
            connection.setAutoCommit(false);
        }
    }

    void end(boolean commit) throws SQLException {
        if (begunBySql) {
            Rows.execute(connection, commit ? "COMMIT" : "ROLLBACK");
            begunBySql = false;
        } else if (isOpen()) {
            if (commit) {
                connection.commit();
            } else {
                connection.rollback();
            }
            connection.setAutoCommit(true);
        }
    }

    /** Returns whether the statement has committed a transaction without saying so. */
    boolean afterSuccess(Tokens statement) throws SQLException {
        boolean wasOpen = isOpen();
        boolean ends = statement.at(0).isWord("COMMIT", "END", "ROLLBACK", "ABORT")
                && statement.find(0, token -> token.isWord("TO", "CHAIN")) == statement.size();
        if (canAsk) {
            begunBySql = base.transactionState(false) == TransactionState.OPEN;
        } else if (wasOpen
                && (ends
                        || (statement.at(0).isWord("CREATE", "ALTER", "DROP", "TRUNCATE")
                                && connection.getMetaData().dataDefinitionCausesTransactionCommit()))) {
            begunBySql = false;
            connection.setAutoCommit(true);
        } else {
            begunBySql |= isBegunBy(statement);
        }
        return wasOpen && !isOpen() && !ends;
    }

    /** Returns whether the failure has ended a transaction. */
    boolean afterFailure(SQLException failure) throws SQLException {
        boolean wasOpen = isOpen();
        TransactionState state = base.transactionState(true);
        if (canAsk) {
            begunBySql = state == TransactionState.OPEN;
        } else if (state == TransactionState.FAILED
                || String.valueOf(failure.getSQLState()).startsWith(ROLLBACK_CLASS)) {
            end(false);
        }
        return wasOpen && !isOpen();
    }
}
