package wardsql.engine.duckdb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;
import wardsql.jdbc.Rows;

/** DuckDB on one snapshot, read-only and with its settings locked. It closes with its last session. Thread-safe. */
final class Instance {
    final AllowedFolders folders;
    private final Snapshot snapshot;

    private final DuckDBConnection first;
    private @Nullable Definitions definitions;
    private int users = 1;

    Instance(Path file, Map<String, String> fields, Path scratch, OwnerFiles files) throws IOException, SQLException {
        checkFile(file, files);
        folders = AllowedFolders.of(file, fields);
        snapshot = Snapshot.of(file, scratch, files);
        Properties settings = new Properties();
        settings.putAll(Map.of(
                DuckDBDriver.JDBC_STREAM_RESULTS,
                "true",
                "duckdb.read_only",
                "true",
                "memory_limit",
                fields.getOrDefault(DuckdbEngine.MEMORY, "1024") + "MB",
                "temp_directory",
                snapshot.folder().resolve("spill").toString(),
                "max_temp_directory_size",
                "10GB",
                "autoinstall_known_extensions",
                "false",
                "autoload_known_extensions",
                "false",
                "allow_persistent_secrets",
                "false"));
        try {
            first = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:" + snapshot.readable(), settings);
        } catch (SQLException e) {
            snapshot.delete();
            throw new SQLException(
                    String.valueOf(e.getMessage()).replace(snapshot.readable().toString(), file.toString()), e);
        }
        try {
            for (String setting : folders.settings()) {
                Rows.execute(first, setting);
            }
            Rows.execute(first, "SET GLOBAL TimeZone = 'UTC'");
            Rows.execute(first, "SET allowed_configs = ['jdbc_stream_results']");
            Rows.execute(first, "SET lock_configuration = true");
        } catch (SQLException e) {
            leave();
            throw e;
        }
    }

    static void checkFile(Path file, OwnerFiles files) throws IOException {
        ByteBuffer head = ByteBuffer.allocate(12);
        files.read(file, channel -> channel.read(head, 0));
        if (file.toString().contains(";")) {
            throw new IOException("the driver takes no semicolon in a path.");
        } else if (!new String(head.array(), ISO_8859_1).endsWith("DUCK")) {
            // DuckDB would take other kinds of file too, through extensions.
            throw new IOException(
                    "it is not a DuckDB database. To read Parquet or CSV, open one and add --allow-folder.");
        }
    }

    synchronized Connection connect(boolean streaming) throws SQLException {
        Connection connection = first.duplicate();
        Rows.execute(connection, "SET SESSION jdbc_stream_results = " + streaming);
        return connection;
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
