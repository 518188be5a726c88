package wardsql.api;

import java.io.IOException;
import java.nio.file.Path;

/** The owner-only folder that holds all stored data. A service of the core. */
public interface DataFolder {
    /** The framework property through which the launcher names the folder. */
    String PROPERTY = "wardsql.home";

    Path path();

    /** Replaces a file of this folder in one step, readable by the owner alone. */
    void replace(String name, byte[] content) throws IOException;
}
