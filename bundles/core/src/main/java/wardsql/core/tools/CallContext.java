package wardsql.core.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wardsql.api.Cancellation;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.owner.SavedConnection;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.Client;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.core.gate.Trail;
import wardsql.core.results.Cursors;
import wardsql.core.results.PageLimits;
import wardsql.core.results.Pages;
import wardsql.core.results.ResultCopy;

/** The context of one call. */
record CallContext(Call call, Trail trail, GatedToolbox.Parts parts) implements ToolContext {
    @Override
    public List<SharedConnection> connections() {
        return parts.gate().shared(call.caller());
    }

    @Override
    public GatedDatabase database(String connection, Optional<String> database) {
        return parts.gate().database(call, trail, connection, database);
    }

    @Override
    public ToolResult page(PageRequest request, Consumer<RowSink> producer) {
        ResultCopy copy = new ResultCopy(PageLimits.of(request, parts.settings(), call.client()));
        producer.accept(copy);
        Pages pages = copy.pages();
        trail.setRows(pages.rowCount());
        return parts.cursors().open(call.caller(), trail.reached(), pages).reply();
    }

    @Override
    public ToolResult fetch(String cursor) {
        Cursors.Fetched fetched =
                parts.cursors().fetch(call.caller(), cursor, parts.connections().current());
        trail.about(fetched.sources().stream().findFirst().map(SavedConnection::name), Optional.empty());
        trail.setRows(fetched.page().rows());
        return fetched.page().reply();
    }

    @Override
    public Cancellation cancellation() {
        return call.cancellation();
    }

    @Override
    public Client client() {
        return call.client();
    }
}
