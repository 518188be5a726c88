package wardsql.mcp.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.undertow.util.HeaderMap;
import io.undertow.util.HeaderValues;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.StatusCodes;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.Caller;
import wardsql.mcp.Message;
import wardsql.mcp.Revision;
import wardsql.mcp.RpcError;

/** The checks on a request's headers. Each fails with a {@link Refusal}. */
record RequestHeaders(HeaderMap headers) {
    static final HttpString SESSION = new HttpString("Mcp-Session-Id");

    private static final HttpString VERSION = new HttpString("MCP-Protocol-Version");
    private static final HttpString METHOD = new HttpString("Mcp-Method");
    private static final HttpString NAME = new HttpString("Mcp-Name");
    private static final String LOOPBACK = "(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?";
    private static final Pattern HOST = Pattern.compile("(?i)" + LOOPBACK);
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://" + LOOPBACK);
    private static final Pattern ENCODED = Pattern.compile("=\\?base64\\?(.*)\\?=");
    private static final String BEARER = "Bearer ";
    private static final Map<String, String> NAME_PARAMETERS =
            Map.of("tools/call", "name", "prompts/get", "name", "resources/read", "uri");

    /** A web page can reach loopback, but cannot choose these two headers. */
    Caller caller(Admission tokens) {
        if (!HOST.matcher(get(Headers.HOST).orElse("")).matches()
                || !get(Headers.ORIGIN)
                        .map(origin -> ORIGIN.matcher(origin).matches())
                        .orElse(true)) {
            throw new Refusal(StatusCodes.FORBIDDEN, "Only a loopback Host and Origin are served.");
        }
        return get(Headers.AUTHORIZATION)
                .filter(value -> value.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(value -> tokens.authenticate()
                        .apply(value.substring(BEARER.length()).strip()))
                .orElseThrow(() -> new Refusal(
                        StatusCodes.UNAUTHORIZED,
                        "Send Authorization: Bearer with a token from: wardsql token create NAME"));
    }

    Optional<String> session() {
        return get(SESSION);
    }

    String userAgent() {
        return get(Headers.USER_AGENT).orElse("");
    }

    boolean isStateless(Message message) {
        return message.statelessRevision().isPresent()
                || message.method().equals("server/discover")
                || namesStatelessRevision();
    }

    boolean namesStatelessRevision() {
        return get(VERSION).filter(Revision.STATELESS::equals).isPresent();
    }

    void checkHandshakeRevision() {
        get(VERSION).filter(version -> !Revision.HANDSHAKE.contains(version)).ifPresent(version -> {
            throw new Refusal(StatusCodes.BAD_REQUEST, Revision.unsupported(version));
        });
    }

    /** A stateless request repeats parts of its body in headers, and the two must agree. */
    void checkAgainst(Message request) {
        String revision = request.statelessRevision()
                .orElseThrow(() -> new Refusal(
                        StatusCodes.BAD_REQUEST,
                        new RpcError(
                                RpcError.INVALID_PARAMS,
                                "_meta must have " + Message.META_PREFIX + "protocolVersion.")));
        expect(VERSION, get(VERSION), revision);
        if (!revision.equals(Revision.STATELESS)) {
            throw new Refusal(StatusCodes.BAD_REQUEST, Revision.unsupported(revision));
        }
        expect(METHOD, get(METHOD), request.method());
        Optional.ofNullable(NAME_PARAMETERS.get(request.method()))
                .flatMap(parameter -> Message.text(request.parameter(parameter)))
                .ifPresent(name -> expect(NAME, get(NAME).flatMap(RequestHeaders::decode), name));
    }

    private static void expect(HttpString header, Optional<String> value, String body) {
        if (!value.equals(Optional.of(body))) {
            throw new Refusal(
                    StatusCodes.BAD_REQUEST,
                    new RpcError(
                            RpcError.HEADER_MISMATCH,
                            "The header " + header + " is missing, or differs from the body."));
        }
    }

    private static Optional<String> decode(String value) {
        Matcher encoded = ENCODED.matcher(value);
        try {
            return Optional.of(
                    encoded.matches() ? new String(Base64.getDecoder().decode(encoded.group(1)), UTF_8) : value);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** A header that stands twice is joined, and so matches nothing. */
    private Optional<String> get(HttpString name) {
        HeaderValues values = headers.get(name);
        return values == null
                ? Optional.empty()
                : Optional.of((values.size() == 1 ? values.getFirst() : String.join(",", values)).strip());
    }
}
