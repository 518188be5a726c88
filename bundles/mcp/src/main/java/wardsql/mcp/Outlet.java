package wardsql.mcp;

import wardsql.api.rows.JsonBuffer;

/** Where everything goes that belongs to one message. Called from any thread. */
public interface Outlet {
    /** Sends a notification or request ahead of the response. */
    void send(JsonBuffer message);

    /**
     * Sends the response, and ends.
     *
     * @param errorCode the JSON-RPC error that it holds, or 0
     */
    void respond(JsonBuffer response, int errorCode);

    /** Ends with no response: the message was no request, or the request was cancelled. */
    void end();

    /** Takes the action that cancels the request, to be run if its client stops listening. */
    default void onDisconnect(Runnable cancel) {}
}
