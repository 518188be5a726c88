package wardsql.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** SHA-256, and HMAC on it. */
public final class Digests {
    private static final int BLOCK = 64;

    private Digests() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String of(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)));
    }

    /** RFC 2104. {@code javax.crypto.Mac} would load every security provider during an agent's first call. */
    static String hmac(String key, String text) {
        MessageDigest digest = sha256();
        byte[] secret = key.getBytes(UTF_8);
        byte[] block = Arrays.copyOf(secret.length > BLOCK ? digest.digest(secret) : secret, BLOCK);
        digest.update(padded(block, 0x36));
        byte[] inner = digest.digest(text.getBytes(UTF_8));
        digest.update(padded(block, 0x5c));
        return HexFormat.of().formatHex(digest.digest(inner));
    }

    private static byte[] padded(byte[] block, int pad) {
        byte[] padded = new byte[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            padded[i] = (byte) (block[i] ^ pad);
        }
        return padded;
    }
}
