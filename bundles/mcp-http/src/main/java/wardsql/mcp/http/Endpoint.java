package wardsql.mcp.http;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import io.undertow.io.Receiver;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.Methods;
import io.undertow.util.SameThreadExecutor;
import io.undertow.util.StatusCodes;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.mcp.Conversation;
import wardsql.mcp.McpServer;
import wardsql.mcp.Message;
import wardsql.mcp.RpcError;
import wardsql.mcp.Workers;

/** Checks each request, finds its conversation, and keeps the replies that are open. It never blocks the I/O thread. */
final class Endpoint implements HttpHandler {
    static final String PATH = "/mcp";

    private static final long HEARTBEAT_MILLIS = 400;
    private static final Duration FOR_LAST_REPLIES = Duration.ofSeconds(3);

    private final McpServer server;
    private final Admission tokens;
    private final HttpSessions sessions;
    private final Registration revocations;
    private final Set<Reply> replies = ConcurrentHashMap.newKeySet();

    private final Workers workers = new Workers();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Threads.named("http-timer"));
    private volatile boolean draining;

    Endpoint(McpServer server, Admission tokens, LongSupplier nanoTime) {
        this.server = server;
        this.tokens = tokens;
        sessions = new HttpSessions(server, nanoTime);
        revocations = tokens.onRevoke().apply(callerId -> {
            sessions.closeOf(callerId);
            replies.stream().filter(reply -> reply.callerId.equals(callerId)).forEach(Reply::cancel);
        });
        var unused = timer.scheduleWithFixedDelay(
                () -> {
                    replies.forEach(Reply::heartbeat);
                    sessions.closeIdle();
                },
                HEARTBEAT_MILLIS,
                HEARTBEAT_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) {
        // A reply may outlive this call; this keeps Undertow from ending the exchange on return.
        exchange.dispatch(
                SameThreadExecutor.INSTANCE, () -> refusing(exchange, JsonNull.INSTANCE, () -> route(exchange)));
    }

    private void route(HttpServerExchange exchange) {
        RequestHeaders headers = new RequestHeaders(exchange.getRequestHeaders());
        Caller caller = headers.caller(tokens);
        boolean get = exchange.getRequestMethod().equals(Methods.GET);
        if (!exchange.getRequestPath().equals(PATH)) {
            throw new Refusal(StatusCodes.NOT_FOUND, "MCP is served at " + PATH + ".");
        } else if (draining) {
            throw new Refusal(StatusCodes.SERVICE_UNAVAILABLE, "wardsql is changing hosts. Try again in a moment.");
        } else if (exchange.getRequestMethod().equals(Methods.POST)) {
            Receiver receiver = exchange.getRequestReceiver();
            receiver.setMaxBufferSize(McpServer.LARGEST_MESSAGE);
            receiver.receiveFullBytes(
                    (unused, body) ->
                            exchange.dispatch(SameThreadExecutor.INSTANCE, () -> post(exchange, headers, caller, body)),
                    (unused, failure) -> refuse(
                            exchange,
                            JsonNull.INSTANCE,
                            new Refusal(StatusCodes.REQUEST_ENTITY_TOO_LARGE, RpcError.tooLarge())));
            return;
        } else if ((!get && !exchange.getRequestMethod().equals(Methods.DELETE))
                || headers.namesStatelessRevision()
                || headers.session().isEmpty()) {
            exchange.getResponseHeaders().put(Headers.ALLOW, "POST");
            throw new Refusal(StatusCodes.METHOD_NOT_ALLOWED, "Without a session, only POST is served.");
        }
        headers.checkHandshakeRevision();
        HttpSessions.HttpSession session = sessions.get(headers.session(), caller);
        if (get) {
            Reply stream = reply(exchange, caller, false);
            session.streamTo(stream);
            stream.openStream();
        } else {
            session.close();
            exchange.endExchange();
        }
    }

    private void post(HttpServerExchange exchange, RequestHeaders headers, Caller caller, byte[] body) {
        refusing(exchange, JsonNull.INSTANCE, () -> {
            Message message = Message.parse(body, 0, body.length);
            refusing(exchange, message.id(), () -> {
                boolean stateless = headers.isStateless(message);
                Conversation conversation = stateless
                        ? statelessConversation(headers, caller, message)
                        : session(exchange, headers, caller, message).conversation;
                conversation.accept(message, reply(exchange, caller, stateless)).ifPresent(workers::execute);
            });
        });
    }

    private Conversation statelessConversation(RequestHeaders headers, Caller caller, Message message) {
        if (!message.id().isJsonNull()) {
            headers.checkAgainst(message);
        }
        return server.open(caller, headers.userAgent(), unused -> {});
    }

    private HttpSessions.HttpSession session(
            HttpServerExchange exchange, RequestHeaders headers, Caller caller, Message message) {
        if (!message.method().equals("initialize")) {
            headers.checkHandshakeRevision();
            return sessions.get(headers.session(), caller);
        }
        HttpSessions.HttpSession session = sessions.open(caller, headers.userAgent());
        exchange.getResponseHeaders().put(RequestHeaders.SESSION, session.id);
        return session;
    }

    private Reply reply(HttpServerExchange exchange, Caller caller, boolean stateless) {
        Reply reply = new Reply(exchange, caller.id(), stateless, workers.lasting(), replies::remove);
        replies.add(reply);
        return reply;
    }

    private static void refusing(HttpServerExchange exchange, JsonElement id, Runnable step) {
        try {
            step.run();
        } catch (Refusal e) {
            refuse(exchange, id, e);
        } catch (RpcError e) {
            refuse(exchange, id, new Refusal(StatusCodes.BAD_REQUEST, e));
        } catch (RuntimeException e) {
            Failure failure = e instanceof Failure expected ? expected : Failure.unexpected(e);
            refuse(
                    exchange,
                    id,
                    new Refusal(
                            StatusCodes.INTERNAL_SERVER_ERROR,
                            new RpcError(RpcError.INTERNAL_ERROR, failure.getMessage())));
        }
    }

    private static void refuse(HttpServerExchange exchange, JsonElement id, Refusal refusal) {
        if (refusal.status == StatusCodes.UNAUTHORIZED) {
            exchange.getResponseHeaders().put(Headers.WWW_AUTHENTICATE, "Bearer");
        }
        Reply.sendJson(exchange, refusal.status, refusal.error.response(id));
    }

    /** Takes no further requests, and waits for the calls in flight. Their timeouts bound the wait. */
    void drain() {
        draining = true;
        pauseWhile(() -> !workers.isIdle(), Duration.ofDays(1));
    }

    void close() {
        draining = true;
        revocations.close();
        timer.shutdownNow();
        sessions.closeAll();
        replies.forEach(Reply::cancel);
        pauseWhile(() -> !replies.isEmpty() || !workers.isIdle(), FOR_LAST_REPLIES);
        workers.close();
    }

    private static void pauseWhile(BooleanSupplier busy, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (busy.getAsBoolean() && deadline - System.nanoTime() > 0) {
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }
}
