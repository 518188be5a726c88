package wardsql.mcp.internal;

import com.google.gson.JsonElement;
import java.util.Locale;
import java.util.Optional;
import wardsql.mcp.Message;
import wardsql.mcp.Revision;
import wardsql.mcp.RpcError;

/** What a client has said of itself: in its handshake, or anew in each stateless request. */
record Peer(String name, String revision, JsonElement capabilities, int longestReply) {
    /** Claude Code and Codex lose replies of more than 40,000 characters. */
    private static final int AGENT_CLI_REPLY = 39_500;

    static Peer of(String revision, JsonElement capabilities, JsonElement clientInfo, String userAgent) {
        String name = Message.text(Message.member(clientInfo, "name")).orElse("mcp");
        String program = name.concat(userAgent).toLowerCase(Locale.ROOT);
        boolean agentCli = program.contains("claude") || program.contains("codex");
        return new Peer(name, revision, capabilities, agentCli ? AGENT_CLI_REPLY : Integer.MAX_VALUE);
    }

    static Peer ofStateless(Message message, String userAgent) {
        JsonElement capabilities = message.meta(Message.META_PREFIX + "clientCapabilities");
        Optional<String> revision = message.statelessRevision();
        if (revision.isPresent() && !revision.get().equals(Revision.STATELESS)) {
            throw Revision.unsupported(revision.get());
        } else if (revision.isEmpty() || !capabilities.isJsonObject()) {
            throw new RpcError(
                    RpcError.INVALID_PARAMS,
                    "_meta must have " + Message.META_PREFIX + "protocolVersion and clientCapabilities.");
        }
        return of(Revision.STATELESS, capabilities, message.meta(Message.META_PREFIX + "clientInfo"), userAgent);
    }

    boolean isStateless() {
        return revision.equals(Revision.STATELESS);
    }
}
