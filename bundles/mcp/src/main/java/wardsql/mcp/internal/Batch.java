package wardsql.mcp.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import wardsql.api.rows.JsonBuffer;
import wardsql.mcp.Conversation;
import wardsql.mcp.Message;
import wardsql.mcp.Outlet;
import wardsql.mcp.Revision;
import wardsql.mcp.RpcError;

/** An array of messages, which only the oldest revision has. Their responses go out together. */
final class Batch {
    private static final int LARGEST = 100;

    private final Outlet outlet;
    private final JsonBuffer responses = new JsonBuffer(256);
    private int open;

    private Batch(Outlet outlet, int size) {
        this.outlet = outlet;
        open = size;
    }

    static Optional<Runnable> accept(Conversation conversation, JsonArray messages, Outlet outlet) {
        if (!conversation.revision().equals(Optional.of(Revision.WITH_BATCHES))
                || messages.isEmpty()
                || messages.size() > LARGEST
                || messages.asList().stream().anyMatch(JsonElement::isJsonArray)) {
            throw new RpcError(
                    RpcError.INVALID_REQUEST,
                    "A batch has 1 to " + LARGEST + " messages, and only revision " + Revision.WITH_BATCHES
                            + " allows one.");
        }
        Batch batch = new Batch(outlet, messages.size());
        List<Runnable> work = new ArrayList<>();
        List<Runnable> cancels = new CopyOnWriteArrayList<>();
        messages.forEach(message -> conversation
                .accept(new Message(message), batch.new Part(cancels))
                .ifPresent(work::add));
        outlet.onDisconnect(() -> cancels.forEach(Runnable::run));
        return Optional.of(() -> work.forEach(Runnable::run));
    }

    private synchronized void partEnded(@Nullable JsonBuffer response) {
        if (response != null) {
            responses.raw(responses.size() == 0 ? '[' : ',').raw(response.array(), 0, response.size());
        }
        if (--open == 0 && responses.size() == 0) {
            outlet.end();
        } else if (open == 0) {
            outlet.respond(responses.raw(']'), 0);
        }
    }

    private final class Part implements Outlet {
        private final List<Runnable> cancels;

        Part(List<Runnable> cancels) {
            this.cancels = cancels;
        }

        @Override
        public void send(JsonBuffer message) {
            outlet.send(message);
        }

        @Override
        public void respond(JsonBuffer response, int errorCode) {
            partEnded(response);
        }

        @Override
        public void end() {
            partEnded(null);
        }

        @Override
        public void onDisconnect(Runnable cancel) {
            cancels.add(cancel);
        }
    }
}
