package wardsql.tools.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import wardsql.api.Level;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.SharedNotebook;
import wardsql.ui.SharedTab;

/** As many of a notebook's cells as fit in one reply. */
record CellListing(Tab tab, List<Listed> listed, int next, int count) {
    private static final int BYTES_AROUND_TEXT = 50;
    private static final int BYTES_OF_ERROR = 1000;

    /** A cell, and how much of its text is given. */
    record Listed(SharedNotebook.Entry cell, ReadTabTool.Seen seen, int end) {}

    /** Takes the index of the first. On the UI thread. */
    static CellListing of(Tab tab, int from) {
        List<SharedNotebook.Entry> cells = tab.cells();
        if (from < 0 || from >= cells.size()) {
            throw WindowTool.invalid("from must be between 0 and " + (cells.size() - 1) + ".");
        }
        List<Listed> listed = new ArrayList<>();
        int room = ReadTabTool.MOST_TEXT_BYTES;
        for (SharedNotebook.Entry cell : cells.subList(from, cells.size())) {
            ReadTabTool.Seen seen =
                    ReadTabTool.Seen.of(tab.of(cell), tab.state().revision());
            int end = ReadTabTool.endOfPiece(seen.text(), 0, room);
            if (!listed.isEmpty() && (room <= 0 || end < seen.text().length())) {
                break;
            }
            listed.add(new Listed(cell, seen, end));
            // Below level read, where a page ends must not tell of a failure.
            boolean failed = tab.level().includes(Level.READ)
                    && seen.run().flatMap(SharedTab.LastRun::failure).isPresent();
            room -= seen.text().substring(0, end).getBytes(UTF_8).length
                    + BYTES_AROUND_TEXT
                    + (failed ? BYTES_OF_ERROR : 0);
        }
        return new CellListing(tab, listed, from + listed.size(), cells.size());
    }

    ToolResult reply(ToolContext context) {
        JsonBuffer json = ReadTabTool.heading(tab, tab.state().revision())
                .raw(next < count ? ",\"next\":" + next : "")
                .raw(",\"cells\":[");
        String separator = "";
        for (Listed each : listed) {
            ReadTabTool.Seen seen = each.seen();
            json.raw(separator + "{\"cell\":")
                    .string(each.cell().id())
                    .raw(",\"type\":")
                    .string(each.cell().type())
                    .raw(each.cell().current() ? ",\"current\":true" : "")
                    .raw(each.cell().hasStoredOutput() ? ",\"stored_output\":\"withheld\"" : "")
                    .raw(each.end() < seen.text().length() ? ",\"next\":" + each.end() : "");
            seen.run()
                    .flatMap(run -> Disclosure.error(run, seen.tab(), context))
                    .ifPresent(error -> json.raw(",\"error\":").string(error));
            json.raw(",\"text\":").string(seen.text().substring(0, each.end())).raw('}');
            separator = ",";
        }
        return ToolResult.of(new Content.Text(json.raw("]}")));
    }
}
