package wardsql.core.tools;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.agent.CallSuspended;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.Activity;
import wardsql.api.owner.Settings;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.core.connections.ConnectionStore;
import wardsql.core.gate.Gate;
import wardsql.core.gate.Presence;
import wardsql.core.gate.Trail;
import wardsql.core.gate.Transactions;
import wardsql.core.log.ActivityLog;
import wardsql.core.owner.SealKeeper;
import wardsql.core.results.Cursors;

/** Runs tools for callers, gives each only the gate, and logs every call whatever its outcome. */
public final class GatedToolbox implements Toolbox {
    private static final int LONGEST_MESSAGE = 2000;

    private final Parts parts;
    private final List<OfferedTool<?>> tools = new CopyOnWriteArrayList<>();
    /** The running calls, each with the id of its caller. */
    private final Map<Cancellation, String> running = new ConcurrentHashMap<>();

    private final Listeners<Toolbox> changes = new Listeners<>();

    /** What a call's context is made of. */
    public record Parts(
            Gate gate,
            ConnectionStore connections,
            Cursors cursors,
            Settings settings,
            ActivityLog log,
            Presence presence,
            Transactions transactions,
            SealKeeper seal) {}

    public GatedToolbox(Parts parts) {
        this.parts = parts;
    }

    /** Of several tools with one name, the first to come is offered. */
    public void add(Tool<?> tool, boolean builtIn) {
        tools.add(OfferedTool.of(tool, builtIn));
        changed();
    }

    public void remove(Tool<?> tool) {
        tools.removeIf(offered -> offered.tool().equals(tool));
        changed();
    }

    @Override
    public Optional<String> problemWith(Tool<?> tool) {
        try {
            OfferedTool<?> first = find(OfferedTool.of(tool, false).name());
            return first == null || first.tool().equals(tool)
                    ? Optional.empty()
                    : Optional.of("there is a tool named " + first.name() + " already");
        } catch (RuntimeException e) {
            return Optional.of("its tool " + tool.getClass().getName() + " is not valid: " + e.getMessage());
        }
    }

    public void changed() {
        changes.tell(this);
    }

    @Override
    public List<ToolListing> list(Caller caller) {
        if (!parts.gate().hasPolicy()) {
            return List.of();
        }
        Map<String, OfferedTool<?>> byName = new TreeMap<>();
        tools.forEach(tool -> byName.putIfAbsent(tool.name(), tool));
        List<SharedConnection> shared = sharedIfReadable(parts.presence().current(caller));
        return byName.values().stream()
                .filter(tool -> tool.isUsableWith(shared) && isEnabledIfReadable(tool))
                .map(OfferedTool::listing)
                .toList();
    }

    private boolean isEnabledIfReadable(OfferedTool<?> tool) {
        try {
            return tool.isEnabled(parts.settings());
        } catch (Failure e) {
            return false;
        }
    }

    /** A broken file grants nothing. The tools that need no connection stay, and report it when they are called. */
    private List<SharedConnection> sharedIfReadable(Caller caller) {
        try {
            return parts.gate().listed(caller);
        } catch (Failure e) {
            return List.of();
        }
    }

    @Override
    public Optional<ToolResult> call(Call call, String name, JsonObject arguments) {
        Trail trail = new Trail(parts.log()::record, call.caller(), name);
        trail.about(text(arguments, "connection"), text(arguments, "sql"));
        OfferedTool<?> tool = find(name);
        try {
            if (tool == null) {
                trail.end(ErrorCode.INVALID_ARGUMENT.toString());
                return Optional.empty();
            }
            return Optional.of(run(call, trail, context -> {
                if (!tool.isEnabled(parts.settings())) {
                    throw new Failure(
                            ErrorCode.NOT_ALLOWED,
                            name
                                    + " is turned off. The owner can turn it on in the window's settings, or with: wardsql setting set "
                                    + tool.enabledBy().orElseThrow());
                } else if (!tool.isUsableWith(context.connections())) {
                    throw new Failure(
                            ErrorCode.NOT_ALLOWED,
                            name + " needs a connection at level " + tool.level()
                                    + ", and none is shared with you at that level. The owner can run: wardsql connection set NAME --agents "
                                    + tool.level());
                }
                return tool.builtIn() ? tool.call(arguments, context) : Minder.call(tool, arguments, context);
            }));
        } catch (Failure e) {
            return Optional.of(ToolResult.failure(e));
        }
    }

    private @Nullable OfferedTool<?> find(String name) {
        for (OfferedTool<?> tool : tools) {
            if (tool.name().equals(name)) {
                return tool;
            }
        }
        return null;
    }

    @Override
    public <T> T run(Call call, String action, Function<ToolContext, T> work) {
        return run(call, new Trail(parts.log()::record, call.caller(), action), work);
    }

    private <T> T run(Call call, Trail trail, Function<? super CallContext, T> work) {
        String outcome = ErrorCode.INTERNAL_ERROR.toString();
        running.put(call.cancellation(), call.caller().id());
        try {
            parts.presence().saw(call.caller());
            parts.gate().policy();
            parts.seal().require();
            call.cancellation().check();
            T result = requireNonNull(work.apply(new CallContext(
                    new Call(parts.presence().current(call.caller()), call.cancellation(), call.client()),
                    trail,
                    parts,
                    this)));
            outcome = result instanceof ToolResult reply && reply.isError() ? "error" : Activity.OK;
            return result;
        } catch (CallSuspended e) {
            outcome = "input_required";
            throw e;
        } catch (Failure e) {
            outcome = e.code().toString();
            throw parts.seal().explained(shortened(e));
        } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError e) {
            throw Failure.unexpected(e);
        } finally {
            running.remove(call.cancellation());
            trail.end(outcome);
        }
    }

    /** A database's message can quote a whole value, or a whole statement. */
    private static Failure shortened(Failure failure) {
        String message = failure.getMessage();
        int half = LONGEST_MESSAGE / 2;
        return message.length() <= LONGEST_MESSAGE
                ? failure
                : new Failure(
                        failure.code(),
                        message.substring(0, half) + " … " + message.substring(message.length() - half));
    }

    private static Optional<String> text(JsonObject arguments, String name) {
        return arguments.get(name) instanceof JsonPrimitive value ? Optional.of(value.getAsString()) : Optional.empty();
    }

    @Override
    public Registration withholdStatements(Caller caller) {
        return parts.gate().withholdStatements(caller);
    }

    @Override
    public void cancelCalls(Caller caller) {
        running.forEach((call, callerId) -> {
            if (callerId.equals(caller.id())) {
                call.cancel();
            }
        });
    }

    @Override
    public void forget(Caller caller) {
        parts.cursors().forget(caller.id());
        parts.presence().forget(caller.id());
        parts.transactions().forget(caller.id());
    }

    @Override
    public Registration converses(Caller caller) {
        return parts.presence().converses(caller);
    }

    @Override
    public Registration onChange(Runnable listener) {
        return changes.add(toolbox -> listener.run());
    }
}
