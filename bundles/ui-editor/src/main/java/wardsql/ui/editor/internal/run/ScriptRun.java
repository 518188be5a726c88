package wardsql.ui.editor.internal.run;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.SqlFailure;
import wardsql.api.owner.OwnerSession;
import wardsql.api.owner.SavedConnection;
import wardsql.api.rows.RowSink;
import wardsql.sql.Lexer;
import wardsql.ui.Results;
import wardsql.ui.Widgets;

/** Follows statements as they run in order until one fails, off the UI thread, and tells what each gave. */
public final class ScriptRun {
    /** Each result that is shown holds its rows in memory. */
    private static final int MOST_RESULTS = 30;

    private final List<Step> steps;
    private final Function<Step, Optional<Results.Result>> newResult;
    private final Consumer<String> messages;
    private final AtomicInteger done = new AtomicInteger();
    private volatile String lastOutcome = "";
    private volatile Optional<Results.Result> failedResult = Optional.empty();
    private volatile Optional<Results.Result> lastResult = Optional.empty();
    private @Nullable Collected running;
    private int results;

    public ScriptRun(List<Step> steps, Function<Step, Optional<Results.Result>> newResult, Consumer<String> messages) {
        this.steps = steps;
        this.newResult = newResult;
        this.messages = messages;
    }

    /** Runs them as the owner, and notes each in the session's trail. */
    void run(OwnerSession session, Cancellation cancellation, SessionTrail trail, Optional<SavedConnection> target) {
        session.confirmScript(steps.stream().map(Step::sql).toList(), cancellation);
        for (Step step : steps) {
            Optional<Failure> failure = Optional.empty();
            try {
                session.run(step.sql(), step.parameters(), next(), cancellation);
            } catch (RuntimeException | OutOfMemoryError e) {
                failure = Optional.of(e instanceof Failure expected ? expected : Failure.unexpected(e));
                throw failure.get();
            } finally {
                trail.reached(session.generation(), target);
                if (failure.filter(ScriptRun::isMisspelling).isEmpty() || mayRunCode(step)) {
                    trail.ran(step.shared());
                }
                trail.did(step.sql() + (failure.isPresent() ? " (failed)" : ""), session.inTransaction());
                end(failure);
            }
        }
    }

    /** A statement that fails so has left the session as it was, unless the fault is in code that it ran. */
    private static boolean isMisspelling(Failure failure) {
        return failure instanceof SqlFailure fault && fault.fault() != SqlFailure.Fault.OTHER;
    }

    private static boolean mayRunCode(Step step) {
        return Lexer.lexWhole(step.sql(), Set.of()).at(0).isWord("CALL", "DO", "EXECUTE", "BEGIN");
    }

    /** Starts the next statement. One that is still open has succeeded. */
    Outcomes next() {
        end(Optional.empty());
        Collected started = new Collected(current());
        running = started;
        return started;
    }

    /** Ends the statement that is open, if any. */
    void end(Optional<Failure> failure) {
        Collected ended = running;
        running = null;
        if (failure.isPresent()) {
            lastResult = Optional.empty();
        }
        if (ended != null) {
            ended.endResult(failure.isPresent());
            messages.accept("Line " + ended.step.line() + ": " + Widgets.oneLine(ended.step.sql(), 60) + "  →  "
                    + failure.map(Failure::getMessage)
                            .orElse(ended.summary + ", "
                                    + Widgets.elapsed(Duration.ofNanos(System.nanoTime() - ended.start))));
            if (failure.isEmpty()) {
                lastOutcome = ended.summary;
                done.incrementAndGet();
            }
        }
    }

    /** The statement that is running, or that failed. */
    public Step current() {
        return steps.get(Math.min(done.get(), steps.size() - 1));
    }

    /** The result that the statement which failed had begun to give. */
    public Optional<Results.Result> failedResult() {
        return failedResult;
    }

    /** Nothing after a failure, or if the last was one too many to show. */
    Optional<Results.Result> lastResult() {
        return lastResult;
    }

    /** How far it has come, or what it gave. */
    public String progress() {
        int ran = done.get();
        return steps.size() == 1
                ? lastOutcome
                : ran == steps.size()
                        ? Widgets.count(ran, "statement")
                        : String.format(Locale.ROOT, "%,d of %,d statements ran", ran, steps.size());
    }

    private final class Collected implements Outcomes {
        private final Step step;
        private final long start = System.nanoTime();
        private Optional<Results.Result> open = Optional.empty();
        private String summary = "Done";
        private long changed;

        Collected(Step step) {
            this.step = step;
        }

        @Override
        public RowSink rows() {
            endResult(false);
            open = results++ < MOST_RESULTS ? newResult.apply(step) : Optional.empty();
            lastResult = open;
            summary = "Rows not shown";
            return open.map(Results.Result::sink).orElse(RowSink.NOWHERE);
        }

        @Override
        public void changed(long rows) {
            if (rows >= 0) {
                changed += rows;
                summary = Widgets.count(changed, "row") + " changed";
            }
        }

        @Override
        public void notice(String text) {
            messages.accept("  " + text);
        }

        void endResult(boolean failed) {
            failedResult = failed ? open : Optional.empty();
            open.ifPresent(result -> {
                result.finish(failed);
                summary = Widgets.count(result.rows(), "row");
            });
            open = Optional.empty();
        }
    }
}
