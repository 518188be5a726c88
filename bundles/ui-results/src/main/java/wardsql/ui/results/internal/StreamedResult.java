package wardsql.ui.results.internal;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Cancellation;
import wardsql.api.rows.RowSink;
import wardsql.data.Origin;
import wardsql.data.RowStore;
import wardsql.ui.Results;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The rows of one statement, from before they have a view. */
final class StreamedResult implements Results.Result {
    final ResultsService service;
    final Results.Source source;
    final RowStore store;
    private final CompletableFuture<Boolean> failed = new CompletableFuture<>();

    StreamedResult(ResultsService service, Results.Source source) {
        this.service = service;
        this.source = source;
        store = new RowStore(service.budget, () -> source.isPlainQuery() && !source.inTransaction());
    }

    @Override
    public RowSink sink() {
        return store;
    }

    @Override
    public void finish(boolean withFailure) {
        failed.complete(withFailure);
    }

    @Override
    public long rows() {
        return store.seen();
    }

    @Override
    public boolean copyTo(RowSink other) {
        store.copyTo(other);
        return shortfall().isEmpty();
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        return new ResultView(parent, workbench, this);
    }

    boolean isFinished() {
        return failed.isDone();
    }

    void whenFinished(Runnable onAnyThread) {
        var unused = failed.thenRun(onAnyThread);
    }

    /** Why the rows that are kept are not all; or empty. */
    String shortfall() {
        String kept = Widgets.count(store.size(), "row");
        if (store.isCut()) {
            return (store.isStopped()
                            ? "The query was stopped after " + kept
                            : "Only the first " + kept + " of " + String.format(Locale.ROOT, "%,d", store.seen())
                                    + " are kept")
                    + ": the open results have used the "
                    + String.format(Locale.ROOT, "%,d", service.budget.limit() >> 20) + " MB that they share.";
        }
        return failed.getNow(false)
                ? "The statement did not finish, so rows may be missing after the first " + kept + "."
                : "";
    }

    /** Takes time. */
    Origin findOrigin() {
        return service.databases
                .readOnly(source.connection(), new Cancellation())
                .withCatalog(catalog -> Origin.find(source.sql(), store.columns(), catalog));
    }
}
