package wardsql.launcher;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What must outlive a host: the requests that set the conversation up, and the ids of those still unanswered. */
final class McpMemory {
    private static final Set<String> SET_UP =
            Set.of("\"initialize\"", "\"resources/subscribe\"", "\"resources/unsubscribe\"");
    private static final String LISTEN = "\"subscriptions/listen\"";
    private static final byte[] RESPONSE_START = "{\"jsonrpc\":\"2.0\",\"id\":".getBytes(US_ASCII);
    private static final int MOST_REMEMBERED = 4096;
    private static final String LOST =
            "{\\\"code\\\":\\\"connection_failed\\\",\\\"message\\\":\\\"The wardsql process that had this call ended, and another has taken over. Make a read again. Whether a write took effect is unknown: check before you repeat it.\\\"}";

    /** Each by its id. */
    private final Map<String, Sent> setUp = new LinkedHashMap<>();

    private final Map<String, Sent> open = new LinkedHashMap<>();
    private final Set<String> replayed = new HashSet<>();

    private record Sent(Envelope envelope, ByteBuffer line) {}

    synchronized void clientSent(byte[] line) {
        Envelope envelope = Envelope.of(line, 0, line.length);
        if (envelope.method().equals("\"notifications/cancelled\"")) {
            String id = Envelope.member(line, 0, line.length, 2, "requestId");
            open.remove(id);
            setUp.computeIfPresent(
                    id, (unused, sent) -> sent.envelope().method().equals(LISTEN) ? null : sent);
        } else if (!envelope.id().isEmpty()
                && !envelope.method().isEmpty()
                && open.size() + setUp.size() < MOST_REMEMBERED) {
            Sent sent = new Sent(envelope, ByteBuffer.wrap(line));
            open.put(envelope.id(), sent);
            if (SET_UP.contains(envelope.method()) || envelope.method().equals(LISTEN)) {
                setUp.put(envelope.id(), sent);
            }
        }
    }

    /** Returns whether the client is to get this line; it does not get a second answer to what was replayed. */
    synchronized boolean hostSent(byte[] line, int offset, int length) {
        int end = offset + Math.min(length, RESPONSE_START.length);
        if (!Arrays.equals(line, offset, end, RESPONSE_START, 0, RESPONSE_START.length)) {
            return true;
        }
        String id = Envelope.member(line, offset, offset + length, 1, "id");
        if (replayed.remove(id)) {
            return false;
        }
        open.remove(id);
        return true;
    }

    /** The lines that bring a new host to where the last one was. */
    synchronized List<ByteBuffer> replay() {
        replayed.clear();
        setUp.keySet().stream().filter(id -> !open.containsKey(id)).forEach(replayed::add);
        return setUp.values().stream().map(sent -> sent.line().duplicate()).toList();
    }

    /** What the client is told when its host has gone: its calls have failed, and the tools may have changed. */
    synchronized List<String> hostGone() {
        List<String> lines = new ArrayList<>();
        for (Iterator<Sent> requests = open.values().iterator(); requests.hasNext(); ) {
            Sent request = requests.next();
            if (!setUp.containsKey(request.envelope().id())) {
                requests.remove();
                lines.add("{\"jsonrpc\":\"2.0\",\"id\":" + request.envelope().id() + "," + failure(request) + "}");
            }
        }
        String changed = "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/tools/list_changed\"";
        for (Sent sent : setUp.values()) {
            String id = sent.envelope().id();
            if (sent.envelope().method().equals("\"initialize\"") && !open.containsKey(id)) {
                lines.add(changed + "}");
            } else if (sent.envelope().method().equals(LISTEN) && mentions(sent, "\"toolsListChanged\"")) {
                lines.add(changed + ",\"params\":{\"_meta\":{\"io.modelcontextprotocol/subscriptionId\":" + id + "}}}");
            }
        }
        return lines;
    }

    private static String failure(Sent request) {
        if (!request.envelope().method().equals("\"tools/call\"")) {
            return "\"error\":{\"code\":-32603,\"message\":\"" + LOST + "\"}";
        }
        return "\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"" + LOST + "\"}],\"isError\":true"
                + (mentions(request, "/protocolVersion\"") ? ",\"resultType\":\"complete\"}" : "}");
    }

    private static boolean mentions(Sent request, String text) {
        return UTF_8.decode(request.line().duplicate()).toString().contains(text);
    }
}
