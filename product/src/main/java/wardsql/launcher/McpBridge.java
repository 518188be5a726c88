package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import wardsql.invocation.LineReader;

/** Stands between an MCP client and its host, so that the client needs no restart when the host changes. */
final class McpBridge implements Streams {
    /** Above the host's limit on a message, so that the host is the one to refuse a longer line. */
    private static final int LONGEST_LINE = 5 * 1024 * 1024;

    private final LineReader client;
    private final OutputStream out;
    private final McpMemory memory = new McpMemory();

    /** A line that came for a host that takes no more. Guarded by {@link #client}. */
    private byte @Nullable [] held;

    private volatile boolean inputEnded;
    private @Nullable HostLeg current;

    McpBridge(InputStream in, OutputStream out) {
        client = new LineReader(in, LONGEST_LINE);
        this.out = out;
    }

    @Override
    public Leg attach() {
        current = new HostLeg(new ArrayDeque<>(memory.replay()));
        return current;
    }

    @Override
    public boolean detach() {
        requireNonNull(current).close();
        try {
            for (String line : memory.hostGone()) {
                out.write((line + "\n").getBytes(UTF_8));
            }
            return !inputEnded;
        } catch (IOException clientGone) {
            return false;
        }
    }

    private final class HostLeg implements Leg {
        private final Queue<ByteBuffer> replay;
        private final ByteArrayOutputStream partLine = new ByteArrayOutputStream(0);
        private boolean stopped;
        private boolean closed;

        /** Whether the host has a line that it has not finished taking; it has once it asks for the next. */
        private boolean taking;

        private Runnable whenDrained = () -> {};

        private final InputStream input = new BulkInput() {
            @Override
            ByteBuffer next() throws IOException {
                ByteBuffer line = nextLine();
                return line == null
                        ? ByteBuffer.allocate(0)
                        : ByteBuffer.allocate(line.remaining() + 1)
                                .put(line)
                                .put((byte) '\n')
                                .flip();
            }

            @Override
            public int available() throws IOException {
                return client.hasMoreNow() ? 1 : 0;
            }
        };

        private final OutputStream output = new BulkOutput() {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                toClient(bytes, offset, length);
            }
        };

        HostLeg(Queue<ByteBuffer> replay) {
            this.replay = replay;
        }

        /** A read of standard input cannot be interrupted. If the host has changed by its end, the line is held. */
        private @Nullable ByteBuffer nextLine() throws IOException {
            synchronized (this) {
                taking = !stopped && !replay.isEmpty();
                if (taking) {
                    return replay.remove();
                } else if (stopped) {
                    whenDrained.run();
                    return null;
                }
            }
            synchronized (client) {
                held = held != null || inputEnded ? held : client.next();
                byte[] line = held;
                inputEnded = line == null;
                synchronized (this) {
                    if (line == null || stopped) {
                        return null;
                    }
                    held = null;
                    taking = true;
                    memory.clientSent(line);
                    return ByteBuffer.wrap(line);
                }
            }
        }

        /** The host writes whole lines, but a long one can arrive in parts; half a line must never reach the client. */
        private void toClient(byte[] bytes, int offset, int length) throws IOException {
            synchronized (partLine) {
                if (closed || length == 0) {
                    return;
                } else if (bytes[offset + length - 1] != '\n') {
                    partLine.write(bytes, offset, length);
                } else if (partLine.size() > 0) {
                    partLine.write(bytes, offset, length);
                    byte[] line = partLine.toByteArray();
                    partLine.reset();
                    toClient(line, 0, line.length);
                } else if (memory.hostSent(bytes, offset, length)) {
                    out.write(bytes, offset, length);
                }
            }
        }

        @Override
        public InputStream in() {
            return input;
        }

        @Override
        public OutputStream out() {
            return output;
        }

        @Override
        public synchronized void drain(Runnable then) {
            stopped = true;
            whenDrained = then;
            if (!taking) {
                then.run();
            }
        }

        void close() {
            drain(() -> {});
            synchronized (partLine) {
                closed = true;
            }
        }
    }
}
