package wardsql.tools.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.tool.Describe;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.Plans;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;

/** Runs or explains the SQL of a tab, and ends its transaction. */
final class RunTabTool extends WindowTool<RunTabTool.Arguments> {
    /** A part is named by its place in the revision, since the user's caret and selection may have moved. */
    record Arguments(
            String tab,
            Integer revision,
            @Describe("Only the statement on this line") Optional<Integer> line,
            @Describe("Only this cell of a notebook") Optional<String> cell,

            @Describe("Only this [start,end], as from read_tab")
            Optional<List<Integer>> selection,

            @Describe("run (default); plan, to show its plan; commit or rollback the user's transaction")
            Optional<String> action,

            Optional<List<@Nullable Object>> params,
            @Describe("Why; shown to the user") Optional<String> reason) {}

    private final TabRuns runs;
    private final Supplier<Plans> plans;

    RunTabTool(Desk desk, TabRuns runs, Supplier<Plans> plans) {
        super(
                desk,
                "run_tab",
                Arguments.class,
                new Hints(false, true, false, false),
                "Run a tab's SQL, judged as query and execute are, and show the outcome in the tab. At level schema the user is asked to run a read, and you get no rows.");
        this.runs = runs;
        this.plans = plans;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Levels levels = Levels.of(context);
        String action = arguments.action().orElse("run");
        String reason = arguments.reason().orElse("");
        Supplier<ToolResult> work = desk.get(() -> {
            Tab whole = desk.tab(levels, Optional.of(arguments.tab()));
            whole.requireRevision(desk.workbench, arguments.revision());
            Optional<SharedNotebook.Entry> cell = arguments.cell().map(whole::cell);
            if (cell.filter(each -> !each.type().equals(SharedNotebook.SQL)).isPresent()) {
                throw invalid("That cell is not SQL.");
            } else if (action.equals("run")
                    && cell.isEmpty()
                    && whole.shared().notebook().isPresent()) {
                if (arguments.line().isPresent()
                        || arguments.selection().isPresent()
                        || arguments.params().isPresent()) {
                    throw invalid("In a notebook, line, selection and params go with a cell.");
                }
                NotebookRun all = NotebookRun.of(desk, runs, whole);
                return () -> all.run(reason, context);
            }
            Tab tab = cell.map(whole::of).orElse(whole);
            String text = tab.shared().text();
            return () -> act(action, tab, text, arguments, context);
        });
        return work.get();
    }

    private ToolResult act(String action, Tab tab, String text, Arguments arguments, ToolContext context) {
        String reason = arguments.reason().orElse("");
        return switch (action) {
            case "run" ->
                runs.run(tab, text, statements(tab, text, arguments), reason, context)
                        .get();
            case "plan" -> plan(tab, statements(tab, text, arguments), context);
            case "commit" -> new TabTransaction(desk, tab, context).end(true, reason);
            case "rollback" -> new TabTransaction(desk, tab, context).end(false, reason);
            default -> throw invalid("action is one of run, plan, commit and rollback.");
        };
    }

    private static List<SharedTab.Statement> statements(Tab tab, String text, Arguments arguments) {
        List<Integer> part = arguments
                .selection()
                .or(() -> arguments.line().map(line -> startOf(line, text)).map(at -> List.of(at, at)))
                .orElse(List.of(0, text.length()));
        if (arguments.selection().isPresent()
                && (arguments.line().isPresent()
                        || part.size() != 2
                        || part.get(0) < 0
                        || part.get(0) >= part.get(1)
                        || part.get(1) > text.length())) {
            throw invalid(
                    "selection is a start and a later end, from 0 to " + text.length() + ", and goes without line.");
        }
        List<SharedTab.Statement> statements = tab.shared()
                .statements(text, part.get(0), part.get(1), arguments.params().orElse(List.of()));
        if (statements.isEmpty()) {
            throw invalid("There is no statement there.");
        }
        return statements;
    }

    /** The offset of a line's first character that is not a space. */
    private static int startOf(int line, String text) {
        int at = 0;
        for (int number = 1; number != line; number++) {
            at = text.indexOf('\n', at) + 1;
            if (at == 0) {
                throw invalid("line must be from 1 to " + number + ".");
            }
        }
        while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
            at++;
        }
        return at;
    }

    private ToolResult plan(Tab tab, List<SharedTab.Statement> statements, ToolContext context) {
        if (statements.size() > 1) {
            throw invalid("A plan is of one statement. Give its line.");
        }
        PlanRequest request =
                new PlanRequest(statements.get(0).sql(), statements.get(0).parameters(), false, List.of());
        // The window plans as the owner, so the request must first pass as the agent's.
        tab.database(context).plan(request);
        return desk.get(() -> {
            tab.requireRevision(desk.workbench, tab.state().revision());
            boolean inFront = desk.show(tab.page());
            tab.shared().showOutput("Plan", plans.get().of(tab.connection(), request));
            desk.tell(context, "shows a plan in " + tab.state().title());
            return ToolResult.text("{\"in_front\":" + inFront + "}");
        });
    }
}
