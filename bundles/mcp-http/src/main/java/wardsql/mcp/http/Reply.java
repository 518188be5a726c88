package wardsql.mcp.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.xnio.IoUtils;
import wardsql.api.rows.JsonBuffer;
import wardsql.mcp.Outlet;
import wardsql.mcp.RpcError;

/**
 * The response to one HTTP request: a JSON object if it comes soon and alone, and otherwise a stream of events. Events
 * are queued and written on another thread, so no caller waits for a client that does not read.
 */
final class Reply implements Outlet {
    private static final long QUIET_START = Duration.ofMillis(500).toNanos();
    private static final int MOST_QUEUED_EVENTS = 1000;
    private static final byte[] COMMENT = ":\n\n".getBytes(US_ASCII);
    private static final byte[] END = {};

    final String callerId;

    private final HttpServerExchange exchange;
    private final boolean stateless;
    private final Executor writers;
    private final Consumer<Reply> onEnd;
    private final long startedAt = System.nanoTime();
    private final Queue<byte[]> events = new ArrayDeque<>(0);
    private volatile Runnable cancel = () -> {};
    private boolean streaming;
    private boolean writing;
    private boolean ended;

    Reply(HttpServerExchange exchange, String callerId, boolean stateless, Executor writers, Consumer<Reply> onEnd) {
        this.exchange = exchange;
        this.callerId = callerId;
        this.stateless = stateless;
        this.writers = writers;
        this.onEnd = onEnd;
    }

    static void sendJson(HttpServerExchange exchange, int status, JsonBuffer json) {
        exchange.setStatusCode(status).getResponseHeaders().put(Headers.CONTENT_TYPE, "application/json");
        exchange.getResponseSender().send(ByteBuffer.wrap(json.array(), 0, json.size()));
    }

    @Override
    public synchronized void send(JsonBuffer message) {
        JsonBuffer event = new JsonBuffer(message.size() + 32)
                .raw("event: message\ndata: ")
                .raw(message.array(), 0, message.size())
                .raw("\n\n");
        queue(Arrays.copyOf(event.array(), event.size()));
    }

    @Override
    public synchronized void respond(JsonBuffer response, int errorCode) {
        if (streaming) {
            send(response);
            end();
        } else if (!ended) {
            ended = true;
            exchange.addExchangeCompleteListener((done, next) -> {
                onEnd.accept(this);
                next.proceed();
            });
            sendJson(exchange, status(errorCode), response);
        }
    }

    private int status(int errorCode) {
        return switch (errorCode) {
            case RpcError.INVALID_REQUEST, RpcError.MISSING_CAPABILITY, RpcError.UNSUPPORTED_VERSION ->
                StatusCodes.BAD_REQUEST;
            case RpcError.INVALID_PARAMS -> stateless ? StatusCodes.BAD_REQUEST : StatusCodes.OK;
            case RpcError.METHOD_NOT_FOUND -> stateless ? StatusCodes.NOT_FOUND : StatusCodes.OK;
            default -> StatusCodes.OK;
        };
    }

    @Override
    public synchronized void end() {
        if (streaming) {
            queue(END);
        } else if (!ended) {
            exchange.setStatusCode(StatusCodes.ACCEPTED).endExchange();
            onEnd.accept(this);
        }
        ended = true;
    }

    /** With no resumption, nobody can get the answer of a dropped stream, so in both eras its call is cancelled. */
    @Override
    public void onDisconnect(Runnable action) {
        cancel = action;
    }

    void cancel() {
        cancel.run();
    }

    /** Only a write shows that a client has gone. */
    synchronized void heartbeat() {
        if (events.isEmpty() && System.nanoTime() - startedAt >= QUIET_START) {
            openStream();
        }
    }

    synchronized void openStream() {
        queue(COMMENT);
    }

    private void queue(byte[] event) {
        if (ended) {
            return;
        } else if (events.size() == MOST_QUEUED_EVENTS) {
            IoUtils.safeClose(exchange.getConnection());
        } else if (!streaming) {
            streaming = true;
            exchange.getResponseHeaders()
                    .put(Headers.CONTENT_TYPE, "text/event-stream")
                    .put(Headers.CACHE_CONTROL, "no-cache")
                    .put(new HttpString("X-Accel-Buffering"), "no");
            exchange.startBlocking();
        }
        events.add(event);
        if (!writing) {
            writing = true;
            writers.execute(this::writeEvents);
        }
    }

    private synchronized byte @Nullable [] nextEvent() {
        writing = !events.isEmpty();
        return events.poll();
    }

    private void writeEvents() {
        try {
            OutputStream out = exchange.getOutputStream();
            for (byte[] event = nextEvent(); event != null; event = nextEvent()) {
                if (event.length == 0) {
                    out.close();
                    exchange.endExchange();
                    onEnd.accept(this);
                    return;
                }
                out.write(event);
                out.flush();
            }
        } catch (IOException e) {
            synchronized (this) {
                ended = true;
            }
            IoUtils.safeClose(exchange.getConnection());
            cancel();
            onEnd.accept(this);
        }
    }
}
