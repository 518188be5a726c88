package wardsql.engine.postgresql.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** The server's bytes, in a buffer from which cells are handed on without a copy. */
final class Input {
    private static final int USUAL_CAPACITY = 32 * 1024;

    private final InputStream source;
    private final byte[] usual = new byte[USUAL_CAPACITY];
    private byte[] buffer = usual;
    private int position;
    private int limit;

    Input(InputStream source) {
        this.source = source;
    }

    int buffered() {
        return limit - position;
    }

    /** The array in which {@link #take} gave an offset. */
    byte[] array() {
        return buffer;
    }

    /** Consumes bytes and returns their offset in {@link #array}, which holds until the next read. */
    int take(int length) throws IOException {
        if (limit - position < length) {
            fill(length);
        }
        position += length;
        return position - length;
    }

    int int8() throws IOException {
        int at = take(1);
        return buffer[at] & 0xff;
    }

    int int16() throws IOException {
        int at = take(2);
        return (buffer[at] & 0xff) << 8 | (buffer[at + 1] & 0xff);
    }

    int int32() throws IOException {
        int at = take(4);
        byte[] bytes = buffer;
        return bytes[at] << 24 | (bytes[at + 1] & 0xff) << 16 | (bytes[at + 2] & 0xff) << 8 | (bytes[at + 3] & 0xff);
    }

    String text(int length) throws IOException {
        int at = take(length);
        return new String(buffer, at, length, UTF_8);
    }

    String terminatedText() throws IOException {
        int length = 0;
        while (true) {
            if (length == buffered()) {
                fill(length + 1);
            }
            if (buffer[position + length] == 0) {
                String text = text(length);
                position++;
                return text;
            }
            length++;
        }
    }

    void skip(int length) throws IOException {
        int left = length;
        while (left > buffered()) {
            left -= buffered();
            position = limit;
            fill(1);
        }
        position += left;
    }

    /** A buffer that grew for one long value is let go at the next fill. */
    private void fill(int wanted) throws IOException {
        byte[] target = wanted <= USUAL_CAPACITY ? usual : new byte[wanted];
        System.arraycopy(buffer, position, target, 0, buffered());
        buffer = target;
        limit -= position;
        position = 0;
        while (limit < wanted) {
            int read = source.read(buffer, limit, buffer.length - limit);
            if (read < 0) {
                throw new EOFException("the server closed the connection");
            }
            limit += read;
        }
    }
}
