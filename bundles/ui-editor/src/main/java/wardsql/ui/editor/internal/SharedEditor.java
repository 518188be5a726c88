package wardsql.ui.editor.internal;

import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Session;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Part;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.editor.internal.run.Batch;
import wardsql.ui.editor.internal.run.Step;
import wardsql.ui.editor.internal.run.TabSession;
import wardsql.ui.editor.internal.text.Span;

/** A query tab or a cell, as the agents' tools work on it. */
record SharedEditor(EditorPage page, TabText part) implements SharedTab {
    @Override
    public State state() {
        Span selection = part.isCreated() ? part.controls().pane().chosen() : new Span(0, 0);
        TabSession session = page.session();
        Commit commit = session.isTransactionFailed()
                ? Commit.FAILED
                : session.inTransaction() ? Commit.OPEN : session.isAutoCommit() ? Commit.AUTO : Commit.MANUAL;
        return new State(
                page.name(),
                page.connection(),
                part.revision(),
                part.isCreated() ? part.controls().pane().caretLine() : 1,
                selection.start(),
                selection.end(),
                new Session(
                        commit,
                        session.jobs(),
                        session.trail().holds(),
                        !leadsTo(session.trail().target())));
    }

    private boolean leadsTo(Optional<SavedConnection> then) {
        return then.flatMap(old -> page.targets.find(page.connection()).filter(old::sameTargetAs))
                .isPresent();
    }

    @Override
    public String text() {
        return part.text();
    }

    @Override
    public void replace(int start, int end, String text) {
        part.replace(new Span(start, end), text);
    }

    @Override
    public void mark(int start, int end) {
        part.controls().pane().mark(new Span(start, end));
    }

    @Override
    public List<Statement> statements(String text, int start, int end, List<@Nullable Object> parameters) {
        return statementsOf(page, text, start, end, parameters);
    }

    static List<Statement> statementsOf(
            EditorPage page, String text, int start, int end, List<@Nullable Object> parameters) {
        Batch batch = Batch.of(text, new Span(start, end), page.dialect().rules());
        List<String> names = batch.parameters();
        if (names.size() != parameters.size()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    names.isEmpty()
                            ? "The SQL takes no params."
                            : "params must have " + Widgets.count(names.size(), "value") + ", for "
                                    + String.join(", ", names) + ".");
        }
        return batch.steps(parameters).stream().map(Step::shared).toList();
    }

    @Override
    public void showOutput(String title, Part part) {
        this.part.controls().output().show(title, part);
    }

    @Override
    public Optional<LastRun> lastRun() {
        return part.isCreated() ? part.controls().runner().lastRun(this::leadsTo) : Optional.empty();
    }

    @Override
    public Output output() {
        return part.output();
    }

    @Override
    public Run begin(String agent, List<Statement> statements, Cancellation stop) {
        return part.begin(agent, statements, stop);
    }

    @Override
    public void endTransaction(boolean commit, String agent, Consumer<Optional<Failure>> done) {
        page.endTransaction(commit, " by " + agent, done);
    }
}
