package wardsql.engine.derby;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.apache.derby.jdbc.EmbeddedDriver;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** Boots databases, and shuts each down with its last session: while it is booted no other program can open it. */
final class Databases {
    private static final String AUTHENTICATION_FAILED = "08004";
    private static final String BOOTED_ELSEWHERE = "XSDB6";

    private final EmbeddedDriver driver;
    private final Map<Path, Integer> sessions = new HashMap<>();

    Databases() {
        // Otherwise Derby writes derby.log into the working folder.
        System.setProperty("derby.stream.error.field", "java.lang.System.err");
        driver = new EmbeddedDriver();
    }

    synchronized DerbySession open(Path folder, Properties login) {
        if (!Files.isRegularFile(folder.resolve("service.properties"))) {
            throw new Failure(
                    ErrorCode.CONNECTION_FAILED, "There is no Derby database in " + folder + ". Check the path.");
        }
        try {
            Path real = folder.toRealPath();
            DerbySession session =
                    new DerbySession(connect(real, login), real.getFileName().toString(), () -> release(real, login));
            sessions.merge(real, 1, Integer::sum);
            return session;
        } catch (IOException e) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "Cannot open " + folder + ": " + e, e);
        } catch (SQLException e) {
            throw failure(folder, e);
        }
    }

    /** The folder is not part of the URL, where a semicolon in it would start attributes. */
    Connection connect(Path folder, Properties attributes) throws SQLException {
        Properties all = new Properties();
        all.putAll(attributes);
        all.setProperty("databaseName", folder.toString());
        return driver.connect("jdbc:derby:", all);
    }

    private synchronized void release(Path folder, Properties login) {
        if (sessions.compute(folder, (unused, count) -> count == null || count == 1 ? null : count - 1) == null) {
            shutDown(folder, login);
        }
    }

    void shutDown(Path folder, Properties login) {
        Properties attributes = new Properties();
        attributes.putAll(login);
        attributes.setProperty("shutdown", "true");
        try {
            connect(folder, attributes).close();
        } catch (SQLException expected) {
            // Derby reports a shutdown as an exception. One that is refused leaves the database booted, and whole.
        }
    }

    void close() {
        try {
            driver.connect("jdbc:derby:;shutdown=true;deregister=false", new Properties());
        } catch (SQLException expected) {
            // As above.
        }
    }

    private static Failure failure(Path folder, SQLException e) {
        SQLException cause = Objects.requireNonNullElse(e.getNextException(), e);
        if (AUTHENTICATION_FAILED.equals(e.getSQLState())) {
            return new Failure(
                    ErrorCode.SECRET_REQUIRED, "Derby did not accept the user and password for " + folder + ".", e);
        } else if (BOOTED_ELSEWHERE.equals(cause.getSQLState())) {
            return new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    "Another program has " + folder + " open, and Derby allows only one. Close it there.",
                    e);
        }
        return new Failure(ErrorCode.CONNECTION_FAILED, "Cannot open " + folder + ": " + cause.getMessage(), e);
    }
}
