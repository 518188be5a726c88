package wardsql.engine.postgresql;

import static wardsql.api.engine.ConnectionField.Type.NUMBER;
import static wardsql.api.engine.ConnectionField.Type.PATH;
import static wardsql.api.engine.ConnectionField.Type.TEXT;
import static wardsql.api.engine.ConnectionField.choice;
import static wardsql.api.engine.ConnectionField.optional;
import static wardsql.api.engine.ConnectionField.required;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;

/** PostgreSQL 12 and later. */
@Component
public final class PostgresqlEngine implements Engine {
    private static final List<ConnectionField> FIELDS = List.of(
            required("host", "The server's name or address", TEXT),
            optional("port", "The server's port; 5432 by default", NUMBER),
            optional("database", "The database; by default the one named like the user", TEXT),
            optional("user", "The login; by default your user name", TEXT),
            optional("search_path", "The schemas in which bare names are looked up; by default the login's own", TEXT),
            optional(
                    "timezone",
                    "The zone of timestamptz values; by default the login's or database's own, or UTC",
                    TEXT),
            choice(
                    "sslmode",
                    "TLS; verify-full by default, but allow for a loopback host",
                    "disable",
                    "allow",
                    "prefer",
                    "require",
                    "verify-ca",
                    "verify-full"),
            optional("sslrootcert", "The authority's certificate; by default those that Java trusts", PATH),
            optional("sslcert", "The client's certificate", PATH),
            optional("sslkey", "The client's key: PKCS #8 as PEM or DER, or PKCS #12, with no passphrase", PATH),
            choice("sslNegotiation", "How TLS starts", "postgres", "direct"),
            choice("channelBinding", "Whether SCRAM is bound to the TLS channel", "disable", "prefer", "require"),
            optional("requireAuth", "The ways of signing in that the server may ask for", TEXT),
            choice("targetServerType", "The kind of server that is accepted", "any", "primary", "secondary"),
            optional("connectTimeout", "Seconds to wait for the server; 10 by default", NUMBER));

    @Override
    public String id() {
        return "postgresql";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("postgresql://", "postgres://", "jdbc:postgresql://");
    }

    @Override
    public List<ConnectionField> fields() {
        return FIELDS;
    }

    @Override
    public ParsedUrl parse(String url) {
        return PostgresqlUrl.parse(url);
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return new PostgresqlWriteSession(PostgresqlSession.on(Connector.connect(fields, password), fields), access);
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return LexicalRule.POSTGRESQL;
    }

    @Override
    public String url(Map<String, String> fields) {
        return PostgresqlUrl.format(fields);
    }

    @Override
    public Session open(Map<String, String> fields, Optional<String> password) {
        return PostgresqlSession.on(Connector.connect(fields, password), fields);
    }
}
