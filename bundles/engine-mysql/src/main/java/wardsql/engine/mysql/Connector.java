package wardsql.engine.mysql;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.mariadb.jdbc.NonRegisteringDriver;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ServerUrl;

/** Opens a connection with MariaDB's driver, which also speaks to MySQL. */
final class Connector {
    private static final int ACCESS_DENIED = 1045;
    private static final Map<String, String> FIXED = Map.of(
            // A server could otherwise ask for any file of this machine.
            "allowLocalInfile", "false",
            "allowMultiQueries", "false",
            "useServerPrepStmts", "true",
            "prepStmtCacheSize", "32",
            "tinyInt1isBit", "false",
            "yearIsDateType", "false",
            "transformedBitIsBoolean", "false",
            "jdbcCompliantTruncation", "false",
            "permitRedirect", "false",
            "connectionAttributes", "program_name:wardsql");

    private Connector() {}

    static MysqlSession connect(String address, Map<String, String> fields, Optional<String> password) {
        boolean loopback = ServerUrl.isLoopback(fields);
        Properties properties = new Properties();
        properties.setProperty("user", System.getProperty("user.name"));
        properties.setProperty("connectTimeout", "10000");
        properties.setProperty(
                "sslMode",
                loopback && !fields.containsKey("serverSslCert") && !fields.containsKey("keyStore")
                        ? "disable"
                        : "verify-full");
        // Over a network, whoever answers could send a key of their own and read the password.
        properties.setProperty("allowPublicKeyRetrieval", Boolean.toString(loopback));
        properties.putAll(fields);
        properties.keySet().removeAll(Set.of("host", "port"));
        properties.putAll(FIXED);
        password.ifPresent(text -> properties.setProperty("password", text));
        // The driver finds its plugins through the context class loader.
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(NonRegisteringDriver.class.getClassLoader());
        try {
            return new MysqlSession(
                    requireNonNull(new NonRegisteringDriver().connect("jdbc:mariadb://" + address + "/", properties)),
                    fields.getOrDefault("database", ""));
        } catch (SQLException e) {
            String reason = MysqlSession.reason(e);
            if (e.getErrorCode() == ACCESS_DENIED) {
                throw new Failure(
                        ErrorCode.SECRET_REQUIRED,
                        "The server at " + address
                                + (password.isPresent()
                                        ? " did not accept the user and password."
                                        : " wants a password."),
                        e);
            }
            boolean tls = reason.matches("(?is).*(ssl|certif).*");
            throw ServerUrl.unreachable(
                    "the server at " + address,
                    reason + (tls ? ". Check sslMode, and give the server's authority as serverSslCert" : ""),
                    e);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
