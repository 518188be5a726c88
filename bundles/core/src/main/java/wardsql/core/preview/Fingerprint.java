package wardsql.core.preview;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** The number of rows and the sum of their hashes, which is the same in any order. */
final class Fingerprint implements RowSink {
    private final MessageDigest row;
    private BigInteger sum = BigInteger.ZERO;
    private long count;

    Fingerprint() {
        try {
            row = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void columns(List<Column> columns) {}

    @Override
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        row.update(ByteBuffer.allocate(1 + Integer.BYTES)
                .put((byte) kind.name().charAt(0))
                .putInt(length)
                .array());
        row.update(utf8, offset, length);
    }

    @Override
    public void nullCell() {
        row.update((byte) 0);
    }

    @Override
    public boolean endRow() {
        sum = sum.add(new BigInteger(1, row.digest()));
        count++;
        return true;
    }

    long count() {
        return count;
    }

    boolean matches(Fingerprint other) {
        return count == other.count && sum.equals(other.sum);
    }
}
