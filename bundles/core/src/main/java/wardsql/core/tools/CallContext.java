package wardsql.core.tools;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.SavedConnection;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.Client;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.Job;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.api.tool.Transaction;
import wardsql.core.gate.Trail;
import wardsql.core.results.Cursors;
import wardsql.core.results.PageLimits;
import wardsql.core.results.Pages;
import wardsql.core.results.ResultCopy;

/** The context of one call. */
record CallContext(Call call, Trail trail, GatedToolbox.Parts parts, Toolbox toolbox) implements ToolContext {
    @Override
    public Map<String, String> tools() {
        return toolbox.list(call.caller()).stream()
                .collect(toMap(ToolListing::name, ToolListing::description, (first, second) -> first, TreeMap::new));
    }

    @Override
    public ToolResult list(List<String> columns, List<List<String>> rows, List<String> notes) {
        return keep(
                new ResultCopy(PageLimits.ofList(parts.settings(), call.client()), notes),
                sink -> TextRows.write(columns, rows, sink));
    }

    @Override
    public List<SharedConnection> connections() {
        return parts.gate().shared(call.caller());
    }

    @Override
    public GatedDatabase database(String connection, Optional<String> database) {
        return parts.gate().database(call, trail, connection, database);
    }

    @Override
    public Transaction begin(String connection, Optional<String> database) {
        return parts.transactions().begin(call, trail, connection, database);
    }

    @Override
    public Transaction transaction(String connection, Optional<String> database, String handle) {
        return parts.transactions().find(call, trail, connection, database, handle);
    }

    @Override
    public void approve(String change) {
        parts.gate().approve(call, trail, change);
    }

    @Override
    public void checkMayRunStatements() {
        parts.gate().checkMayRunStatements(call.caller());
    }

    @Override
    public Caller caller() {
        return call.caller().withoutVariables();
    }

    @Override
    public ToolResult pageWithNote(PageRequest request, Function<RowSink, String> producer) {
        ResultCopy copy = new ResultCopy(PageLimits.of(request, parts.settings(), call.client()), List.of());
        return keep(copy, sink -> copy.note(producer.apply(sink)));
    }

    @Override
    public ToolResult page(PageRequest request, Consumer<RowSink> producer) {
        return keep(new ResultCopy(PageLimits.of(request, parts.settings(), call.client()), List.of()), producer);
    }

    private ToolResult keep(ResultCopy copy, Consumer<RowSink> producer) {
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
    public List<Job> jobs() {
        String id = call.caller().id();
        return Stream.concat(parts.presence().jobsOf(id), parts.transactions().jobsOf(id).stream())
                .toList();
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
