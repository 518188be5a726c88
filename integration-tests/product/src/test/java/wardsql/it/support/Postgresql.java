package wardsql.it.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A real server, from {@code scripts/postgresql}. */
public final class Postgresql {
    public static final String PASSWORD = "admin-secret";
    private static Postgresql shared;

    public final Path folder = Scratch.folder();
    public final int port;

    /** A server for a test that restarts or reconfigures it. */
    public Postgresql() throws Exception {
        port = Integer.parseInt(control("start").strip());
        Scratch.atExit(() -> control("stop"));
    }

    public static synchronized Postgresql shared() throws Exception {
        shared = shared == null ? new Postgresql() : shared;
        return shared;
    }

    private String control(String action) throws Exception {
        return Child.run(Checkout.ROOT.resolve("scripts/postgresql"), action, folder)
                .succeeded();
    }

    public void restart() throws Exception {
        control("restart");
    }

    public Database database(String name) {
        return new Database(this, name);
    }

    public Database create(String name, String... statements) throws SQLException {
        database("postgres").execute("CREATE DATABASE " + name);
        database(name).execute(statements);
        return database(name);
    }

    /** One database, as its superuser reaches it without wardsql. */
    public record Database(Postgresql server, String name) {
        public String url() {
            return url("admin:" + PASSWORD);
        }

        public String url(String login) {
            return "postgresql://" + login + "@127.0.0.1:" + server.port + "/" + name;
        }

        public Connection connect() throws SQLException {
            return DriverManager.getConnection(
                    "jdbc:postgresql://127.0.0.1:" + server.port + "/" + name + "?sslmode=disable", "admin", PASSWORD);
        }

        public void execute(String... statements) throws SQLException {
            try (Connection connection = connect();
                    Statement statement = connection.createStatement()) {
                for (String sql : statements) {
                    statement.execute(sql);
                }
            }
        }

        public String value(String query) throws SQLException {
            try (Connection connection = connect();
                    Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery(query)) {
                return rows.next() ? rows.getString(1) : null;
            }
        }

        /** How many of wardsql's server connections meet a condition on {@code pg_stat_activity}. */
        public int sessions(String condition) throws SQLException {
            return Integer.parseInt(value(
                    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'wardsql' AND "
                            + condition));
        }

        public void awaitSleeping(int count) {
            Eventually.check(
                    () -> assertThat(sessions("wait_event = 'PgSleep'")).isEqualTo(count));
        }

        /** Its schema as {@code pg_dump} prints it, without owners, grants, comments and the dump's own random key. */
        public String dump() throws Exception {
            return Child.run(
                            Checkout.provided("WARDSQL_TEST_POSTGRESQL").resolve("pg_dump"),
                            "--schema-only",
                            "--no-owner",
                            "--no-privileges",
                            url())
                    .succeeded()
                    .lines()
                    .filter(line -> !line.matches("|--.*|\\\\(un)?restrict .*"))
                    .collect(joining("\n"));
        }

        public void load(Path script) throws Exception {
            Child.run(
                            Checkout.provided("WARDSQL_TEST_POSTGRESQL").resolve("psql"),
                            "-X",
                            "-q",
                            "-v",
                            "ON_ERROR_STOP=1",
                            "-f",
                            script,
                            url())
                    .succeeded();
        }
    }
}
