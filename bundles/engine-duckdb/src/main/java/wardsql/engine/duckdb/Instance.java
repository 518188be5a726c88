package wardsql.engine.duckdb;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;
import wardsql.jdbc.Rows;

/** DuckDB on one snapshot, read-only and with its settings locked. It closes with its last session. Thread-safe. */
final class Instance {
    final AllowedFolders folders;
    private final Snapshot snapshot;
    private final Properties settings = new Properties();
    private final Connection first;
    private @Nullable Definitions definitions;
    private int users = 1;

    Instance(Path file, Map<String, String> fields, Path scratch) throws IOException, SQLException {
        if (file.toString().contains(";")) {
            throw new IOException("the driver takes no semicolon in a path.");
        }
        folders = AllowedFolders.of(file, fields);
        snapshot = Snapshot.of(file, scratch);
        settings.putAll(Map.of(
                "duckdb.read_only", "true",
                "memory_limit", fields.getOrDefault(DuckdbEngine.MEMORY, "1024") + "MB",
                "temp_directory", snapshot.folder().resolve("spill").toString(),
                "max_temp_directory_size", "10GB",
                "autoinstall_known_extensions", "false",
                "autoload_known_extensions", "false",
                "allow_persistent_secrets", "false"));
        try {
            first = connect(false);
            for (String setting : folders.settings()) {
                Rows.execute(first, setting);
            }
            Rows.execute(first, "SET GLOBAL TimeZone = 'UTC'");
            Rows.execute(first, "SET lock_configuration = true");
        } catch (SQLException e) {
            snapshot.delete();
            throw e;
        }
    }

    /** The driver finds the running instance by its path and settings. */
    Connection connect(boolean streaming) throws SQLException {
        Properties properties = (Properties) settings.clone();
        properties.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, Boolean.toString(streaming));
        return new DuckDBDriver().connect("jdbc:duckdb:" + snapshot.readable(), properties);
    }

    /** Read once, since nothing can change a snapshot. */
    synchronized Definitions definitions() throws SQLException {
        definitions = definitions == null ? Definitions.read(first) : definitions;
        return definitions;
    }

    /** Whether a session may stay open after its call. A file that is read in place must be let go. */
    boolean mayLinger() {
        return snapshot.isCopy() && snapshot.isCurrent();
    }

    /** Counts one more user, unless the instance is closed or out of date. */
    synchronized boolean join() {
        boolean fit = users > 0 && snapshot.isCurrent();
        users += fit ? 1 : 0;
        return fit;
    }

    synchronized boolean isClosed() {
        return users == 0;
    }

    synchronized void leave() {
        if (--users == 0) {
            try {
                first.close();
            } catch (SQLException e) {
                System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot close DuckDB", e);
            }
            snapshot.delete();
        }
    }
}
