package wardsql.jdbc;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ParsedUrl;

/** URLs of the form {@code scheme:FILE}, with or without {@code jdbc:}. The path is the field {@code file}. */
public record FileUrl(String scheme) {
    /** The name of the field. */
    public static final String FILE = "file";

    public List<String> prefixes() {
        return List.of(scheme + ":", "jdbc:" + scheme + ":");
    }

    /** Also takes {@code scheme:///absolute/path}, as other tools write it. */
    public ParsedUrl parse(String url) {
        String path = url.replaceFirst("(?i)^(jdbc:)?" + scheme + ":(file:)?(//(?=/))?", "");
        if (path.isEmpty() || path.startsWith(":memory:")) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "Name the file of the database: " + scheme + ":FILE.");
        }
        return new ParsedUrl(Map.of(FILE, path), Optional.empty());
    }

    public String format(Map<String, String> fields) {
        return scheme + ":" + fields.getOrDefault(FILE, "")
                + new TreeMap<>(fields)
                        .entrySet().stream()
                                .filter(field -> !field.getKey().equals(FILE))
                                .map(field -> " " + field)
                                .collect(joining());
    }

    /** The file, which must exist: a driver would create an empty database for a mistyped path. */
    public static Path existingFile(Map<String, String> fields) {
        Path file = Path.of(fields.getOrDefault(FILE, ""));
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new Failure(
                    ErrorCode.CONNECTION_FAILED, "There is no file " + file + " that can be read. Check the path.");
        }
        return file;
    }
}
