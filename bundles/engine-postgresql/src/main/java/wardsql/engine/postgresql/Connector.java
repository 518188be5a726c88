package wardsql.engine.postgresql;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.core.BaseConnection;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.engine.postgresql.wire.Wire;

/** Opens a connection with pgjdbc. */
final class Connector {
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[0-9a-fA-F:.]+");
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1");
    private static final Set<String> NOT_FOR_THE_DRIVER = Set.of("host", "port", "database", "search_path", "timezone");

    private Connector() {}

    static Wire connect(Map<String, String> fields, Optional<String> password) {
        String address = PostgresqlUrl.hostAndPort(fields);
        if (!HOST.matcher(fields.getOrDefault("host", "")).matches()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The host must be one name or address.");
        }
        String url = "jdbc:postgresql://" + address + "/" + PostgresqlUrl.encode(fields.getOrDefault("database", ""));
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
        boolean loopback = LOOPBACK.matcher(fields.getOrDefault("host", "")).matches();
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
        } else if (e.getCause() instanceof UnknownHostException) {
            return unreachable(address, "no host has that name. Check its spelling", e);
        } else if (e.getCause() instanceof ConnectException) {
            return unreachable(address, "nothing listens there. Check the host and port, and that the server runs", e);
        } else if (e.getCause() instanceof SocketTimeoutException) {
            return unreachable(address, "it did not answer in time. Check the host, the port and the network", e);
        } else if (message.contains("key file")) {
            return unreachable(
                    address,
                    message
                            + " It must be PKCS #8 with no passphrase: openssl pkcs8 -topk8 -nocrypt -in KEY -out NEW.key",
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
        String sentence = String.valueOf(reason).replaceFirst("\\.?$", ".");
        return new Failure(
                ErrorCode.CONNECTION_FAILED, "Cannot connect to PostgreSQL at " + address + ": " + sentence, cause);
    }
}
