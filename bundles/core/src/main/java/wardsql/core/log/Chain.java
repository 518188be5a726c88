package wardsql.core.log;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import wardsql.api.rows.JsonBuffer;
import wardsql.core.store.Digests;

/** Ends each line of the log with a hash of its bytes and of the hash before it. Not thread-safe. */
final class Chain {
    static final int DIGITS = 32;
    static final String START = "0".repeat(DIGITS);
    private static final String OPENING = ",\"hash\":\"";
    private static final String CLOSING = "\"}";

    /** How many bytes the hash takes at the end of a line, without the line break. */
    static final int TAIL = OPENING.length() + DIGITS + CLOSING.length();

    private final MessageDigest digest = Digests.sha256();

    /** Completes a line whose object is still open, and returns its hash. */
    String close(String previous, JsonBuffer line) {
        String hash = hash(previous, line.array(), line.size());
        line.raw(OPENING).raw(hash).raw(CLOSING).raw("\n");
        return hash;
    }

    /** Takes a line with one character for each byte. */
    boolean follows(String previous, String line) {
        return hashOf(line)
                .filter(hash ->
                        hash.equals(hash(previous, line.getBytes(StandardCharsets.ISO_8859_1), line.length() - TAIL)))
                .isPresent();
    }

    /** The hash that a line claims to have. */
    static Optional<String> hashOf(String line) {
        int start = line.length() - TAIL;
        return line.startsWith(OPENING, start) && line.endsWith(CLOSING)
                ? Optional.of(line.substring(start + OPENING.length(), start + OPENING.length() + DIGITS))
                : Optional.empty();
    }

    private String hash(String previous, byte[] line, int length) {
        digest.update(previous.getBytes(StandardCharsets.ISO_8859_1));
        digest.update(line, 0, length);
        return HexFormat.of().formatHex(digest.digest(), 0, DIGITS / 2);
    }
}
