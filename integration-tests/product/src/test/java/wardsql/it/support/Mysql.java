package wardsql.it.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import wardsql.contract.EngineContract;
import wardsql.jdbc.Rows;

/** A real MariaDB or MySQL server, from {@code scripts/mysql}. MySQL is there only with {@code --full}. */
public record Mysql(String engine, int port) {
    private static final Map<String, Mysql> RUNNING = new HashMap<>();

    public static synchronized Mysql shared(String engine) throws Exception {
        assumeTrue(
                engine.equals("mariadb") || System.getenv("WARDSQL_TEST_MYSQL") != null,
                "WARDSQL_TEST_MYSQL is not set");
        if (!RUNNING.containsKey(engine)) {
            Path server = Checkout.provided("WARDSQL_TEST_" + engine.toUpperCase(Locale.ROOT));
            Path script = Checkout.ROOT.resolve("scripts/mysql");
            Path folder = Scratch.folder();
            RUNNING.put(
                    engine,
                    new Mysql(
                            engine,
                            Integer.parseInt(Child.run(script, "start", folder, server)
                                    .succeeded()
                                    .strip())));
            Scratch.atExit(() -> Child.run(script, "stop", folder, server));
        }
        return RUNNING.get(engine);
    }

    public String url(String database) {
        return engine + "://admin:admin-secret@127.0.0.1:" + port + "/" + database;
    }

    public Connection connect(String database) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:mariadb://127.0.0.1:" + port + "/" + database
                        + "?sslMode=disable&allowPublicKeyRetrieval=true&allowMultiQueries=true",
                "admin",
                "admin-secret");
    }

    /** Returns the database's URL. */
    public String create(String database, String... statements) throws SQLException {
        EngineContract.execute(
                connect(""),
                Stream.concat(Stream.of("CREATE DATABASE " + database, "USE " + database), Stream.of(statements))
                        .toList());
        return url(database);
    }

    public List<List<String>> rows(String query) throws SQLException {
        try (Connection connection = connect("")) {
            return Rows.of(connection, query);
        }
    }
}
