package wardsql.ui.editor.internal.run;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.SqlFailure;
import wardsql.api.owner.SavedConnection;
import wardsql.sql.NameAdvice;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.pane.Dialect;
import wardsql.ui.editor.internal.pane.SqlPane;
import wardsql.ui.editor.internal.text.Mark;
import wardsql.ui.editor.internal.text.Span;

/** Takes statements from a tab's text, runs them on its session, and shows what came of it. */
public final class Runner {
    private final Workbench workbench;
    private final SqlPane pane;
    private final OutputPane output;
    private final TabSession session;
    private final Dialect dialect;
    private final Supplier<String> connection;
    private final Supplier<Optional<Results>> results;
    private final Consumer<String> status;
    private final ParameterDialog parameters = new ParameterDialog();
    private final AtomicInteger runs = new AtomicInteger();
    private Runnable started = () -> {};
    private Optional<ScriptRun> current = Optional.empty();
    private Optional<SharedTab.LastRun> last = Optional.empty();
    private Optional<SavedConnection> lastTarget = Optional.empty();

    public Runner(
            Workbench workbench,
            SqlPane pane,
            OutputPane output,
            TabSession session,
            Dialect dialect,
            Supplier<String> connection,
            Supplier<Optional<Results>> results,
            Consumer<String> status) {
        this.workbench = workbench;
        this.pane = pane;
        this.output = output;
        this.session = session;
        this.dialect = dialect;
        this.connection = connection;
        this.results = results;
        this.status = status;
    }

    public String progress() {
        return current.map(ScriptRun::progress).orElse("");
    }

    public boolean isRunning() {
        return current.isPresent();
    }

    /** Tells of each run as it starts, whoever it is for. */
    public void onStart(Runnable listener) {
        started = listener;
    }

    /** Runs all of the text, if that is still wanted once it is ready, and tells whether nothing failed or was declined. */
    public void runWhole(BooleanSupplier wanted, Consumer<Boolean> done) {
        prepare(
                new Span(0, pane.text().length()),
                Optional.empty(),
                (batch, steps) -> {
                    if (wanted.getAsBoolean()) {
                        run(batch, steps, done);
                    }
                },
                () -> done.accept(true),
                () -> done.accept(false));
    }

    /** The selection, or else the statement at the caret. */
    public void runSelected() {
        prepare(pane.chosen(), Optional.empty(), this::run);
    }

    public void runAll(Optional<List<@Nullable Object>> values) {
        prepare(new Span(0, pane.text().length()), values, this::run);
    }

    public void withStatement(BiConsumer<String, List<@Nullable Object>> use) {
        prepare(pane.chosen(), Optional.empty(), (batch, steps) -> {
            if (steps.size() > 1) {
                output.notice().warning("Select one statement, not " + steps.size() + ".");
            } else {
                use.accept(steps.get(0).sql(), steps.get(0).parameters());
            }
        });
    }

    /** Takes a test of whether the tab's connection still leads where it did. */
    public Optional<SharedTab.LastRun> lastRun(Predicate<Optional<SavedConnection>> stillLeadsTo) {
        return last.filter(run -> stillLeadsTo.test(lastTarget));
    }

    /** Leaves no trace of earlier runs. */
    public void reset() {
        clear();
        status.accept("");
    }

    /** Drops the results, and what is known of their run. */
    private void clear() {
        runs.incrementAndGet();
        last = Optional.empty();
        current = Optional.empty();
        output.clear();
    }

    /** Takes the words that follow the verb in the message. */
    public void endTransaction(boolean commit, String by, Consumer<Optional<Failure>> done) {
        session.start(
                connection.get(),
                commit ? "Committing" : "Rolling back",
                (open, cancellation) -> {
                    if (commit) {
                        open.commit();
                    } else {
                        open.rollBack();
                    }
                },
                failure -> {
                    session.trail().did("(an attempt to end it)", session.inTransaction());
                    done.accept(failure);
                    String outcome = (commit ? "Committed" : "Rolled back") + by;
                    failure.ifPresentOrElse(output.notice()::failure, () -> {
                        output.notice().clear();
                        output.say(outcome + ".");
                        status.accept(outcome);
                    });
                });
    }

    private void prepare(Span part, Optional<List<@Nullable Object>> given, BiConsumer<Batch, List<Step>> use) {
        prepare(part, given, use, () -> output.notice().info("There is no statement at the caret."), () -> {});
    }

    private void prepare(
            Span part,
            Optional<List<@Nullable Object>> given,
            BiConsumer<Batch, List<Step>> use,
            Runnable empty,
            Runnable abandoned) {
        Consumer<Failure> failed = failure -> {
            output.notice().failure(failure);
            abandoned.run();
        };
        String text = pane.text();
        String target = connection.get();
        Control alive = output.control();
        workbench.background(
                alive,
                () -> Batch.of(text, part, dialect.rules()),
                batch -> {
                    if (batch.spans().isEmpty()) {
                        empty.run();
                        return;
                    }
                    given.filter(values -> values.size() == batch.parameters().size())
                            .or(() -> parameters.ask(workbench, batch.parameters()))
                            .ifPresentOrElse(
                                    values -> workbench.background(
                                            alive,
                                            () -> batch.steps(values),
                                            steps -> {
                                                if (target.equals(connection.get())) {
                                                    use.accept(batch, steps);
                                                } else {
                                                    abandoned.run();
                                                }
                                            },
                                            failed),
                                    abandoned);
                },
                failed);
    }

