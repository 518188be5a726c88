package wardsql.tools.query;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wardsql.api.engine.Outcomes;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.rows.RowSink;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolResult;

/** Collects what a write gives: a count for each statement, the database's notices, and the first rows. */
final class WriteReply implements Outcomes {
    private static final int MOST_COUNTS = 50;
    private static final int MOST_NOTICES = 5;
    private static final int LONGEST_NOTICE = 300;

    private final boolean committed;
    private final List<Long> counts = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private RowSink sink = RowSink.NOWHERE;
    private int results;
    private int resultAt;
    private int unsaid;

    WriteReply(boolean committed) {
        this.committed = committed;
    }

    Outcomes with(RowSink first) {
        sink = first;
        return this;
    }

    @Override
    public RowSink rows() {
        if (results++ > 0) {
            return RowSink.NOWHERE;
        }
        resultAt = counts.size() + 1;
        return sink;
    }

    @Override
    public void changed(long rows) {
        counts.add(rows);
    }

    @Override
    public void notice(String text) {
        if (notices.size() < MOST_NOTICES) {
            notices.add(text.length() <= LONGEST_NOTICE ? text : text.substring(0, LONGEST_NOTICE) + "…");
        } else {
            unsaid++;
        }
    }

    boolean hasRows() {
        return results > 0;
    }

    /** For a page of rows. */
    String note() {
        return (committed ? "Committed." : "Not committed yet.")
                + (counts.size() > 1
                        ? " All " + counts.size() + " statements ran; the rows are those of number " + resultAt + "."
                        : "");
    }

    /** A script gets a count for each statement, null where there is none; a long one gets their sum. */
    ToolResult counts() {
        JsonBuffer json = new JsonBuffer(64).raw("{\"committed\":" + committed);
        if (counts.size() > MOST_COUNTS) {
            json.raw(",\"statements\":" + counts.size() + ",\"changed\":"
                    + counts.stream().mapToLong(count -> Math.max(0, count)).sum());
        } else if (counts.size() > 1) {
            json.raw(counts.stream()
                    .map(count -> count < 0 ? "null" : count.toString())
                    .collect(joining(",", ",\"changed\":[", "]")));
        } else if (counts.get(0) >= 0) {
            json.raw(",\"changed\":" + counts.get(0));
        }
        if (!notices.isEmpty()) {
            json.raw(",\"notes\":")
                    .strings(Stream.concat(
                                    notices.stream(),
                                    Stream.of(unsaid + " more are left out.").limit(Math.min(1, unsaid)))
                            .toList());
        }
        return ToolResult.of(new Content.Text(json.raw('}')));
    }
}
