package wardsql.api.tool;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.SqlFailure;
import wardsql.api.rows.RowSink;

/** A database behind the gate: each request is analysed, decided and logged. Methods fail with {@link Failure}. */
public interface GatedDatabase {
    /**
     * Runs one read and streams its rows.
     *
     * @param parameters each a {@code String}, {@code Boolean}, {@code BigDecimal} or null
     */
    void read(String sql, List<@Nullable Object> parameters, RowSink sink);

    /** Whether the text is one statement that does nothing but read. It is not run. */
    boolean onlyReads(String sql, List<@Nullable Object> parameters);

    /**
     * Runs a write, or a script as one transaction where the database can, after the owner's approval if that is needed.
     * It is never retried, and a failure says what was applied. Rows that a sink no longer wants are dropped.
     */
    void write(WriteRequest request, Outcomes outcomes);

    /**
     * Judges, approves and logs as a plain write something that is done elsewhere, such as the commit of the owner's tab.
     *
     * @param request its SQL only names the act
     * @param explanation a sentence for the owner, in place of a preview
     */
    void asWrite(WriteRequest request, String explanation, Runnable act);

    /** Plans a query. That needs level {@code read} if it is run, or if its plan could show table data. */
    Plan plan(PlanRequest request);

    /** Has the database resolve the names of one statement without running it, and gives the fault that it finds. */
    Optional<SqlFailure> check(String sql);

    /** Other sessions' SQL comes with its literals and comments removed. */
    Report status(Topic topic);

    /** Lends the catalog for the length of the function. */
    <T> T withCatalog(Function<Catalog, T> work);
}
