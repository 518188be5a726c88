package wardsql.engine.postgresql;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.core.BaseConnection;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ServerUrl;
import wardsql.engine.postgresql.wire.Wire;

/** Opens a connection with pgjdbc. */
final class Connector {
    private static final Set<String> NOT_FOR_THE_DRIVER = Set.of("host", "port", "database", "search_path", "timezone");

    private Connector() {}

    static Wire connect(Map<String, String> fields, Optional<String> password) {
        String address = PostgresqlUrl.URLS.address(fields);
        String url = "jdbc:postgresql://" + address + "/" + ServerUrl.encode(fields.getOrDefault("database", ""));
        Properties properties = properties(fields);
        // With an empty password the driver does not go looking for one in ~/.pgpass.
        properties.setProperty("password", password.orElse(""));
        try {
            return new Wire((BaseConnection) requireNonNull(new Driver().connect(url, properties)));
        } catch (SQLException e) {
            throw failure(e, address, password.isPresent());
        } catch (IOException e) {
            throw unreachable(address, e.getMessage(), e);
        }
    }

    static Properties properties(Map<String, String> fields) {
        Properties properties = new Properties();
        boolean loopback = ServerUrl.isLoopback(fields);
        boolean certificates = fields.containsKey("sslrootcert") || fields.containsKey("sslcert");
        String unasked =
                !loopback || fields.containsKey("sslrootcert") ? "verify-full" : certificates ? "require" : "allow";
        String asked = fields.getOrDefault("sslmode", unasked);
        // As in libpq, whoever names an authority wants it checked.
        String mode = asked.equals("require") && fields.containsKey("sslrootcert") ? "verify-ca" : asked;
        String seconds = fields.getOrDefault("connectTimeout", "10");
        properties.putAll(fields);
        properties.keySet().removeAll(NOT_FOR_THE_DRIVER);
        properties.setProperty("sslmode", mode);
        if (mode.startsWith("verify") && !certificates) {
            properties.setProperty("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        properties.setProperty("connectTimeout", seconds);
        properties.setProperty("socketTimeout", seconds);
        properties.setProperty("tcpKeepAlive", "true");
        // The name goes in the start-up packet, where poolers track it, and not into a SET on the session.
        properties.setProperty("assumeMinServerVersion", "12");
        properties.setProperty("ApplicationName", "wardsql");
        // GSS encryption would wrap the driver's streams, whereas Wire takes the socket.
        properties.setProperty("gssEncMode", "disable");
        return properties;
    }

    private static Failure failure(SQLException e, String address, boolean hadPassword) {
        String message = String.valueOf(e.getMessage());
        boolean passwordAsked = "08004".equals(e.getSQLState()) && message.contains("password");
        if ("28P01".equals(e.getSQLState()) || passwordAsked) {
            String problem = hadPassword ? " did not accept the password." : " wants a password.";
            return new Failure(ErrorCode.SECRET_REQUIRED, "PostgreSQL at " + address + problem, e);
        } else if (message.contains("key file")) {
            return unreachable(
                    address,
                    message
                            + " It must be PKCS #8 with no passphrase: openssl pkcs8 -topk8 -nocrypt -in KEY -out NEW.key",
                    e);
        } else if (message.contains("PKIX path building failed")) {
            return unreachable(
                    address,
                    "no trusted authority has signed its certificate. Give the server's authority as sslrootcert",
                    e);
        } else if (message.contains("SSL") || message.contains("hostname")) {
            return unreachable(
                    address,
                    message.replaceFirst("\\.$", "")
                            + ". Check sslmode, and give the server's authority as sslrootcert",
                    e);
        }
        return unreachable(address, message, e);
    }

    private static Failure unreachable(String address, @Nullable String reason, Exception cause) {
        return ServerUrl.unreachable("PostgreSQL at " + address, String.valueOf(reason), cause);
    }
}
