package wardsql.mcp.http;

import io.undertow.util.StatusCodes;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Unguessable;
import wardsql.mcp.Conversation;
import wardsql.mcp.McpServer;
import wardsql.mcp.Outlet;

/** The sessions of the handshake revisions. Each belongs to the token that opened it. Thread-safe. */
final class HttpSessions {
    static final int MOST = 1024;
    static final Duration IDLE_LIFE = Duration.ofMinutes(30);

    private final McpServer server;
    private final LongSupplier nanoTime;
    private final Map<String, HttpSession> byId = new ConcurrentHashMap<>();

    /** A conversation, and the stream that its client holds open for notifications. */
    final class HttpSession {
        final String id = Unguessable.name(18);
        final Conversation conversation;
        private final String callerId;
        private volatile long usedAt = nanoTime.getAsLong();
        private volatile @Nullable Outlet stream;

        private HttpSession(Caller caller, String userAgent) {
            callerId = caller.id();
            conversation = server.open(
                    caller, userAgent, message -> Optional.ofNullable(stream).ifPresent(open -> open.send(message)));
        }

        synchronized void streamTo(@Nullable Outlet newStream) {
            Optional.ofNullable(stream).ifPresent(Outlet::end);
            stream = newStream;
            if (newStream != null) {
                newStream.onDisconnect(() -> dropStream(newStream));
            }
        }

        private synchronized void dropStream(Outlet dropped) {
            dropped.end();
            stream = dropped.equals(stream) ? null : stream;
            usedAt = nanoTime.getAsLong();
        }

        private boolean isIdle() {
            return stream == null && conversation.awaitIdle(Duration.ZERO);
        }

        void close() {
            byId.remove(id);
            conversation.close();
            streamTo(null);
        }
    }

    HttpSessions(McpServer server, LongSupplier nanoTime) {
        this.server = server;
        this.nanoTime = nanoTime;
    }

    /** Many clients never end their sessions, so at the limit a caller's own oldest idle one makes room. */
    HttpSession open(Caller caller, String userAgent) {
        if (byId.size() >= MOST) {
            byId.values().stream()
                    .filter(session -> session.callerId.equals(caller.id()) && session.isIdle())
                    .min(Comparator.comparingLong(session -> session.usedAt))
                    .orElseThrow(() -> new Refusal(
                            StatusCodes.SERVICE_UNAVAILABLE,
                            "All " + MOST + " sessions are in use. End one, or try later."))
                    .close();
        }
        HttpSession session = new HttpSession(caller, userAgent);
        byId.put(session.id, session);
        return session;
    }

    HttpSession get(Optional<String> id, Caller caller) {
        HttpSession session = byId.get(id.orElseThrow(
                () -> new Refusal(StatusCodes.BAD_REQUEST, "Send initialize first, and then its Mcp-Session-Id.")));
        if (session == null || !session.callerId.equals(caller.id())) {
            throw new Refusal(StatusCodes.NOT_FOUND, "This session has ended. Send initialize again.");
        }
        session.usedAt = nanoTime.getAsLong();
        return session;
    }

    void closeIdle() {
        long now = nanoTime.getAsLong();
        close(session -> now - session.usedAt >= IDLE_LIFE.toNanos() && session.isIdle());
    }

    void closeOf(String callerId) {
        close(session -> session.callerId.equals(callerId));
    }

    void closeAll() {
        close(session -> true);
    }

    private void close(Predicate<HttpSession> which) {
        byId.values().stream().filter(which).forEach(HttpSession::close);
    }
}
