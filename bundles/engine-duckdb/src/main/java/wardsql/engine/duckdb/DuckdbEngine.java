package wardsql.engine.duckdb;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;
import wardsql.jdbc.FileUrl;

/** DuckDB databases in files of this machine. */
@Component
public final class DuckdbEngine implements Engine {
    static final String MEMORY = "memory_mb";
    private static final FileUrl URLS = new FileUrl("duckdb");

    private final Path scratch;
    private final OwnerFiles ownerFiles = new OwnerFiles();
    private final Map<Map<String, String>, Instance> instances = new HashMap<>();

    /** The cache is emptied at each start, so a crash leaves no copy behind for long. */
    @Activate
    public DuckdbEngine(@Reference DataFolder folder) {
        scratch = folder.path().resolve("cache");
    }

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
        return List.of(
                ConnectionField.required(FileUrl.FILE, "The file of the database", ConnectionField.Type.PATH),
                ConnectionField.optional(
                        ConnectionField.ALLOWED_FOLDERS,
                        "The folders whose files agents may read",
                        ConnectionField.Type.FOLDERS),
                ConnectionField.optional(
                        MEMORY,
                        "The memory that all agents' queries share, in MB; 1024 by default",
                        ConnectionField.Type.NUMBER));
    }

    @Override
    public ParsedUrl parse(String url) {
        return URLS.parse(url);
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        Path file = FileUrl.existingFile(fields);
        try {
            return DuckdbWritable.open(file, ownerFiles, access);
        } catch (IOException | SQLException e) {
            throw cannotOpen(file, e);
        }
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return DuckdbGuard.RULES;
    }

    @Override
    public String url(Map<String, String> fields) {
        return URLS.format(fields);
    }

    /** Sessions share an instance, and so its limit on memory, for as long as the file does not change. */
    @Override
    public synchronized Session open(Map<String, String> fields, Optional<String> password) {
        Path file = FileUrl.existingFile(fields);
        try {
            Instance instance = instances.get(fields);
            if (instance == null || !instance.join()) {
                instances.values().removeIf(Instance::isClosed);
                instance = new Instance(file, fields, scratch, ownerFiles);
                instances.put(Map.copyOf(fields), instance);
            }
            return DuckdbSession.on(instance);
        } catch (IOException | SQLException e) {
            throw cannotOpen(file, e);
        }
    }

    private static Failure cannotOpen(Path file, Exception e) {
        return new Failure(ErrorCode.CONNECTION_FAILED, "Cannot open " + file + ": " + e.getMessage(), e);
    }
}
