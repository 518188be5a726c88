package wardsql.api.owner;

import java.io.IOException;

/** The operating system's store for secrets. Methods throw if it is absent, locked or does not answer in time. */
public interface Keychain {
    String read(String entry) throws IOException;

    void write(String entry, String secret) throws IOException;

    void delete(String entry) throws IOException;
}
