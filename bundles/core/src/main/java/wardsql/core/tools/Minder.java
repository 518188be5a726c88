package wardsql.core.tools;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Threads;
import wardsql.api.agent.Call;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.Client;
import wardsql.api.tool.ToolResult;
import wardsql.core.gate.Approvals;
import wardsql.core.gate.Trail;

/**
 * Runs a plugin's tool on a thread that can be left behind. The tool has a fixed time of its own, on top of the timeouts
 * of the connections that it uses, and the clock stands while it waits for the user.
 */
final class Minder implements Client {
    private static final Duration OWN_TIME = Duration.ofSeconds(30);
    private static final long CHECK_MILLIS = 50;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Threads.named("plugin-tool"));

    private final Client client;
    private volatile long startedAt = System.nanoTime();
    private volatile boolean asking;

    private Minder(Client client) {
        this.client = client;
    }

    static ToolResult call(OfferedTool<?> tool, JsonObject arguments, CallContext context) {
        Minder minder = new Minder(context.client());
        Cancellation stop = new Cancellation();
        CallContext minded = new CallContext(
                new Call(context.call().caller(), stop, minder), context.trail(), context.parts(), context.toolbox());
        Future<ToolResult> result = THREADS.submit(() -> tool.call(arguments, minded));
        try {
            while (true) {
                try {
                    return result.get(CHECK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    context.cancellation().check();
                    minder.checkTime(tool.name(), context.trail());
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : Failure.unexpected(e);
        } catch (InterruptedException e) {
            throw new Failure(ErrorCode.CANCELLED, "wardsql is stopping.", e);
        } finally {
            // Whatever the tool goes on to ask of the gate is refused.
            stop.cancel();
            result.cancel(true);
        }
    }

    private void checkTime(String tool, Trail trail) {
        Duration limit = trail.reached().stream()
                .map(SavedConnection::timeout)
                .reduce(trail.hasAsked() ? OWN_TIME.plus(Approvals.PATIENCE) : OWN_TIME, Duration::plus);
        if (!asking && System.nanoTime() - startedAt > limit.toNanos()) {
            throw new Failure(
                    ErrorCode.TIMEOUT,
                    "The plugin's tool " + tool + " gave no answer within " + limit.toSeconds()
                            + " s. Other tools still work.");
        }
    }

    @Override
    public int longestReply() {
        return client.longestReply();
    }

    @Override
    public void progress(double done, double total) {
        client.progress(done, total);
    }

    @Override
    public void require(String capability) {
        client.require(capability);
    }

    @Override
    public Answer ask(String key, String message, String schema) {
        asking = true;
        try {
            return client.ask(key, message, schema);
        } finally {
            startedAt = System.nanoTime();
            asking = false;
        }
    }
}
