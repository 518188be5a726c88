package wardsql.core;

import java.io.IOException;
import java.nio.file.Files;
import wardsql.api.Folders;
import wardsql.core.store.HomeFolder;

/** A data folder for one try of a property. */
public record ScratchFolder(HomeFolder home) implements AutoCloseable {
    public ScratchFolder() throws IOException {
        this(new HomeFolder(Files.createTempDirectory("wardsql-test")));
    }

    @Override
    public void close() {
        Folders.delete(home.path());
    }
}
