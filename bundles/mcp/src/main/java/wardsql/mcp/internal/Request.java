package wardsql.mcp.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.agent.Call;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Client;
import wardsql.mcp.Message;
import wardsql.mcp.Outlet;
import wardsql.mcp.RpcError;

/** One request that is being answered, and the client as a tool sees it. */
final class Request implements Client {
    private static final long PROGRESS_INTERVAL = Duration.ofMillis(40).toNanos();

    final Message message;
    final Peer peer;
    final Outlet outlet;
    final Call call;

    private final Dialogue dialogue;
    private @Nullable InputRounds rounds;
    private double progress = Double.NEGATIVE_INFINITY;
    private long progressAt = System.nanoTime() - PROGRESS_INTERVAL;
    private volatile boolean ended;

    Request(Dialogue dialogue, Caller caller, Message message, Peer peer, Outlet outlet) {
        this.dialogue = dialogue;
        this.message = message;
        this.peer = peer;
        this.outlet = outlet;
        call = new Call(caller.name().isEmpty() ? caller.named(peer.name()) : caller, new Cancellation(), this);
    }

    String text(String parameter) {
        return Message.text(message.parameter(parameter)).orElseThrow(() -> invalid(parameter + " must be a string."));
    }

    JsonObject object(String parameter) {
        JsonElement value = message.parameter(parameter);
        if (!value.isJsonNull() && !value.isJsonObject()) {
            throw invalid(parameter + " must be an object.");
        }
        return value instanceof JsonObject object ? object : new JsonObject();
    }

    static RpcError invalid(String problem) {
        return new RpcError(RpcError.INVALID_PARAMS, problem);
    }

    /** Starts the response, up to the opening brace of its result. */
    JsonBuffer openResult(int capacity) {
        return new JsonBuffer(capacity)
                .raw("{\"jsonrpc\":\"2.0\",\"id\":")
                .raw(message.id().toString())
                .raw(",\"result\":");
    }

    void markEnded() {
        ended = true;
    }

    @Override
    public int longestReply() {
        return peer.longestReply();
    }

    @Override
    public synchronized void progress(double done, double total) {
        JsonElement token = message.meta("progressToken");
        long now = System.nanoTime();
        boolean due = done >= total || now - progressAt >= PROGRESS_INTERVAL;
        if (token.isJsonPrimitive()
                && done > progress
                && due
                && !ended
                && !call.cancellation().isCancelled()) {
            progress = done;
            progressAt = now;
            outlet.send(Json.notification(
                    "notifications/progress", Json.object("progressToken", token, "progress", done, "total", total)));
        }
    }

    @Override
    public void require(String capability) {
        if (Message.member(peer.capabilities(), capability).isJsonObject()) {
            return;
        } else if (peer.isStateless()) {
            throw new RpcError(
                    RpcError.MISSING_CAPABILITY,
                    "The client has not declared " + capability + ".",
                    Json.object("requiredCapabilities", Json.object(capability, new JsonObject())));
        }
        Client.super.require(capability);
    }

    @Override
    public Answer ask(String key, String question, String schema) {
        JsonObject params = Json.object("message", question, "requestedSchema", JsonParser.parseString(schema));
        JsonElement answer;
        if (peer.isStateless()) {
            rounds = rounds == null ? new InputRounds(this) : rounds;
            answer = rounds.answer(key, params);
        } else {
            require("elicitation");
            answer = dialogue.questions.ask(this, params);
        }
        JsonElement content = Message.member(answer, "content");
        return new Answer(
                Message.text(Message.member(answer, "action")).orElse("cancel"),
                content.isJsonObject() ? content.toString() : "{}");
    }
}
