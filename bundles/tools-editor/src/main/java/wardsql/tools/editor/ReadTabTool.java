package wardsql.tools.editor;

import java.util.Optional;
import java.util.function.Supplier;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.Describe;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.Results;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;

/** Reads a tab's text and last error, or its last result. */
final class ReadTabTool extends WindowTool<ReadTabTool.Arguments> {
    static final int MOST_TEXT_BYTES = 20_000;
    private static final int MOST_SELECTED_BYTES = 2000;

    record Arguments(
            @Describe("Default: the one in front") Optional<String> tab,

            @Describe("Get the rows of its last result instead")
            Optional<Boolean> result,

            @Describe("A reply's next, for more text") Optional<Integer> from,
            @Describe("Only this cell of a notebook") Optional<String> cell) {}

    /** A tab or a cell, under the revision of the whole. */
    record Seen(Tab tab, int revision, String text, Optional<SharedTab.LastRun> run) {
        static Seen of(Tab tab, int revision) {
            return new Seen(tab, revision, tab.shared().text(), tab.lastRun());
        }
    }

    ReadTabTool(Desk desk) {
        super(desk, "read_tab", Arguments.class, Hints.READS, "Read a tab's text, selection, revision and last error.");
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Levels levels = Levels.of(context);
        int from = arguments.from().orElse(0);
        boolean result = arguments.result().orElse(false);
        Supplier<ToolResult> reply = desk.get(() -> {
            Tab tab = desk.tab(levels, arguments.tab());
            if (!result && arguments.cell().isEmpty() && tab.shared().notebook().isPresent()) {
                CellListing listing = CellListing.of(tab, from);
                return () -> listing.reply(context);
            }
            Seen seen = Seen.of(
                    arguments.cell().map(tab::cell).map(tab::of).orElse(tab),
                    tab.state().revision());
            return () -> result ? result(seen, context) : text(seen, from, context);
        });
        return reply.get();
    }

    /** Opens the reply's object. */
    static JsonBuffer heading(Tab tab, int revision) {
        JsonBuffer json = new JsonBuffer(1024)
                .raw("{\"tab\":")
                .string(tab.id())
                .raw(",\"title\":")
                .string(Widgets.oneLine(tab.state().title(), 200))
                .raw(",\"connection\":")
                .string(tab.connection())
                .raw(",\"revision\":" + revision);
        return tab.transaction().isEmpty()
                ? json
                : json.raw(",\"transaction\":").string(tab.transaction());
    }

    private static ToolResult text(Seen seen, int from, ToolContext context) {
        SharedTab.State state = seen.tab().state();
        String text = seen.text();
        if (from < 0 || from > text.length()) {
            throw invalid("from must be between 0 and " + text.length() + ".");
        }
        JsonBuffer json = heading(seen.tab(), seen.revision()).raw(",\"line\":" + state.line());
        if (state.selectionEnd() > state.selectionStart()) {
            int end = Math.min(state.selectionEnd(), endOfPiece(text, state.selectionStart(), MOST_SELECTED_BYTES));
            json.raw(",\"selection\":[" + state.selectionStart() + "," + state.selectionEnd() + "],\"selected\":")
                    .string(text.substring(state.selectionStart(), end) + (end < state.selectionEnd() ? "…" : ""));
        }

        seen.run()
                .flatMap(run -> Disclosure.error(run, seen.tab(), context))
                .ifPresent(error -> json.raw(",\"error\":").string(error));
        int end = endOfPiece(text, from, MOST_TEXT_BYTES);
        if (end < text.length()) {
            json.raw(",\"next\":" + end);
        }
        return ToolResult.of(new Content.Text(
                json.raw(",\"text\":").string(text.substring(from, end)).raw('}')));
    }

    /** Where a piece ends that takes about so many bytes as JSON. */
    static int endOfPiece(String text, int from, int mostBytes) {
        int at = from;
        for (int bytes = 0; at < text.length() && (bytes < mostBytes || TextChange.splitsPair(text, at)); at++) {
            char next = text.charAt(at);
            bytes += "\n\r\t\"\\".indexOf(next) >= 0 ? 2 : next < ' ' ? 6 : next < 0x80 ? 1 : 3;
        }
        return at;
    }

    private static ToolResult result(Seen seen, ToolContext context) {
        Tab tab = seen.tab();
        if (!tab.level().includes(Level.READ)) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    tab.connection() + " is at level " + tab.level()
                            + ", and results need read. Ask the user what it shows.");
        }
        SharedTab.LastRun run = seen.run()
                .filter(last -> last.result().isPresent())
                .orElseThrow(
                        () -> invalid(
                                "The tab has no result: nothing has run, it is still running, or its last run gave no rows or failed."));
        if (!Disclosure.isOpen(run, tab, context)) {
            throw new Failure(
                    ErrorCode.NOT_ALLOWED,
                    "The user's session has run SQL that your guard cannot vouch for, so its rows are withheld. Run the query yourself, with query or run_tab.");
        }
        return page(
                run.result().orElseThrow(),
                run.byAgent() ? "From an agent's run." : "From the user's last run; the text may have changed since.",
                context);
    }

    static ToolResult page(Results.Result result, String note, ToolContext context) {
        return context.pageWithNote(
                new PageRequest(Optional.empty(), Optional.empty()),
                sink -> result.copyTo(sink) ? note : note + " Incomplete: the tab could not keep all rows.");
    }
}
