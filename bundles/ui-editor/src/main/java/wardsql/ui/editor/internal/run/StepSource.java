package wardsql.ui.editor.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.Results;

/** A statement that the owner ran, and the session that it ran on. */
final class StepSource implements Results.Source {
    private final TabSession session;
    private final String target;
    private final Step step;
    private final boolean isLatest;
    private final Runnable runAgain;
    private final int generation;
    private final int changes;

    /** @param isLatest whether only queries follow it, so that its names still mean what they did */
    StepSource(TabSession session, String target, Step step, boolean isLatest, Runnable runAgain) {
        this.session = session;
        this.isLatest = isLatest;
        this.target = target;
        this.step = step;
        this.runAgain = runAgain;
        generation = session.generation();
        changes = session.changes();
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
        if (isLatest && generation == session.generation() && changes == session.changes()) {
            session.start(target, what, work, failure -> {
                session.trail().did("(" + what + ", from a result)", session.inTransaction());
                done.accept(failure);
            });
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
        runAgain.run();
    }
}
