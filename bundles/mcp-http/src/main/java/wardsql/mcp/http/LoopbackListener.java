package wardsql.mcp.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.undertow.Undertow;
import io.undertow.UndertowOptions;
import io.undertow.server.DefaultByteBufferPool;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.xnio.OptionMap;
import org.xnio.Options;
import org.xnio.Xnio;
import org.xnio.XnioWorker;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.agent.HttpTransport;
import wardsql.mcp.McpServer;

/** Undertow on 127.0.0.1, and the discovery file that says so while it runs, if it is given a folder for that. */
final class LoopbackListener implements HttpTransport.Listener {
    private static final String DISCOVERY_FILE = "mcp.json";
    private static final String ADDRESS = "127.0.0.1";
    private static final int MOST_SOCKETS = 1024;

    private final XnioWorker worker;
    private final Undertow undertow;
    private final Endpoint handler;
    private final @Nullable DataFolder folder;
    private final Consumer<HttpTransport.Listener> onClose;
    private final URI endpoint;
    private final AtomicBoolean closed = new AtomicBoolean();

    static HttpTransport.Listener open(
            int port,
            McpServer server,
            Admission tokens,
            @Nullable DataFolder folder,
            Consumer<HttpTransport.Listener> onClose) {
        try {
            return new LoopbackListener(port, new Endpoint(server, tokens, System::nanoTime), folder, onClose);
        } catch (IOException e) {
            throw new Failure(ErrorCode.INTERNAL_ERROR, "Cannot serve HTTP: " + e.getMessage(), e);
        }
    }

    private LoopbackListener(
            int port, Endpoint handler, @Nullable DataFolder folder, Consumer<HttpTransport.Listener> onClose)
            throws IOException {
        this.handler = handler;
        this.folder = folder;
        this.onClose = onClose;
        worker = Xnio.getInstance(getClass().getClassLoader())
                .createWorker(OptionMap.create(Options.WORKER_IO_THREADS, 1, Options.THREAD_DAEMON, true));
        undertow = Undertow.builder()
                .setWorker(worker)
                .setByteBufferPool(new DefaultByteBufferPool(true, 16 * 1024, 64, 0))
                .setSocketOption(Options.CONNECTION_HIGH_WATER, MOST_SOCKETS)
                .setSocketOption(Options.CONNECTION_LOW_WATER, MOST_SOCKETS)
                .setServerOption(UndertowOptions.MAX_HEADER_SIZE, 64 * 1024)
                // Endpoint has the limit, and answers before the rest of a larger body is read and dropped.
                .setServerOption(UndertowOptions.MAX_ENTITY_SIZE, 16L * McpServer.LARGEST_MESSAGE)
                .addHttpListener(port, ADDRESS, handler)
                .build();
        try {
            undertow.start();
        } catch (RuntimeException e) {
            handler.close();
            worker.shutdown();
            throw e.getCause() instanceof BindException busy
                    ? new Failure(
                            ErrorCode.CONFLICT,
                            "Cannot listen on port " + port + " (" + busy.getMessage()
                                    + "). Stop what uses it, or choose another with --port.",
                            e)
                    : e;
        }
        int bound = ((InetSocketAddress) undertow.getListenerInfo().get(0).getAddress()).getPort();
        endpoint = URI.create("http://" + ADDRESS + ":" + bound + Endpoint.PATH);
        if (folder != null) {
            folder.replace(DISCOVERY_FILE, discovery().getBytes(UTF_8));
        }
    }

    private String discovery() {
        return "{\"version\":1,\"endpoint\":\"" + endpoint + "\",\"pid\":"
                + ProcessHandle.current().pid() + "}\n";
    }

    @Override
    public URI endpoint() {
        return endpoint;
    }

    @Override
    public void drain() {
        handler.drain();
        close();
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        handler.close();
        undertow.stop();
        worker.shutdown();
        onClose.accept(this);
        if (folder == null) {
            return;
        }
        try {
            // A second listener, on another port, may have replaced the file.
            Path file = folder.path().resolve(DISCOVERY_FILE);
            if (Files.exists(file) && Files.readString(file).equals(discovery())) {
                Files.delete(file);
            }
        } catch (IOException e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot remove " + DISCOVERY_FILE, e);
        }
    }
}