    private void run(Batch batch, List<Step> steps) {
        run(batch, steps, succeeded -> {});
    }

    private void run(Batch batch, List<Step> steps, Consumer<Boolean> done) {
        if (!session.isIdle() || !output.mayClear()) {
            done.accept(false);
            return;
        }
        if (!steps.stream().allMatch(Step::isPlainQuery)) {
            session.noteChange();
        }
        clear();
        if (workbench.shell().getDisplay().getFocusControl() == null) {
            // It went with a result, and shortcuts need it somewhere.
            pane.focus();
        }
        if (batch.text().equals(pane.text())) {
            pane.flash(new Span(
                    steps.get(0).span().start(),
                    steps.get(steps.size() - 1).span().end()));
        }
        String target = connection.get();
        int lastChange = steps.stream()
                .filter(step -> !step.isPlainQuery())
                .mapToInt(step -> step.span().start())
                .max()
                .orElse(0);
        long start = System.nanoTime();
        ScriptRun run = follow(
                steps,
                step -> new StepSource(
                        session, target, step, step.span().start() >= lastChange, () -> run(batch, List.of(step))));
        SessionTrail trail = session.trail();
        Optional<SavedConnection> saved = dialect.saved();
        session.start(target, "Running", (open, cancellation) -> run.run(open, cancellation, trail, saved), failure -> {
            ended(run, steps, "", start, failure);
            last = Optional.of(
                    new SharedTab.LastRun(false, trail.history(), run.current().shared(), run.lastResult(), failure));
            lastTarget = trail.target();
            failure.ifPresent(cause -> showFailure(cause, batch, run.current(), steps.size() > 1));
            done.accept(failure.isEmpty());
        });
    }

    /** See {@link SharedTab#begin}. The caret stays where it is, since the user may be typing. */
    public SharedTab.Run beginFor(String agent, List<SharedTab.Statement> statements, Cancellation stop) {
        if (!session.isFreeForAgent() || output.hasEdits()) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The tab is running something, or its result has edits that are not applied. Nothing was run. Open another tab.");
        }
        clear();
        Set<LexicalRule> rules = dialect.rules();
        List<Step> steps =
                statements.stream().map(statement -> Step.of(statement, rules)).toList();
        Batch batch = new Batch(pane.text(), rules, List.of(), List.of());
        pane.flash(new Span(
                steps.get(0).span().start(), steps.get(steps.size() - 1).span().end()));
        String target = connection.get();
        Optional<SavedConnection> saved = dialect.saved();
        long start = System.nanoTime();
        ScriptRun run = follow(steps, step -> new AgentRun.Rows(target, step, () -> run(batch, List.of(step))));
        output.say("Run by " + agent + ", outside this tab's session.");
        BooleanSupplier release = session.occupy("Running for " + agent, stop);
        return new AgentRun(
                run,
                failure -> workbench.ui(output.control(), () -> {
                    if (release.getAsBoolean()) {
                        ended(run, steps, "Run by " + agent, start, failure);
                        last = Optional.of(new SharedTab.LastRun(
                                true, Optional.of(List.of()), run.current().shared(), run.lastResult(), failure));
                        lastTarget = saved;
                        failure.ifPresent(output.notice()::failure);
                    }
                }));
    }

    /** Makes the run that the output follows. What an earlier one still gives is dropped. */
    private ScriptRun follow(List<Step> steps, Function<Step, Results.Source> source) {
        int number = runs.incrementAndGet();
        ScriptRun run = new ScriptRun(
                steps,
                step -> results.get().map(service -> {
                    Results.Result result = service.start(source.apply(step));
                    workbench.ui(output.control(), () -> {
                        if (number == runs.get()) {
                            output.add(result);
                        }
                    });
                    return result;
                }),
                message -> {
                    if (number == runs.get()) {
                        output.say(message);
                    }
                });
        current = Optional.of(run);
        started.run();
        return run;
    }

    private void ended(ScriptRun run, List<Step> steps, String by, long start, Optional<Failure> failure) {
        current = Optional.empty();
        if (!steps.stream().allMatch(Step::isPlainQuery)) {
            dialect.schema().outdate();
        }
        String outcome = failure.map(cause -> cause.code() == ErrorCode.CANCELLED ? "Cancelled" : "Failed")
                .orElse("");
        status.accept(
                Stream.of(by, outcome, run.progress(), Widgets.elapsed(Duration.ofNanos(System.nanoTime() - start)))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(" · ")));
        run.failedResult().filter(result -> result.rows() == 0).ifPresent(output::drop);
    }

    private void showFailure(Failure failure, Batch batch, Step step, boolean inScript) {
        String message = (inScript ? "The script stopped at line " + step.line() + ". " : "") + failure.getMessage();
        if (failure.code() == ErrorCode.CANCELLED) {
            output.notice().warning(message);
            return;
        }
        output.notice().failedStatement(message, workbench);
        if (failure instanceof SqlFailure fault) {
            if (batch.text().equals(pane.text())) {
                pane.showError(Mark.of(fault, step.sql(), step.span().start(), batch.rules()));
            }
            if (NameAdvice.applies(fault)) {
                workbench.background(
                        output.control(),
                        () -> dialect.database().withCatalog(catalog -> NameAdvice.of(fault, step.sql(), catalog)),
                        advice -> {
                            if (!advice.isEmpty()) {
                                workbench.tell(advice);
                            }
                        },
                        noAdvice -> {});
            }
        }
    }
}
