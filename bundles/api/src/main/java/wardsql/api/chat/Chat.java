package wardsql.api.chat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import wardsql.api.Registration;

/** One conversation. Thread-safe; no method blocks but {@link #close}. */
public interface Chat extends AutoCloseable {
    List<Entry> entries();

    boolean isBusy();

    /** What the CLI has last said of its state in this turn, or empty. */
    String status();

    /** The backend of the last turn. */
    Optional<String> backend();

    /** Starts a turn, or fails if one is running. What then goes wrong becomes an entry. */
    void send(Turn turn);

    /** Sends the last turn again, after a {@link Entry.Problem}. */
    void retry();

    /** Interrupts the model, and cancels its calls. */
    void stop();

    /** Starts afresh. */
    void clear();

    /** Tells the index of an entry that is new or has changed; or -1 for any other change. The listener must not block. */
    Registration onChange(IntConsumer listener);

    /** Ends the CLI and revokes its token. What was saved stays. */
    @Override
    void close();

    /**
     * One message. A change of backend or connection starts another CLI, which is told what was said so far on that connection.
     *
     * @param text what the user wrote, or the title of a launcher
     * @param context what goes with it and is not shown, such as the tab's text. It must hold nothing that the connection's level keeps from agents
     * @param mentions the objects whose descriptions are attached
     * @param launcher whose prompt is sent; for this turn the gate then runs no statement
     * @param variables the environment that the CLI inherits
     */
    record Turn(
            String backend,
            String connection,
            String text,
            String context,
            List<String> mentions,
            Optional<Launched> launcher,
            Map<String, String> variables) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** A {@link Launcher} by its name, with the arguments of its prompt. */
    record Launched(String name, Map<String, String> arguments) {}

    /** One item of the transcript. */
    sealed interface Entry {
        record Question(String text) implements Entry {}

        /** Markdown, which grows while it streams. */
        record Answer(String backend, String text) implements Entry {}

        /** A tool's call, with its arguments as JSON. It has no result while it runs. */
        record Call(String tool, String arguments, Optional<String> result, boolean isError) implements Entry {}

        record Problem(ChatFailure.Kind kind, String message) implements Entry {}

        /** A remark of wardsql's, such as that the turn was stopped. */
        record Note(String text) implements Entry {}
    }
}
