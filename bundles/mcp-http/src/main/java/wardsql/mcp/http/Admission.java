package wardsql.mcp.http;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import wardsql.api.Caller;
import wardsql.api.Registration;

/**
 * Whom a port lets in.
 *
 * @param authenticate gives the caller that a token stands for
 * @param onRevoke takes a listener for the ids of callers whose token is revoked
 */
record Admission(Function<String, Optional<Caller>> authenticate, Function<Consumer<String>, Registration> onRevoke) {
    static Admission only(Caller caller, String token) {
        byte[] expected = token.getBytes(StandardCharsets.UTF_8);
        return new Admission(
                given -> MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), expected)
                        ? Optional.of(caller)
                        : Optional.empty(),
                listener -> () -> {});
    }
}
