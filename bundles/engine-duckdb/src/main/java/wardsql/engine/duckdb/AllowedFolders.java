package wardsql.engine.duckdb;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.engine.ConnectionField;

/** The folders whose files agents may read. Relative paths start from the folder of the database. */
record AllowedFolders(Path base, List<Path> folders) {
    private static final Pattern REMOTE_OR_HOME = Pattern.compile("(?s)\\w+://.*|~.*");

    static AllowedFolders of(Path database, Map<String, String> fields) {
        return new AllowedFolders(requireNonNull(database.getParent()), ConnectionField.folders(fields));
    }

    /** Takes a path or a pattern. DuckDB checks again, once it has followed links. */
    boolean allow(String path) {
        try {
            return !REMOTE_OR_HOME.matcher(path).matches()
                    && folders.stream().anyMatch(base.resolve(path).normalize()::startsWith);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /**
     * The settings that confine an instance. DuckDB first tries a relative path in the process's working folder, and
     * needs leave for that too. The start script makes that the product's own {@code lib}, where there is nothing to
     * find; a path that climbs further than out of it is not given leave.
     */
    List<String> settings() {
        Stream<Path> relative = folders.stream()
                .filter(folder -> Objects.equals(folder.getRoot(), base.getRoot()))
                .map(base::relativize)
                .filter(path -> !path.startsWith("../.."))
                .map(Path.of(".")::resolve);
        return List.of(
                "SET allowed_directories = ["
                        + Stream.concat(folders.stream(), relative)
                                .map(AllowedFolders::literal)
                                .collect(joining(", ")) + "]",
                "SET file_search_path = " + literal(base),
                "SET enable_external_access = false");
    }

    private static String literal(Path path) {
        return "'" + path.toString().replace("'", "''") + "'";
    }
}
