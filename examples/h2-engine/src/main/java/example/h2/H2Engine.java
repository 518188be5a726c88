package example.h2;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.h2.Driver;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;
import wardsql.jdbc.FileUrl;
import wardsql.jdbc.StandardSession;

/** {@code h2:FILE}, with the guard and catalog for standard SQL. A dialect's own would extend {@code JdbcSession}. */
@Component
public final class H2Engine implements Engine {
    private static final FileUrl URLS = new FileUrl("h2");

    @Override
    public String id() {
        return "h2";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("h2:");
    }

    @Override
    public List<ConnectionField> fields() {
        return List.of(
                ConnectionField.required(FileUrl.FILE, "The database's .mv.db file", ConnectionField.Type.PATH),
                ConnectionField.optional("user", "The login", ConnectionField.Type.TEXT));
    }

    @Override
    public ParsedUrl parse(String url) {
        return URLS.parse(url);
    }

    @Override
    public String url(Map<String, String> fields) {
        return URLS.format(fields);
    }

    @Override
    public Session open(Map<String, String> fields, Optional<String> password) {
        return connect(fields, password);
    }

    /** Without this, neither the editor nor an agent could write. */
    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return connect(fields, password).forWriting(access);
    }

    private static StandardSession connect(Map<String, String> fields, Optional<String> password) {
        String file = FileUrl.existingFile(fields).toString();
        if (!file.endsWith(".mv.db") || file.contains(";")) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The path must end in .mv.db, and hold no semicolon.");
        }
        Properties login = new Properties();
        login.putAll(Map.of("user", fields.getOrDefault("user", ""), "password", password.orElse("")));
        try {
            return new StandardSession(new Driver().connect("jdbc:h2:" + file.replaceFirst("\\.mv\\.db$", ""), login));
        } catch (SQLException e) {
            ErrorCode code = "28000".equals(e.getSQLState()) ? ErrorCode.SECRET_REQUIRED : ErrorCode.CONNECTION_FAILED;
            throw new Failure(code, "Cannot open " + file + ": " + e.getMessage(), e);
        }
    }
}
