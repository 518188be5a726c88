package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** The socket between a relay and its host, as frames of a type, a length and a body. */
final class Frames implements Closeable {
    private static final int HEADER = 5;
    private static final int LARGEST_BODY = 16 * 1024 * 1024;

    private final SocketChannel socket;
    private final ByteBuffer header = ByteBuffer.allocate(HEADER);

    /** Versions that differ must still understand each other's hello, so a type's code never changes. */
    enum Type {
        /** From the relay: its version, working folder, whether it has a terminal, and then the arguments. */
        HELLO('H'),
        WELCOME('W'),
        OUT('O'),
        ERR('E'),
        /** From the host, which then gets {@code INPUT}: some bytes, or none at the end of input. */
        READ('R'),
        INPUT('I'),
        /** These five are from the host, which then gets an {@code ANSWER} or a {@code NO_ANSWER}. */
        VARIABLE('V'),
        ENVIRONMENT('M'),
        LINE('L'),
        SECRET('S'),
        QUESTION('Q'),
        /** From the host: the last {@code QUESTION} wants no answer any more. */
        WITHDRAW('K'),
        ANSWER('A'),
        NO_ANSWER('N'),
        /** From the host, which gets {@code HANDOVER} once all input that it was given has been taken. */
        LEAVING('G'),
        HANDOVER('D'),
        EXIT('X');

        final byte code;

        Type(char code) {
            this.code = (byte) code;
        }

        static Type of(byte code) throws IOException {
            for (Type type : values()) {
                if (type.code == code) {
                    return type;
                }
            }
            throw new IOException("an unknown frame");
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
    record Frame(Type type, byte[] body) {
        String text() {
            return new String(body, UTF_8);
        }
    }

    Frames(SocketChannel socket) {
        this.socket = socket;
    }

    void send(Type type, String text) throws IOException {
        send(type, ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    synchronized void send(Type type, ByteBuffer body) throws IOException {
        ByteBuffer[] frame = {
            ByteBuffer.allocate(HEADER).put(type.code).putInt(body.remaining()).flip(), body
        };
        while (frame[0].hasRemaining() || body.hasRemaining()) {
            socket.write(frame);
        }
    }

    /** Called from one thread. */
    Frame receive() throws IOException {
        Type type = Type.of(fill(header.clear()).get());
        int length = header.getInt();
        if (length < 0 || length > LARGEST_BODY) {
            throw new IOException("a frame of " + length + " bytes");
        }
        byte[] body = new byte[length];
        fill(ByteBuffer.wrap(body));
        return new Frame(type, body);
    }

    private ByteBuffer fill(ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (socket.read(buffer) < 0) {
                throw new EOFException();
            }
        }
        return buffer.flip();
    }

    boolean isOpen() {
        return socket.isOpen();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
