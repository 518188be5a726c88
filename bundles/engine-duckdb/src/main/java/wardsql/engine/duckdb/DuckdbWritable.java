package wardsql.engine.duckdb;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import org.duckdb.DuckDBDriver;
import wardsql.api.Registration;
import wardsql.api.engine.Access;
import wardsql.api.engine.WriteSession;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.TransactionState;

/** The file itself, open for writing. */
final class DuckdbWritable extends DuckdbDialect {
    private static final List<String> CONFINED = List.of(
            "SET TimeZone = 'UTC'",
            "SET autoinstall_known_extensions = false",
            "SET autoload_known_extensions = false",
            "SET enable_external_access = false",
            "SET lock_configuration = true");

    private final Registration hold;
    private final AtomicBoolean closed = new AtomicBoolean();

    private DuckdbWritable(Connection connection, Registration hold) throws SQLException {
        super(connection, false);
        this.hold = hold;
    }

    static WriteSession open(Path file, OwnerFiles files, Access access) throws IOException, SQLException {
        Instance.checkFile(file, files);
        boolean confined = access == Access.AGENT;
        Registration hold = confined ? files.holdAlone(file) : files.holdToWrite(file);
        try {
            Connection connection = new DuckDBDriver().connect("jdbc:duckdb:" + file, new Properties());
            DuckdbWritable session = new DuckdbWritable(connection, hold);
            try {
                for (String setting : confined ? CONFINED : CONFINED.subList(0, 1)) {
                    Rows.execute(connection, setting);
                }
                connection.commit();
            } catch (SQLException e) {
                session.close();
                throw e;
            }
            return session.forWriting(access);
        } catch (SQLException e) {
            hold.close();
            throw e;
        }
    }

    @Override
    protected TransactionState transactionState(boolean afterFailure) {
        try {
            // Most errors abort a transaction, and its COMMIT then rolls back without a word.
            if (afterFailure) {
                Rows.execute(connection(), "SELECT 1");
            }
            return TransactionState.UNKNOWN;
        } catch (SQLException aborted) {
            return TransactionState.FAILED;
        }
    }

    @Override
    protected boolean mayLinger() {
        return false;
    }

    @Override
    protected QueryGuard guard() throws SQLException {
        return new DuckdbGuard(Definitions.read(connection()), new AllowedFolders(Path.of(""), List.of()));
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            super.close();
            hold.close();
        }
    }
}
