package wardsql.core.gate;

import java.util.List;
import wardsql.api.engine.Outcomes;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Counts a write's rows for the log. It takes them all, since stopping the statement would undo it. */
final class CountedOutcomes implements Outcomes {
    private final Outcomes outcomes;
    private final Trail trail;
    private long rows = -1;

    CountedOutcomes(Outcomes outcomes, Trail trail) {
        this.outcomes = outcomes;
        this.trail = trail;
    }

    /** Returns how many rows it changed or returned. Each statement tells one count, which is -1 if it has none. */
    long statementEnded() {
        long count = rows;
        rows = -1;
        trail.setRows(trail.rows() + Math.max(0, count));
        outcomes.changed(count);
        return count;
    }

    @Override
    public RowSink rows() {
        rows = 0;
        return new RowSink() {
            private RowSink sink = outcomes.rows();

            @Override
            public void columns(List<Column> columns) {
                sink.columns(columns);
            }

            @Override
            public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
                sink.cell(kind, utf8, offset, length, skipped);
            }

            @Override
            public void nullCell() {
                sink.nullCell();
            }

            @Override
            public boolean endRow() {
                rows++;
                sink = sink.endRow() ? sink : RowSink.NOWHERE;
                return true;
            }
        };
    }

    @Override
    public void changed(long count) {
        rows = count;
    }

    @Override
    public void notice(String text) {
        outcomes.notice(text);
    }

    @Override
    public void warning(String text) {
        outcomes.warning(text);
    }
}
