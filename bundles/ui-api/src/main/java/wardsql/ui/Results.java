package wardsql.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.owner.OwnerSession;
import wardsql.api.rows.RowSink;

/** The service that shows rows. */
public interface Results {
    /** Any thread. */
    Result start(Source source);

    /** The rows of one statement, which can be shown while they arrive. */
    interface Result extends Part {
        /** Takes the rows, on one thread other than the UI's. It stops the statement only if the source allows. */
        RowSink sink();

        /**
         * No more rows will come. Called on the sink's thread.
         *
         * @param failed whether the statement failed or was cancelled, so that rows may be missing
         */
        void finish(boolean failed);

        /** How many rows have come. Any thread. */
        long rows();

        /** Gives a sink the rows that were kept, as they came, and returns whether none is missing. Any thread, once it has finished. */
        boolean copyTo(RowSink other);
    }

    /** The statement that gave a result, and the tab that ran it. */
    interface Source {
        String connection();

        String sql();

        List<@Nullable Object> parameters();

        /** Whether stopping the statement early would undo nothing, and running it again would change nothing. */
        boolean isPlainQuery();

        /** Whether the tab has an open transaction, which a statement that is stopped would spoil. Any thread. */
        boolean inTransaction();

        /**
         * Runs work on the tab's session, off the UI thread. The tab shows it as running, with its Cancel. If the tab is
         * busy, that is the failure. Call it on the UI thread, where the outcome is given too.
         *
         * @param what such as {@code Exporting}
         */
        void withSession(String what, BiConsumer<OwnerSession, Cancellation> work, Consumer<Optional<Failure>> done);

        /** Runs the statement again, which replaces the results. Call it on the UI thread. */
        void refresh();
    }

    /** A result's control can hold this under {@code setData}'s key, as a {@code BooleanSupplier} that asks the user. */
    String MAY_DISCARD = "wardsql.mayDiscard";

    /** The same for one that tells, without asking, whether it has edits that are not applied. */
    String HAS_EDITS = "wardsql.hasEdits";

    /** The same for an {@code IntSupplier} of the height that suits it, where it stands among other things. */
    String HEIGHT = "wardsql.height";

    /** Where several results are in view, a control around each holds a {@code BooleanSupplier}: whether actions go to it. */
    String IS_CURRENT = "wardsql.isCurrent";
}
