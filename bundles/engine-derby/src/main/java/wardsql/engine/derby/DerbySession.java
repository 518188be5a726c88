package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.Analysis;
import wardsql.jdbc.JdbcSession;
import wardsql.sql.Lexer;
import wardsql.sql.UnreadableSqlException;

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
    protected Analysis analyse(String sql) {
        return DerbyGuard.analyse(sql, connection());
    }

    /** Derby refuses a semicolon, even after the last statement. */
    @Override
    protected String statementText(String sql) {
        try {
            StringBuilder text = new StringBuilder(sql);
            Lexer.lex(sql, DerbyGuard.RULES).list().stream()
                    .filter(token -> token.is(';'))
                    .forEach(token -> text.setCharAt(token.start(), ' '));
            return text.toString();
        } catch (UnreadableSqlException e) {
            throw new IllegalStateException("The guard has read this text", e);
        }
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
