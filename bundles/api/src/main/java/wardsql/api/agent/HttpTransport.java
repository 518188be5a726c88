package wardsql.api.agent;

import java.net.URI;
import wardsql.api.Failure;

/** Serves MCP over HTTP on the loopback interface, to callers that hold a token. */
public interface HttpTransport {
    int DEFAULT_PORT = 47470;

    /** Starts to listen, or fails with a {@link Failure} that names the port. */
    Listener listen(int port);

    /** A port that is being served. */
    interface Listener extends AutoCloseable {
        URI endpoint();

        /** Takes no further calls, waits for those in flight, then closes. */
        void drain();

        /** Cancels the calls in flight and closes. */
        @Override
        void close();
    }
}
