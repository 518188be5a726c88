package wardsql.tools.editor;

import java.util.Optional;
import wardsql.api.engine.Outcomes;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.ToolResult;
import wardsql.ui.SharedTab;

/** Passes what a write gives to its tab, from the moment that it may run, and adds up what it changed. */
final class ShownWrite implements Outcomes {
    private Optional<SharedTab.Run> run = Optional.empty();
    private Outcomes shown = () -> RowSink.NOWHERE;
    private long changed = -1;

    void begin(SharedTab.Run begun) {
        run = Optional.of(begun);
        shown = begun.next();
    }

    Optional<SharedTab.Run> run() {
        return run;
    }

    @Override
    public RowSink rows() {
        return shown.rows();
    }

    @Override
    public void changed(long rows) {
        changed = rows < 0 ? changed : Math.max(0, changed) + rows;
        shown.changed(rows);
    }

    @Override
    public void notice(String text) {
        shown.notice(text);
    }

    ToolResult counts() {
        return ToolResult.text("{\"committed\":true" + (changed < 0 ? "" : ",\"changed\":" + changed) + "}");
    }
}
