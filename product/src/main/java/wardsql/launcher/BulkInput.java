package wardsql.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** An input stream that is read in runs of bytes. */
abstract class BulkInput extends InputStream {
    private ByteBuffer run = ByteBuffer.allocate(0);

    /** Waits for the next run, which is empty at the end of input. */
    abstract ByteBuffer next() throws IOException;

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        run = run.hasRemaining() ? run : next();
        int count = Math.min(length, run.remaining());
        run.get(into, offset, count);
        return count == 0 ? -1 : count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
}
