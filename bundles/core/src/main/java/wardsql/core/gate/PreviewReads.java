package wardsql.core.gate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.WatchedSink;
import wardsql.core.preview.Reads;

/** The reads of a preview, which get no entries in the log. */
record PreviewReads(Function<Lender.Task<Object>, Object> inTransaction) implements Reads {
    /** How long each may take. A preview that takes longer is left out. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    @Override
    public void read(String sql, List<@Nullable Object> parameters, RowSink sink) {
        var unused = inTransaction.apply((session, transaction, stop) -> {
            AnalysedStatement statement = transaction.analyse(sql, parameters);
            if (!statement.analysis().onlyReads()) {
                throw new Failure(ErrorCode.NOT_ALLOWED, "Finding its rows would do more than read.");
            }
            statement.execution().accept(new WatchedSink(sink, () -> {}, stop));
            stop.check();
            return statement;
        });
    }

    @Override
    public <T> T withCatalog(Function<Catalog, T> work) {
        List<T> result = new ArrayList<>(1);
        var unused = inTransaction.apply((session, transaction, stop) -> result.add(work.apply(transaction.catalog())));
        return result.get(result.size() - 1);
    }
}
