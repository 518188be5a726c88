package wardsql.api.agent;

import java.net.URI;
import java.util.List;
import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.Registration;

/** Serves MCP over HTTP on the loopback interface, to callers that hold a token. */
public interface HttpTransport {
    int DEFAULT_PORT = 47470;

    /**
     * Starts to listen, or fails with a {@link Failure} that names the port. A port that this process serves already is
     * shared, and stays open until all its listeners are closed.
     */
    Listener listen(int port);

    /** Serves one caller on a free port, which takes only this token, is announced nowhere and is not among the endpoints. */
    Listener listenPrivately(Caller caller, String token);

    /** Where it listens now, for whomever. */
    List<URI> endpoints();

    /** Tells when the endpoints may have changed. The listener must not block. */
    Registration onChange(Runnable listener);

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
