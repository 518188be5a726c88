package wardsql.api.agent;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** The way in for every agent's request. A service of the core; thread-safe. */
public interface Toolbox {
    /** The tools that the caller can use now, ordered by name. */
    List<ToolListing> list(Caller caller);

    /** Runs and logs a tool on this thread. Every failure is a result; there is none if no tool has that name. */
    Optional<ToolResult> call(Call call, String tool, JsonObject arguments);

    /**
     * Runs and logs other work with a tool's context, such as reading a resource. Fails with {@link Failure}.
     *
     * @param action what the activity log calls it
     */
    <T> T run(Call call, String action, Function<ToolContext, T> work);

    /** Why a tool that has been published is not offered, if it is not: it breaks the contract, or its name is taken. */
    Optional<String> problemWith(Tool<?> tool);

    /** Says that a caller has a conversation open, until the result is closed. */
    Registration converses(Caller caller);

    /**
     * Has the gate run no statement of this caller until the result is closed. The catalog, estimated plans and the server's
     * status stay open to it.
     */
    Registration withholdStatements(Caller caller);

    /** Cancels the caller's running calls, which withdraws their requests for approval. */
    void cancelCalls(Caller caller);

    /** Drops the cursors of a caller that has gone for good. */
    void forget(Caller caller);

    /** Tells when some caller's list of tools or connections may have changed. The listener must not block. */
    Registration onChange(Runnable listener);
}
