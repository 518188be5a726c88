package wardsql.api.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;

/** A read-only transaction. Methods fail with {@link Failure}. */
public interface ReadTransaction extends AutoCloseable {
    /**
     * Finds what the text would do, by the catalog as it is now, without running any of it. This is the guard.
     *
     * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
     */
    AnalysedStatement analyse(String sql, List<@Nullable Object> parameters);

    /**
     * Finds what one statement of any kind reaches, without running it: the effects of the functions, views and tables that
     * it names, and those that only this dialect has. What its own verbs do, the core knows.
     */
    default Analysis analyseWrite(String sql) {
        return Analysis.change(List.of(new Effect(Effect.Kind.UNKNOWN, "This engine's SQL")), Set.of());
    }

    /** Whether a statement can run in a transaction, and leaves it open. */
    default boolean isTransactional(String sql) {
        return false;
    }

    /** Judges the planning of a query, which with {@code analyze} also runs it. */
    default Analysed<Plan> plan(PlanRequest request) {
        throw new Failure(ErrorCode.INVALID_ARGUMENT, "This connection's engine gives no plans.");
    }

    /**
     * Judges having the database resolve the names of one statement, which may be a write. It is not run, and the
     * analysis has the effects of the check alone. The result is the fault that the database finds, if any.
     */
    default Analysed<Optional<SqlFailure>> check(String sql) {
        throw new Failure(
                ErrorCode.INVALID_ARGUMENT, "This connection's engine cannot check a statement without running it.");
    }

    /** The facts leave out the version and the database, which the session tells. */
    default Report status(Topic topic) {
        return Report.ABSENT;
    }

    /** The catalog, valid until the transaction ends. */
    Catalog catalog();

    /** Rolls back. Never fails: a session that cannot roll back becomes unusable. */
    @Override
    void close();
}
