package wardsql.ui.csv.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.OwnerSession;
import wardsql.ui.Widgets;

/** One import: it checks the whole file, and then inserts it in one transaction. Any thread may ask for its progress. */
public final class Load {
    /** Up to so many rows are inserted again, and rolled back, to find the one that the database refused. */
    private static final int MOST_ROWS_REPEATED = 100_000;

    private final Preview preview;
    private final Cancellation cancellation;
    private volatile Progress progress = new Progress("Checking the file", 0, 0);
    private boolean committing;

    /**
     * How far it has come.
     *
     * @param total 0 while that is unknown
     */
    public record Progress(String doing, long rows, long total) {}

    public Load(Preview preview, Cancellation cancellation) {
        this.preview = preview;
        this.cancellation = cancellation;
    }

    public Progress progress() {
        return progress;
    }

    /** Returns what to tell the user. The message of a failure says what became of the table. */
    public String run(OwnerSession session) {
        long total = 0;
        long empty;
        try (DataRows data = new DataRows(preview.path, preview.options, preview.layout)) {
            for (Line line = data.next(); line != null; line = data.next()) {
                cancellation.check();
                preview.values.of(line);
                progress = new Progress("Checking the file", ++total, 0);
            }
            empty = data.emptyLines();
        } catch (Failure e) {
            throw ended(e, "", false);
        }
        long added = insert(session, total);
        return (added == total
                        ? "Imported " + Widgets.count(total, "row") + " into " + preview.target.reference() + "."
                        : "Sent " + Widgets.count(total, "row") + " to " + preview.target.reference()
                                + ", of which the database counts " + added
                                + " as added. A trigger or a rule for conflicts may have taken the others.")
                + (empty == 0 ? "" : " Skipped " + Widgets.count(empty, "empty line") + ".");
    }

    private long insert(OwnerSession session, long total) {
        AtomicLong added = new AtomicLong();
        try (Batches batches =
                new Batches(preview, Long.MAX_VALUE, rows -> progress = new Progress("Importing", rows, total))) {
            try {
                atomically(session, () -> {
                    added.set(session.runAll(summary(), batches, cancellation));
                    cancellation.check();
                    if (batches.rows() != total) {
                        throw new Failure(ErrorCode.CONFLICT, "The file changed while it was read.");
                    }
                    progress = new Progress("Committing", total, total);
                    committing = true;
                });
            } catch (Failure e) {
                boolean refused =
                        batches.isUnanswered() && e.code() == ErrorCode.SQL_ERROR && !cancellation.isCancelled();
                throw refused ? locate(session, batches, e) : ended(e, "", batches.rows() > 0);
            }
        }
        return added.get();
    }

    /** Keeps the work's own failure, which that of its rollback would hide. Closing the session rolls back too. */
    private static void atomically(OwnerSession session, Runnable work) {
        List<Failure> own = new ArrayList<>();
        try {
            session.atomically(() -> {
                try {
                    work.run();
                } catch (Failure e) {
                    own.add(e);
                    throw e;
                }
            });
        } catch (Failure e) {
            throw own.isEmpty() ? e : own.get(0);
        }
    }

    /** A row that refers to a later one of its batch would fail alone, so such a table gets only the batch's lines. */
    private Failure locate(OwnerSession session, Batches failed, Failure cause) {
        if (failed.firstLine() < failed.lastLine()
                && preview.target.rollsBack()
                && !preview.target.refersToItself()
                && failed.rows() <= MOST_ROWS_REPEATED
                && !session.inTransaction()) {
            LongConsumer report = rows -> {
                if (rows >= failed.rows()) {
                    throw cause;
                }
                progress = new Progress("Finding the line that failed", rows, failed.rows());
            };
            try (Batches again = new Batches(preview, failed.firstLine(), report)) {
                try {
                    atomically(session, () -> {
                        session.runAll(
                                summary() + ", repeated to find a refused row and rolled back", again, cancellation);
                        throw cause;
                    });
                } catch (Failure e) {
                    if (again.isUnanswered()
                            && e.code() == ErrorCode.SQL_ERROR
                            && again.firstLine() >= failed.firstLine()
                            && !cancellation.isCancelled()) {
                        return ended(e, lines(again), true);
                    }
                }
            }
        }
        return ended(cause, lines(failed), true);
    }

    private static String lines(Batches batches) {
        return batches.firstLine() == batches.lastLine()
                ? "Line " + batches.firstLine() + ": "
                : "In lines " + batches.firstLine() + " to " + batches.lastLine() + ": ";
    }

    private String summary() {
        return preview.target.insert(preview.values.columns(), 1) + " -- for each row of "
                + Widgets.oneLine(String.valueOf(preview.path.getFileName()), 200);
    }

    /** The table's state comes first, since a long message is cut. */
    private Failure ended(Failure cause, String where, boolean wrote) {
        boolean cancelled = cancellation.isCancelled() && !committing;
        String state = committing && cause.code() != ErrorCode.SQL_ERROR
                ? "The commit was not confirmed, so check whether the table has the rows."
                : wrote && !preview.target.rollsBack()
                        ? "The import stopped, and this table cannot roll back: the rows sent so far may be in it, a refused one perhaps altered to fit."
                        : "Nothing was imported.";
        return cancelled
                ? new Failure(ErrorCode.CANCELLED, "Cancelled. " + state, cause)
                : new Failure(
                        cause.code(),
                        state + " " + where
                                + (cause.code() == ErrorCode.CONNECTION_FAILED && wrote
                                        ? "The connection was lost."
                                        : cause.getMessage()),
                        cause);
    }
}
