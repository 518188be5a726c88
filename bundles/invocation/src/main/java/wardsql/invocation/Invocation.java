package wardsql.invocation;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** One run of {@code wardsql}, in this process or carried here by a relay. */
public interface Invocation {
    List<String> arguments();

    /** The folder that relative paths in the arguments start from. */
    Path workingFolder();

    InputStream in();

    OutputStream out();

    OutputStream err();

    /** A variable of the invoking process's environment. */
    Optional<String> variable(String name);

    /** All of that environment, without what the start script has set for itself. */
    Map<String, String> environment();

    /** The invoking process's terminal, if a person is at one. */
    Optional<Terminal> terminal();

    /** Completes when the invoking process has gone or is told to end: stop its work and return. */
    CompletionStage<Void> abandoned();

    /**
     * Completes when the host is about to exit. A command that runs until it is stopped finishes the calls in flight
     * and returns, to be started again on the next host. Other commands run to their end.
     */
    CompletionStage<Void> handover();
}
