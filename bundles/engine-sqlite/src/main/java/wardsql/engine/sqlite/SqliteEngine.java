package wardsql.engine.sqlite;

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
import wardsql.jdbc.FileUrl;

/** SQLite databases in files of this machine. */
@Component
public final class SqliteEngine implements Engine {
    private static final FileUrl URLS = new FileUrl("sqlite");

    @Override
    public String id() {
        return URLS.scheme();
    }

    @Override
    public List<String> urlPrefixes() {
        return URLS.prefixes();
    }

    @Override
    public List<ConnectionField> fields() {
        return List.of(ConnectionField.required(FileUrl.FILE, "The file of the database", ConnectionField.Type.PATH));
    }

    @Override
    public ParsedUrl parse(String url) {
        return URLS.parse(url);
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return SqliteSession.open(FileUrl.existingFile(fields), access == Access.OWNER_READING)
                .forWriting(access);
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return SqliteGuard.RULES;
    }

    @Override
    public String url(Map<String, String> fields) {
        return URLS.format(fields);
    }

    @Override
    public Session open(Map<String, String> fields, Optional<String> password) {
        return SqliteSession.open(FileUrl.existingFile(fields), true);
    }
}
