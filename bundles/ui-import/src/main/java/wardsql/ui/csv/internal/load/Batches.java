package wardsql.ui.csv.internal.load;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A file's rows as statements that each insert many. Only one is in memory at a time. */
final class Batches implements Iterator<Map.Entry<String, List<@Nullable Object>>>, AutoCloseable {
    /** Within what every database takes in one statement. */
    private static final int MOST_ROWS = 200;

    private static final int MOST_PARAMETERS = 2000;
    private static final int MOST_CHARACTERS = 250_000;

    private final Preview preview;
    private final List<Target.Slot> columns;
    private final DataRows data;
    private final long singlyFrom;
    private final LongConsumer progress;
    private @Nullable Line ahead;
    private boolean begun;
    private boolean sent;
    private long rows;
    private long firstLine;
    private long lastLine;

    /**
     * Opens the file.
     *
     * @param singlyFrom the line from which each row gets a statement of its own
     * @param progress takes how many rows have been inserted
     */
    Batches(Preview preview, long singlyFrom, LongConsumer progress) {
        this.preview = preview;
        this.singlyFrom = singlyFrom;
        this.progress = progress;
        columns = preview.values.columns();
        data = new DataRows(preview.path, preview.options, preview.layout);
    }

    @Override
    public boolean hasNext() {
        sent = false;
        if (!begun) {
            begun = true;
            ahead = data.next();
        }
        return ahead != null;
    }

    @Override
    public Map.Entry<String, List<@Nullable Object>> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        progress.accept(rows);
        firstLine = Objects.requireNonNull(ahead).number();
        int most = firstLine >= singlyFrom ? 1 : Math.max(1, Math.min(MOST_ROWS, MOST_PARAMETERS / columns.size()));
        List<@Nullable Object> parameters = new ArrayList<>();
        int count = 0;
        int characters = 0;
        while (ahead != null && count < most && characters < MOST_CHARACTERS) {
            parameters.addAll(preview.values.of(ahead));
            characters += ahead.characters();
            lastLine = ahead.number();
            count++;
            ahead = data.next();
        }
        rows += count;
        sent = true;
        return Map.entry(preview.target.insert(columns, count), parameters);
    }

    /** How many rows have been handed out. */
    long rows() {
        return rows;
    }

    /** Whether the latest statement was not followed by a call for the next, so that a failure is that statement's. */
    boolean isUnanswered() {
        return sent;
    }

    long firstLine() {
        return firstLine;
    }

    long lastLine() {
        return lastLine;
    }

    @Override
    public void close() {
        data.close();
    }
}
