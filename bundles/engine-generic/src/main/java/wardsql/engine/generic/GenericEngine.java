package wardsql.engine.generic;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.ServerUrl;
import wardsql.api.engine.WriteSession;
import wardsql.jdbc.StandardSession;

/** Takes the {@code jdbc:} URLs that no other engine does. */
@Component
public final class GenericEngine implements Engine {
    private static final String URL = "url";
    private static final String DRIVER = "driver";
    private static final Pattern PASSWORD_PARAMETER = Pattern.compile("(?i)([?&;])(?:password|pwd)=([^&;]*)([&;]?)");
    private static final Pattern PASSWORD_ELSEWHERE = Pattern.compile("(?i)passw|pwd|://[^/@]*:[^/@]*@|:\\w+/[^/@]+@");

    /** By the jar and when it last changed. A driver may be running a database, so it is loaded only once. */
    private final Map<List<Object>, ClassLoader> loaders = new ConcurrentHashMap<>();

    @Override
    public String id() {
        return "jdbc";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:");
    }

    @Override
    public List<ConnectionField> fields() {
        return List.of(
                ConnectionField.required(URL, "The driver's URL, without a password", ConnectionField.Type.TEXT),
                ConnectionField.required(
                        DRIVER,
                        "The driver's jar, which runs as trusted code: --field driver=FILE",
                        ConnectionField.Type.PATH),
                ConnectionField.optional("user", "The login, unless the URL names it", ConnectionField.Type.TEXT));
    }

    @Override
    public ParsedUrl parse(String url) {
        Matcher password = PASSWORD_PARAMETER.matcher(url);
        if (!password.find()) {
            return new ParsedUrl(Map.of(URL, url), Optional.empty());
        }
        String rest = url.substring(0, password.start())
                + (password.group(3).isEmpty() ? "" : password.group(1))
                + url.substring(password.end());
        return new ParsedUrl(Map.of(URL, rest), Optional.of(password.group(2)).filter(text -> !text.isEmpty()));
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return open(fields, password).forWriting(access);
    }

    @Override
    public String url(Map<String, String> fields) {
        return checkedUrl(fields) + " with the driver " + fields.get(DRIVER);
    }

    private static String checkedUrl(Map<String, String> fields) {
        String url = fields.getOrDefault(URL, "");
        if (PASSWORD_ELSEWHERE.matcher(url).find()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The URL seems to hold a password, and would be saved with it. Leave it out, and use --password-stdin.");
        }
        return url;
    }

    @Override
    public StandardSession open(Map<String, String> fields, Optional<String> password) {
        String url = checkedUrl(fields);
        Path jar = Path.of(fields.getOrDefault(DRIVER, ""));
        Properties login = new Properties();
        Optional.ofNullable(fields.get("user")).ifPresent(user -> login.setProperty("user", user));
        password.ifPresent(text -> login.setProperty("password", text));
        try {
            for (Driver driver : ServiceLoader.load(Driver.class, loader(jar))) {
                if (driver.acceptsURL(url)) {
                    return new StandardSession(driver.connect(url, login));
                }
            }
            throw new Failure(ErrorCode.CONNECTION_FAILED, jar + " has no JDBC 4 driver that takes this URL.");
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "Cannot load the driver " + jar + ": " + e, e);
        } catch (SQLException e) {
            String reason = password.map(text -> String.valueOf(e.getMessage()).replace(text, "***"))
                    .orElse(String.valueOf(e.getMessage()));
            throw String.valueOf(e.getSQLState()).startsWith("28")
                    ? new Failure(ErrorCode.SECRET_REQUIRED, "The database did not accept the user and password.")
                    : ServerUrl.unreachable("the database", reason, e);
        }
    }

    private ClassLoader loader(Path jar) throws IOException {
        java.net.URL[] path = {jar.toUri().toURL()};
        return loaders.computeIfAbsent(
                List.of(jar, Files.getLastModifiedTime(jar)),
                unused -> new URLClassLoader(path, ClassLoader.getPlatformClassLoader()));
    }
}
