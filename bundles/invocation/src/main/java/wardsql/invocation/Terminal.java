package wardsql.invocation;

import java.util.Optional;

/** An interactive terminal. Each method gives nothing at the end of input. */
public interface Terminal {
    Optional<String> readLine(String prompt);

    /** Reads a line without showing it. */
    Optional<String> readSecret(String prompt);
}
