package wardsql.ui.editor.internal.run;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.owner.OwnerSession;
import wardsql.api.rows.RowSink;
import wardsql.ui.Results;
import wardsql.ui.Widgets;

/** Runs statements in order until one fails, off the UI thread, and tells what each gave. */
public final class ScriptRun {
    /** Each result that is shown holds its rows in memory. */
    private static final int MOST_RESULTS = 30;

    private final List<Step> steps;
    private final Function<Step, Optional<Results.Result>> newResult;

    private final Consumer<String> messages;
    private final AtomicInteger done = new AtomicInteger();
    private volatile String lastOutcome = "";
    private volatile Optional<Results.Result> failedResult = Optional.empty();
    private int results;

    public ScriptRun(List<Step> steps, Function<Step, Optional<Results.Result>> newResult, Consumer<String> messages) {
        this.steps = steps;
        this.newResult = newResult;

        this.messages = messages;
    }

    public void run(OwnerSession session, Cancellation cancellation) {
        session.confirmScript(steps.stream().map(Step::sql).toList(), cancellation);
        for (Step step : steps) {
            long start = System.nanoTime();
            Collected outcomes = new Collected(step);
            String head = "Line " + step.line() + ": " + Widgets.oneLine(step.sql(), 60) + "  →  ";
            boolean failed = true;
            try {
                session.run(step.sql(), step.parameters(), outcomes, cancellation);
                failed = false;
            } catch (Failure e) {
                messages.accept(head + e.getMessage());
                throw e;
            } finally {
                outcomes.end(failed);
            }
            lastOutcome = outcomes.summary;
            messages.accept(head + lastOutcome + ", " + Widgets.elapsed(Duration.ofNanos(System.nanoTime() - start)));
            done.incrementAndGet();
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
        private Optional<Results.Result> open = Optional.empty();
        private String summary = "Done";

        Collected(Step step) {
            this.step = step;
        }

        @Override
        public RowSink rows() {
            end(false);
            open = results++ < MOST_RESULTS ? newResult.apply(step) : Optional.empty();
            summary = "Rows not shown";
            return open.map(Results.Result::sink).orElse(RowSink.NOWHERE);
        }

        @Override
        public void changed(long rows) {
            summary = Widgets.count(rows, "row") + " changed";
        }

        @Override
        public void notice(String text) {
            messages.accept("  " + text);
        }

        void end(boolean failed) {
            failedResult = failed ? open : Optional.empty();
            open.ifPresent(result -> {
                result.finish(failed);
                summary = Widgets.count(result.rows(), "row");
            });
            open = Optional.empty();
        }
    }
}
