package wardsql.tools.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.owner.Agents;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.api.owner.SavedConnection;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.api.tool.WriteRequest;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;

/** Runs a tab's statements through the gate, never on the tab's own session, and shows there what they give. */
final class TabRuns {
    private static final int MOST_READS = 100;

    private final Desk desk;
    private final Agents agents;
    private final Connections connections;
    private final Databases databases;

    /** For each tab, the read that was last started at level schema. On the UI thread. */
    private final Map<String, Cancellation> unattended = new HashMap<>();

    TabRuns(Desk desk, Agents agents, Connections connections, Databases databases) {
        this.desk = desk;
        this.agents = agents;
        this.connections = connections;
        this.databases = databases;
    }

    static SavedConnection saved(Connections connections, String name) {
        return connections.list().stream()
                .filter(saved -> saved.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(ErrorCode.NOT_EXPOSED, "The connection is no longer shared with you."));
    }

    /** Runs them, and gives the means to make the reply. */
    Supplier<ToolResult> run(
            Tab tab, String text, List<SharedTab.Statement> statements, String reason, ToolContext context) {
        context.checkMayRunStatements();
        GatedDatabase database = tab.database(context);
        Optional<SharedTab.Statement> other = firstNonRead(statements, database);
        if (other.isEmpty()) {
            return tab.level().includes(Level.READ)
                    ? read(tab, statements, context)
                    : askToRead(tab, statements, reason, context);
        } else if (tab.level().includes(Level.CONFIRM)) {
            return write(tab, text, statements, reason, context);
        } else if (tab.level().includes(Level.READ)) {
            // The gate refuses it, in the words that query would get.
            database.read(other.get().sql(), other.get().parameters(), RowSink.NOWHERE);
        }
        throw new Failure(
                ErrorCode.NOT_ALLOWED,
                "Not run: the statement at line " + other.get().line() + " is not a plain read, and " + tab.connection()
                        + " is at level " + tab.level() + ". Leave it for the user to run.");
    }

