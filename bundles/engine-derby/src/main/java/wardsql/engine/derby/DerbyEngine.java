package wardsql.engine.derby;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Access;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.WriteSession;
import wardsql.jdbc.JdbcSession;

/** Derby databases in folders of this machine. The driver is not loaded until the first is opened. */
@Component
public final class DerbyEngine implements Engine {
    private static final String FOLDER = "folder";
    private static final String BUILT_IN = "builtin";

    private final Path home;
    private @Nullable Databases databases;

    @Activate
    public DerbyEngine(@Reference DataFolder folder) {
        home = folder.path();
    }

    @Override
    public String id() {
        return "derby";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("derby:", "jdbc:derby:");
    }

    @Override
    public List<ConnectionField> fields() {
        return List.of(
                ConnectionField.optional(FOLDER, "The folder of the database", ConnectionField.Type.PATH),
                ConnectionField.optional(
                        "user",
                        "The login, which is also the default schema; APP by default",
                        ConnectionField.Type.TEXT),
                ConnectionField.choice(BUILT_IN, "A database that comes with wardsql, in place of a folder", "sample"));
    }

    @Override
    public ParsedUrl parse(String url) {
        String[] parts =
                url.replaceFirst("(?i)^(jdbc:)?derby:(directory:)?", "").split(";", -1);
        if (parts[0].matches("(?s)(//[^/]|memory:|jar:|classpath:).*")) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "Only a Derby database in a folder can be opened: derby:FOLDER.");
        }
        Map<String, String> fields = new HashMap<>(Map.of(FOLDER, parts[0]));
        for (String attribute : Arrays.asList(parts).subList(1, parts.length)) {
            String[] nameAndValue = attribute.split("=", 2);
            if (nameAndValue[0].equals("create")) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "wardsql opens a Derby database, but does not create one. Leave out create=true.");
            } else if (!attribute.isEmpty()) {
                fields.put(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : "");
            }
        }
        Optional<String> password = Optional.ofNullable(fields.remove("password"));
        return new ParsedUrl(fields, password);
    }

    @Override
    public WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        return open(fields, password).forWriting(access);
    }

    @Override
    public Set<LexicalRule> lexicalRules() {
        return DerbyGuard.RULES;
    }

    @Override
    public String url(Map<String, String> fields) {
        return "derby:" + fields.getOrDefault(FOLDER, "")
                + new TreeMap<>(fields)
                        .entrySet().stream()
                                .filter(field -> !field.getKey().equals(FOLDER))
                                .map(field -> ";" + field)
                                .collect(joining());
    }

    @Override
    public Optional<Map<String, String>> sample() {
        return Optional.of(Map.of(BUILT_IN, "sample"));
    }

    @Override
    public synchronized JdbcSession open(Map<String, String> fields, Optional<String> password) {
        if (fields.containsKey(FOLDER) == fields.containsKey(BUILT_IN)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "Name the folder of the database: derby:FOLDER.");
        }
        Properties login = new Properties();
        login.setProperty("user", fields.getOrDefault("user", "APP"));
        password.ifPresent(text -> login.setProperty("password", text));
        databases = databases == null ? new Databases() : databases;
        Path sample = home.resolve("sample");
        if (fields.containsKey(BUILT_IN)) {
            SampleShop.createIfAbsent(sample, databases);
        }
        return databases.open(fields.containsKey(FOLDER) ? Path.of(fields.get(FOLDER)) : sample, login);
    }

    @Deactivate
    synchronized void deactivate() {
        if (databases != null) {
            databases.close();
        }
    }
}
