package wardsql.api.tool;

import java.util.Optional;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.owner.Settings;

/**
 * Something that agents can call. Calls may overlap.
 *
 * @param <A> a record of the arguments, from which the tool's JSON Schema comes. A component is a {@code String},
 *     {@code Integer}, {@code Boolean}, {@code Object} (any JSON scalar) or a {@code List} of these, and is required
 *     unless wrapped in {@code Optional}. Agents see {@code maxRows} as {@code max_rows}.
 */
public interface Tool<A extends Record> {
    /** From 1 to 128 characters of {@code A-Za-z0-9_.-}. */
    String name();

    String description();

    Class<A> arguments();

    /** The tool is offered to a caller that has this level on some connection; to every caller if {@code NONE}. */
    Level level();

    /** The tool is offered only while this setting is above its least value. */
    default Optional<Settings.Setting> enabledBy() {
        return Optional.empty();
    }

    default Hints hints() {
        return Hints.READS;
    }

    /** Does the work. A {@link Failure} becomes the error that the agent sees. */
    ToolResult call(A arguments, ToolContext context);

    /** What a client tells its user about the tool. Hints enforce nothing. */
    record Hints(boolean readOnly, boolean destructive, boolean idempotent, boolean openWorld) {
        public static final Hints READS = new Hints(true, false, true, false);
    }
}
