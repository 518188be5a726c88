package wardsql.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;

/**
 * A page of SQL as the agents' editor tools work on it. It decides nothing about who may see or run what. Call it on the UI
 * thread, except where a method says otherwise. Methods that change it need its controls: see {@link Workbench#openBehind}.
 */
public interface SharedTab {
    State state();

    String text();

    /** Replaces a part of the text as one step of Undo, and marks it for a moment. The focus stays where it is. */
    void replace(int start, int end, String text);

    /** Keeps a part of the text marked until the text changes. An empty part ends the mark. */
    default void mark(int start, int end) {}

    /**
     * The statements in a part of a text; or, if that part is empty, the one that is there. Any thread; it may block.
     *
     * @param parameters a value for each placeholder
     */
    List<Statement> statements(String text, int start, int end, List<@Nullable Object> parameters);

    /** Shows something beside the results, as {@link Editor#showOutput} does. */
    void showOutput(String title, Part part);

    /** Empty while one is running, and once the connection leads elsewhere than it did. */
    Optional<LastRun> lastRun();

    Output output();

    /** Its cells, if it has any. Its text is then all of theirs, and only a cell can be run. */
    default Optional<SharedNotebook> notebook() {
        return Optional.empty();
    }

    /**
     * Clears the results for statements that are run elsewhere than on the tab's session, and shows the tab as running. Fails
     * with {@code conflict} if it is busy, or if that would discard edits.
     *
     * @param stop the tab's Cancel cancels it; from then on another run may take this one's place
     */
    Run begin(String agent, List<Statement> statements, Cancellation stop);

    /** Commits or rolls back on the tab's own session, and tells the outcome on the UI thread. */
    void endTransaction(boolean commit, String agent, Consumer<Optional<Failure>> done);

    /**
     * A tab at one moment.
     *
     * @param connection empty if none is chosen
     * @param revision changes with the text and with the connection
     * @param line that of the caret, from 1
     */
    record State(
            String title,
            String connection,
            int revision,
            int line,
            int selectionStart,
            int selectionEnd,
            Session session) {}

    /**
     * The tab's own session at one moment.
     *
     * @param jobs a number that changes whenever something is started on it
     * @param holds what the open transaction has run, for the owner's eyes
     * @param moved whether the connection now leads elsewhere than the session
     */
    record Session(Commit commit, long jobs, List<String> holds, boolean moved) {}

    /** How a session commits. */
    enum Commit {
        AUTO,
        /** The next statement opens a transaction. */
        MANUAL,
        OPEN,
        FAILED
    }

    /**
     * A statement as it goes to the database.
     *
     * @param start where it stands in the text that it was taken from
     * @param line that of its start, from 1
     */
    record Statement(String sql, List<@Nullable Object> parameters, int start, int end, int line) {}

    /**
     * What the latest run gave.
     *
     * @param byAgent whether it came through {@link #begin}
     * @param history of the owner's run: all that its session has run, on which its rows and its failure may depend. Empty if
     *     that is not known.
     * @param statement the last one that was started
     * @param result the last one, unless the run failed
     */
    record LastRun(
            boolean byAgent,
            Optional<List<Statement>> history,
            Statement statement,
            Optional<Results.Result> result,
            Optional<Failure> failure) {}

    /** What is on show beside the text. */
    enum Output {
        NOTHING,
        /** The rows and messages of a run. */
        RUN,
        /** A failure, a plan or anything else. */
        OTHER
    }

    /** Statements that are being run for an agent. Call it on one thread other than the UI's. */
    interface Run {
        /** The statement before has succeeded, and the next one starts. */
        Outcomes next();

        /** Must be called once. Returns the last result, unless the run has failed. */
        Optional<Results.Result> end(Optional<Failure> failure);
    }
}
