package wardsql.engine.duckdb;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import wardsql.api.Folders;

/**
 * A database file as it was at one moment. While any process reads a DuckDB file no other can write it, and the other
 * way round, so agents read a private copy. Only a file that is too large for that is read in place.
 *
 * @param folder the private folder, which also takes what a query spills
 * @param readable the copy, or else the file
 */
record Snapshot(Path file, List<Object> stamp, Path folder, Path readable) {
    private static final long LARGEST_COPY = 1024L * 1024 * 1024;
    private static final int ATTEMPTS = 5;
    /** The log of a checkpoint that is under way has a file of its own. */
    private static final List<String> PARTS = List.of("", ".wal", ".wal.checkpoint");

    /** A copy made while nothing changed is what a crash would have left, which DuckDB can always read. */
    static Snapshot of(Path file, Path scratch, OwnerFiles files) throws IOException {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "duckdb");
            Snapshot snapshot = new Snapshot(
                    file,
                    stamp(file),
                    folder,
                    Files.size(file) > LARGEST_COPY ? file : folder.resolve(file.getFileName()));
            if (!snapshot.isCopy() || snapshot.copy(files)) {
                return snapshot;
            }
            snapshot.delete();
        }
        throw new IOException("it keeps changing. Try again when its writer pauses.");
    }

    private boolean copy(OwnerFiles files) throws IOException {
        try (OutputStream out = Files.newOutputStream(readable)) {
            files.read(
                    file,
                    channel -> Channels.newInputStream(channel.position(0)).transferTo(out));
        }
        for (String part : PARTS.subList(1, PARTS.size())) {
            try {
                Files.copy(Path.of(file + part), Path.of(readable + part));
            } catch (NoSuchFileException e) {
                // Most files have no log.
            }
        }
        return isCurrent();
    }

    boolean isCopy() {
        return !readable.equals(file);
    }

    boolean isCurrent() {
        return stamp.equals(stamp(file));
    }

    private static List<Object> stamp(Path file) {
        return PARTS.stream()
                .<Object>map(part -> {
                    try {
                        BasicFileAttributes attributes =
                                Files.readAttributes(Path.of(file + part), BasicFileAttributes.class);
                        return Arrays.asList(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
                    } catch (IOException e) {
                        return "absent";
                    }
                })
                .toList();
    }

    void delete() {
        Folders.delete(folder);
    }
}
