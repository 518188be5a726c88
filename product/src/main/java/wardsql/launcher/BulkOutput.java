package wardsql.launcher;

import java.io.IOException;
import java.io.OutputStream;

/** An output stream that is written in runs of bytes. */
abstract class BulkOutput extends OutputStream {
    @Override
    public abstract void write(byte[] bytes, int offset, int length) throws IOException;

    @Override
    public void write(int next) throws IOException {
        write(new byte[] {(byte) next}, 0, 1);
    }
}
