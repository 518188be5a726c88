package wardsql.engine.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.api.engine.Analysed;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Session;
import wardsql.api.rows.RowSink;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;

/** One connection to an {@link Instance}. */
final class DuckdbSession extends DuckdbDialect {
    /** All that the driver says when a streamed statement fails before its first rows. */
    private static final String REASON_LOST = "Invalid result set";

    private final Instance instance;

    private final AtomicBoolean closed = new AtomicBoolean();
    private boolean used;

    private DuckdbSession(Instance instance) throws SQLException {
        super(instance.connect(true), true);
        this.instance = instance;
    }

    static Session on(Instance instance) throws SQLException {
        try {
            return new DuckdbSession(instance);
        } catch (SQLException e) {
            instance.leave();
            throw e;
        }
    }

    @Override
    public boolean isUsable() {
        return super.isUsable() && (!used || instance.mayLinger());
    }

    @Override
    protected void begin(Duration timeout) {
        used = true;
    }

    @Override
    protected QueryGuard guard() throws SQLException {
        return new DuckdbGuard(instance.definitions(), instance.folders);
    }

    @Override
    protected Analysed<Plan> plan(PlanRequest request, Analysis analysis, Duration timeout) {
        String prefix = request.analyze() ? "EXPLAIN (ANALYZE, FORMAT JSON) " : "EXPLAIN (FORMAT JSON) ";
        return new Analysed<>(
                analysis,
                () -> DuckdbPlan.read(explain(prefix, request, timeout).get(0).get(1)));
    }

    /** A write is refused for the read-only file, but only once its names have been bound. */
    @Override
    protected void prepare(String sql) throws SQLException {
        try {
            super.prepare(sql);
        } catch (SQLException e) {
            if (!String.valueOf(e.getMessage()).contains("attached in read-only mode")) {
                throw e;
            }
        }
    }

    @Override
    protected Report status(Topic topic) throws SQLException {
        return topic != Topic.FACTS
                ? Report.ABSENT
                : Report.facts(
                        "size memory_used memory_limit threads",
                        Rows.of(
                                        connection(),
                                        "SELECT database_size, memory_usage, memory_limit, current_setting('threads') FROM pragma_database_size() WHERE database_name = current_database()")
                                .get(0));
    }

    @Override
    protected void run(Connection on, String sql, List<@Nullable Object> parameters, Duration timeout, RowSink sink) {
        try {
            super.run(on, sql, parameters, timeout, sink);
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR || !e.getMessage().contains(REASON_LOST)) {
                throw e;
            }
            // Without streaming it fails as early, and says why.
            try (Connection plain = instance.connect(false)) {
                super.run(plain, sql, parameters, timeout, sink);
            } catch (SQLException again) {
                throw translate(again);
            }
        }
    }

    @Override
    protected Failure translate(SQLException e) {
        if (String.valueOf(e.getMessage()).contains("Permission Error")) {
            return new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "That file is not in a folder that the owner has allowed. The owner can run: wardsql connection set NAME --allow-folder FOLDER",
                    e);
        }
        return super.translate(e);
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            super.close();
            instance.leave();
        }
    }
}
