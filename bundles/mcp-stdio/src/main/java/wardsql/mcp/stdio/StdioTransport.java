package wardsql.mcp.stdio;

import com.google.gson.JsonNull;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.Caller;
import wardsql.api.agent.StreamTransport;
import wardsql.api.agent.Toolbox;
import wardsql.api.rows.JsonBuffer;
import wardsql.invocation.LineReader;
import wardsql.mcp.Conversation;
import wardsql.mcp.McpServer;
import wardsql.mcp.Message;
import wardsql.mcp.Outlet;
import wardsql.mcp.RpcError;
import wardsql.mcp.Workers;

/** One message a line each way. Reading goes on while calls run, so that they can be cancelled. */
@Component
public final class StdioTransport implements StreamTransport {
    /** A script that pipes in its requests still gets the quick answers. */
    private static final Duration AFTER_END_OF_INPUT = Duration.ofSeconds(2);

    private static final Duration FOR_CANCELLED_CALLS = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(100);

    private final McpServer server;
    private final Toolbox toolbox;

    @Activate
    public StdioTransport(@Reference McpServer server, @Reference Toolbox toolbox) {
        this.server = server;
        this.toolbox = toolbox;
    }

    @Override
    public void serve(
            Caller caller,
            InputStream in,
            OutputStream out,
            CompletionStage<Void> abandoned,
            CompletionStage<Void> handover) {
        CompletableFuture<Void> gone = new CompletableFuture<>();
        var unused = abandoned.thenRun(() -> gone.complete(null));
        Lines lines = new Lines(out, gone);
        Workers workers = new Workers();
        Conversation conversation = server.open(caller, "", lines::send);
        CompletableFuture<Void> inputEnded = new Reading(
                        new Calls(new LineReader(in, McpServer.LARGEST_MESSAGE + 1), conversation, lines), workers)
                .start();
        try {
            CompletableFuture.anyOf(inputEnded, gone, handover.toCompletableFuture())
                    .join();
            long deadline = System.nanoTime() + AFTER_END_OF_INPUT.toNanos();
            boolean idle = false;
            while (!idle
                    && !gone.isDone()
                    && (handover.toCompletableFuture().isDone() || deadline - System.nanoTime() > 0)) {
                idle = conversation.awaitIdle(POLL);
            }
        } finally {
            conversation.close();
            conversation.awaitIdle(FOR_CANCELLED_CALLS);
            toolbox.forget(caller);
            workers.close();
        }
    }

    /** Takes messages until one needs work that may block. */
    private record Calls(LineReader reader, Conversation conversation, Lines lines) implements Reading.Source {
        @Override
        public Optional<Runnable> next() throws IOException {
            for (byte[] line = reader.next(); line != null; line = reader.next()) {
                Optional<Runnable> call = isBlank(line) ? Optional.empty() : accept(line);
                if (call.isPresent()) {
                    return call;
                }
            }
            return Optional.empty();
        }

        private Optional<Runnable> accept(byte[] line) {
            try {
                if (line.length > McpServer.LARGEST_MESSAGE) {
                    throw RpcError.tooLarge();
                }
                return conversation.accept(Message.parse(line, 0, line.length), lines);
            } catch (RpcError e) {
                lines.send(e.response(JsonNull.INSTANCE));
                return Optional.empty();
            }
        }

        @Override
        public boolean hasMoreNow() throws IOException {
            return reader.hasMoreNow();
        }
    }

    private static boolean isBlank(byte[] line) {
        for (byte next : line) {
            if (!Character.isWhitespace(next)) {
                return false;
            }
        }
        return true;
    }

    private record Lines(OutputStream out, CompletableFuture<Void> gone) implements Outlet {
        @Override
        public synchronized void send(JsonBuffer message) {
            try {
                message.raw('\n');
                out.write(message.array(), 0, message.size());
                out.flush();
            } catch (IOException e) {
                gone.complete(null);
            }
        }

        @Override
        public void respond(JsonBuffer response, int errorCode) {
            send(response);
        }

        @Override
        public void end() {}
    }
}
