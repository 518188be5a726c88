package wardsql.invocation;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/** An interactive terminal. Each method gives nothing at the end of input. */
public interface Terminal {
    Optional<String> readLine(String prompt);

    /** Reads a line that is typed after the prompt, and gives nothing as soon as the question is withdrawn. */
    Optional<String> ask(String prompt, BooleanSupplier withdrawn);

    /** Reads a line without showing it. */
    Optional<String> readSecret(String prompt);
}
