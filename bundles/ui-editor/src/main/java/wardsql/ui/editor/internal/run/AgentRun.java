package wardsql.ui.editor.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;

/** Shows in a tab what an agent runs on sessions of its own. */
final class AgentRun implements SharedTab.Run {
    private final ScriptRun script;
    private final Consumer<Optional<Failure>> ended;

    AgentRun(ScriptRun script, Consumer<Optional<Failure>> ended) {
        this.script = script;
        this.ended = ended;
    }

    @Override
    public Outcomes next() {
        return script.next();
    }

    @Override
    public Optional<Results.Result> end(Optional<Failure> failure) {
        script.end(failure);
        ended.accept(failure);
        return script.lastResult();
    }

    /** The tab's session may read the same names as other tables, so it neither edits these rows nor reads more of them. */
    record Rows(String connection, Step step, Runnable runAsOwner) implements Results.Source {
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
            return false;
        }

        @Override
        public void withSession(
                String what, BiConsumer<OwnerSession, Cancellation> work, Consumer<Optional<Failure>> done) {
            done.accept(Optional.of(new Failure(
                    ErrorCode.CONFLICT,
                    "An agent read these rows, on another session than this tab's. Refresh the result first.")));
        }

        @Override
        public void refresh() {
            runAsOwner.run();
        }
    }
}
