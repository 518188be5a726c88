package wardsql.ui.editor.internal.run;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.SqlFailure;
import wardsql.api.owner.OwnerSession;
import wardsql.sql.NameAdvice;
import wardsql.ui.Results;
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
    private Optional<ScriptRun> current = Optional.empty();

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

    public void endTransaction(boolean commit) {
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
                failure -> failure.ifPresentOrElse(output.notice()::failure, () -> {
                    output.notice().clear();
                    output.say(commit ? "Committed." : "Rolled back.");
                    status.accept(commit ? "Committed" : "Rolled back");
                }));
    }

    private void prepare(Span part, Optional<List<@Nullable Object>> given, BiConsumer<Batch, List<Step>> use) {
        String text = pane.text();
        String target = connection.get();
        Control alive = output.control();
        workbench.background(
                alive,
                () -> Batch.of(text, part, dialect.rules()),
                batch -> {
                    if (batch.spans().isEmpty()) {
                        output.notice().info("There is no statement at the caret.");
                        return;
                    }
                    given.filter(values -> values.size() == batch.parameters().size())
                            .or(() -> parameters.ask(workbench, batch.parameters()))
                            .ifPresent(values -> workbench.background(alive, () -> batch.steps(values), steps -> {
                                if (target.equals(connection.get())) {
                                    use.accept(batch, steps);
                                }
                            }));
                },
                output.notice()::failure);
    }

    private void run(Batch batch, List<Step> steps) {
        if (!session.isIdle() || !output.mayClear()) {
            return;
        }
        output.clear();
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
        ScriptRun run = new ScriptRun(
                steps,
                step -> results.get().map(service -> {
                    Results.Result result = service.start(
                            new StepSource(target, batch, step, step.span().start() >= lastChange));
                    workbench.ui(output.control(), () -> output.add(result));
                    return result;
                }),
                output::say);
        current = Optional.of(run);
        session.start(target, "Running", run::run, failure -> {
            current = Optional.empty();
            if (!steps.stream().allMatch(Step::isPlainQuery)) {
                dialect.schema().outdate();
            }
            String outcome = failure.map(cause -> cause.code() == ErrorCode.CANCELLED ? "Cancelled" : "Failed")
                    .orElse("");
            status.accept(
                    Stream.of(outcome, run.progress(), Widgets.elapsed(Duration.ofNanos(System.nanoTime() - start)))
                            .filter(part -> !part.isEmpty())
                            .collect(joining(" · ")));
            failure.ifPresent(cause -> showFailure(cause, batch, run.current(), steps.size() > 1));
            run.failedResult().filter(result -> result.rows() == 0).ifPresent(output::drop);
        });
    }

    private void showFailure(Failure failure, Batch batch, Step step, boolean inScript) {
        String message = (inScript ? "The script stopped at line " + step.line() + ". " : "") + failure.getMessage();
        if (failure.code() == ErrorCode.CANCELLED) {
            output.notice().warning(message);
            return;
        }
        output.notice().failure(message);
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

    private final class StepSource implements Results.Source {
        private final String target;
        private final Batch batch;
        private final Step step;

        private final boolean isLatest;
        private final int generation = session.generation();

        /** @param isLatest whether only queries follow it, so that its names still mean what they did */
        StepSource(String target, Batch batch, Step step, boolean isLatest) {
            this.isLatest = isLatest;
            this.target = target;
            this.batch = batch;
            this.step = step;
        }

        @Override
        public String connection() {
            return target;
        }

        @Override
        public String sql() {
            return step.sql();
        }

        @Override
        public List<@Nullable Object> parameters() {
            return step.parameters();
        }

        @Override
        public boolean isPlainQuery() {
            return step.isPlainQuery();
        }

        @Override
        public boolean inTransaction() {
            return session.inTransaction() || !session.isAutoCommit();
        }

        @Override
        public void withSession(
                String what, BiConsumer<OwnerSession, Cancellation> work, Consumer<Optional<Failure>> done) {
            if (isLatest && generation == session.generation()) {
                session.start(target, what, work, done);
            } else {
                done.accept(
                        Optional.of(
                                new Failure(
                                        ErrorCode.CONFLICT,
                                        "Since these rows were read, the tab has run other statements or lost its session, so its names may mean other tables. Refresh the result first.")));
            }
        }

        @Override
        public void refresh() {
            run(batch, List.of(step));
        }
    }
}
