package wardsql.engine.mysql;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.ServerUrl;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;

/** MySQL. What differs between servers is found out when one answers, so {@link MariadbEngine} differs only in name. */
@Component
public class MysqlEngine implements Engine {
    private static final List<ConnectionField> FIELDS = List.of(
            ConnectionField.required("host", "The server's name or address", ConnectionField.Type.TEXT),
            ConnectionField.optional("port", "The server's port; 3306 by default", ConnectionField.Type.NUMBER),
            ConnectionField.required(
                    "database", "The database, which is all that the level covers", ConnectionField.Type.TEXT),
            ConnectionField.optional("user", "The login; by default your user name", ConnectionField.Type.TEXT),
            ConnectionField.choice(
                    "sslMode",
                    "TLS; verify-full by default, but disable for a loopback host",
                    "disable",
                    "trust",
                    "verify-ca",
                    "verify-full"),
            ConnectionField.optional(
                    "serverSslCert",
                    "The authority's certificate; by default those that Java trusts",
                    ConnectionField.Type.PATH),
            ConnectionField.optional(
                    "keyStore",
                    "The client's certificate and key, as PKCS #12 with no passphrase",
                    ConnectionField.Type.PATH),
            ConnectionField.optional(
                    "connectTimeout",
                    "Milliseconds to wait for the server; 10000 by default",
                    ConnectionField.Type.NUMBER));
    private static final Map<String, String> SSL_MODES =
            Map.of("disabled", "disable", "required", "trust", "require", "trust", "verify-identity", "verify-full");
    /** These tune how a driver runs statements and reads values, which wardsql does itself. */
    private static final Pattern WITHOUT_EFFECT = Pattern.compile(
            "allowMultiQueries|allowPublicKeyRetrieval|autoReconnect|cachePrepStmts|charset|characterEncoding|parseTime"
                    + "|rewriteBatchedStatements|serverTimezone|socketTimeout|tinyInt1isBit|useServerPrepStmts|useUnicode|zeroDateTimeBehavior");

    @Override
    public String id() {
        return "mysql";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of(id() + "://", "jdbc:" + id() + "://");
    }

    @Override
    public List<ConnectionField> fields() {
        return FIELDS;
    }

    @Override
    public ParsedUrl parse(String url) {
        return urls().parse(url, MysqlEngine::addParameter);
    }

    private static void addParameter(Map<String, String> fields, String name, String value) {
        if (name.matches("(?i)ssl-?mode")) {
            String mode = value.toLowerCase(Locale.ROOT).replace('_', '-');
            fields.put("sslMode", SSL_MODES.getOrDefault(mode, mode));
        } else if (name.matches("(?i)(use)?ssl")) {
            fields.putIfAbsent("sslMode", value.equalsIgnoreCase("false") ? "disable" : "verify-full");
        } else if (!WITHOUT_EFFECT.matcher(name).matches()) {
            fields.put(name.equals("ssl-ca") ? "serverSslCert" : name, value);
        }
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return Connector.connect(urls().address(fields), fields, password).forWriting(access);
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return Dialect.rules("");
    }

    @Override
    public String url(Map<String, String> fields) {
        return urls().format(fields);
    }

    @Override
    public Session open(Map<String, String> fields, Optional<String> password) {
        return Connector.connect(urls().address(fields), fields, password);
    }

    private ServerUrl urls() {
        return new ServerUrl(id(), 3306);
    }
}
