package wardsql.api.agent;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletionStage;
import wardsql.api.Caller;

/** Serves MCP on a pair of streams. */
public interface StreamTransport {
    /**
     * Serves until the client has gone or the host hands over, and closes neither stream. When the input ends or
     * {@code abandoned} completes, running calls are cancelled; when {@code handover} completes, they are finished.
     */
    void serve(
            Caller caller,
            InputStream in,
            OutputStream out,
            CompletionStage<Void> abandoned,
            CompletionStage<Void> handover);
}