    private static Optional<SharedTab.Statement> firstNonRead(
            List<SharedTab.Statement> statements, GatedDatabase database) {
        Optional<SharedTab.Statement> other = statements.stream()
                .limit(MOST_READS)
                .filter(statement -> !database.onlyReads(statement.sql(), statement.parameters()))
                .findFirst();
        if (other.isEmpty() && statements.size() > MOST_READS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED, "A script may start with " + MOST_READS + " reads. Run a part of it.");
        }
        return other;
    }

    private Supplier<ToolResult> read(Tab tab, List<SharedTab.Statement> statements, ToolContext context) {
        Cancellation stop = stopFor(tab, statements, context);
        SharedTab.Run run = desk.get(() -> begin(tab, statements, stop, context));
        Optional<Results.Result> last = readAll(statements, tab.database(context), run, stop);
        return () -> last.map(result -> ReadTabTool.page(
                        result,
                        statements.size() == 1
                                ? "Shown in the tab."
                                : "The last of the " + statements.size() + " results in the tab.",
                        context))
                .orElseGet(
                        () -> ToolResult.text(
                                "{\"ran\":true,\"notes\":[\"The tab does not keep the last result. Run its statement alone.\"]}"));
    }

    private static Optional<Results.Result> readAll(
            List<SharedTab.Statement> statements, GatedDatabase database, SharedTab.Run run, Cancellation stop) {
        return finish(
                () -> Optional.of(run),
                () -> statements.forEach(statement -> {
                    stop.check();
                    database.read(
                            statement.sql(), statement.parameters(), run.next().rows());
                }));
    }

    /** Does the work, and ends the run if that has begun. */
    private static Optional<Results.Result> finish(Supplier<Optional<SharedTab.Run>> run, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            Failure failure = e instanceof Failure expected ? expected : Failure.unexpected(e);
            run.get().ifPresent(begun -> begun.end(Optional.of(failure)));
            throw failure;
        }
        return run.get().flatMap(begun -> begun.end(Optional.empty()));
    }

    /** The reply comes as the read starts, since its failure and the time that it takes could both tell of the data. */
    private Supplier<ToolResult> askToRead(
            Tab tab, List<SharedTab.Statement> statements, String reason, ToolContext context) {
        SavedConnection judged = saved(connections, tab.connection());
        desk.requests.require(
                new ReadRequests.Request(context.caller().id(), Desk.agent(context), judged, statements, reason),
                context.cancellation());
        if (!judged.isCoveredBy(saved(connections, tab.connection()))
                || firstNonRead(statements, tab.database(context)).isPresent()) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The connection or its catalog has changed since the SQL was judged. Nothing was run.");
        }
        Cancellation stop = new Cancellation();
        GatedDatabase owners = databases.readOnly(tab.connection(), "editor", stop);
        desk.run(() -> {
            SharedTab.Run run = begin(tab, statements, stop, context);
            unattended.put(tab.id(), stop);
            desk.workbench.background(
                    desk.workbench.shell(),
                    () -> readAll(statements, owners, run, stop),
                    result -> unattended.remove(tab.id(), stop),
                    shownInTheTab -> unattended.remove(tab.id(), stop));
        });
        return () -> ToolResult.text("{\"ran\":true}");
    }

    private Supplier<ToolResult> write(
            Tab tab, String text, List<SharedTab.Statement> statements, String reason, ToolContext context) {
        checkAutoCommit(tab.state());
        SharedTab.Statement whole = joined(statements, text);
        Cancellation stop = stopFor(tab, List.of(whole), context);
        ShownWrite shown = new ShownWrite();
        Runnable lastCheck = () -> shown.begin(desk.get(() -> {
            checkAutoCommit(tab.requireRevision(desk.workbench, tab.state().revision()));
            return begin(tab, List.of(whole), stop, context);
        }));
        Optional<Results.Result> last = finish(
                shown::run,
                () -> tab.database(context)
                        .write(new WriteRequest(whole.sql(), whole.parameters(), reason, lastCheck), shown));
        return () -> last.map(result -> ReadTabTool.page(result, "Committed.", context))
                .orElseGet(shown::counts);
    }

    /** The gate takes a script as one text, to run it as one transaction. */
    private static SharedTab.Statement joined(List<SharedTab.Statement> statements, String text) {
        SharedTab.Statement first = statements.get(0);
        if (statements.size() == 1) {
            return first;
        } else if (statements.stream()
                .anyMatch(statement -> !statement.parameters().isEmpty())) {
            throw WindowTool.invalid("Of writes, only a single statement takes params.");
        }
        int end = statements.get(statements.size() - 1).end();
        return new SharedTab.Statement(text.substring(first.start(), end), List.of(), first.start(), end, first.line());
    }

    private static void checkAutoCommit(SharedTab.State state) {
        if (state.session().commit() != SharedTab.Commit.AUTO) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The tab has an open transaction or manual commit, and your write would commit outside that. Nothing was run. Open another tab, or leave it to the user.");
        }
    }

    /** On the UI thread. */
    private SharedTab.Run begin(Tab tab, List<SharedTab.Statement> statements, Cancellation stop, ToolContext context) {
        tab.requireRevision(desk.workbench, tab.state().revision());
        // To find the tab still busy would tell how long that read takes.
        Optional.ofNullable(unattended.remove(tab.id())).ifPresent(Cancellation::cancel);
        desk.workbench.openBehind(tab.page());
        SharedTab.Run run = tab.shared().begin(Desk.agent(context), statements, stop);
        desk.show(tab.page());
        desk.tell(context, "ran " + tab.state().title());
        return run;
    }

    /** The tab's Cancel stops the statement and not the call, which would then get no reply. */
    private Cancellation stopFor(Tab tab, List<SharedTab.Statement> statements, ToolContext context) {
        Cancellation stop = new Cancellation();
        String caller = context.caller().id();
        stop.onCancel(() -> agents.running().stream()
                .filter(work -> work.callerId().equals(caller)
                        && work.connection().equals(tab.connection())
                        && statements.stream()
                                .anyMatch(statement -> statement.sql().equals(work.what())))
                .forEach(work -> work.stop().run()));
        return stop;
    }
}
