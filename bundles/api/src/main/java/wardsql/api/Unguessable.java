package wardsql.api;

import java.security.SecureRandom;
import java.util.Base64;

/** Random names for tokens, sessions and handles. */
public final class Unguessable {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Unguessable() {}

    /** Letters, digits, {@code -} and {@code _} that carry so many random bytes. */
    public static String name(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    }
}
