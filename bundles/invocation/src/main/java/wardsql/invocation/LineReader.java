package wardsql.invocation;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of bytes with a bound on their length. Used from one thread at a time. */
public final class LineReader {
    private final InputStream in;
    private final int longest;
    private final byte[] buffer = new byte[16 * 1024];
    private int position;
    private int limit;

    /** @param longest how much of a line is kept; the rest is read and dropped */
    public LineReader(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** Whether further input has arrived already. */
    public boolean hasMoreNow() throws IOException {
        return position < limit || in.available() > 0;
    }

    /** The next line without its line feed, or null at the end of input. */
    public byte @Nullable [] next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream(0);
        while (true) {
            if (position == limit) {
                position = 0;
                limit = Math.max(0, in.read(buffer));
                if (limit == 0) {
                    return line.size() == 0 ? null : line.toByteArray();
                }
            }
            int end = position;
            while (end < limit && buffer[end] != '\n') {
                end++;
            }
            line.write(buffer, position, Math.min(end - position, longest - line.size()));
            position = Math.min(end + 1, limit);
            if (end < limit) {
                return line.toByteArray();
            }
        }
    }
}
