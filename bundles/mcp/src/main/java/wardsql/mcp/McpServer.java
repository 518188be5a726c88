package wardsql.mcp;

import java.util.function.Consumer;
import wardsql.api.Caller;
import wardsql.api.rows.JsonBuffer;

/** The service that transports hand their messages to. */
public interface McpServer {
    /** The largest message, in bytes. */
    int LARGEST_MESSAGE = 4 * 1024 * 1024;

    /**
     * Starts a stdio stream, an HTTP session, or a single stateless HTTP request.
     *
     * @param userAgent what the transport knows of the client's program, or the empty text
     * @param notifications takes the messages that belong to no request
     */
    Conversation open(Caller caller, String userAgent, Consumer<JsonBuffer> notifications);
}
