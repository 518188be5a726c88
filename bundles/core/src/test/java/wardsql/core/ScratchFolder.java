package wardsql.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import wardsql.core.store.HomeFolder;

/** A data folder for one try of a property. */
public record ScratchFolder(HomeFolder home) implements AutoCloseable {
    public ScratchFolder() throws IOException {
        this(new HomeFolder(Files.createTempDirectory("wardsql-test")));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(home.path())) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(home.path());
    }
}
