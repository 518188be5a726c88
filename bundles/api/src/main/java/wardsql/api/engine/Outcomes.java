package wardsql.api.engine;

import wardsql.api.rows.RowSink;

/** Takes what one statement gives, which may be several results. */
public interface Outcomes {
    /** A result starts. If its sink wants no more rows the statement is stopped, which may undo it. */
    RowSink rows();

    /** The statement has added, changed or removed so many rows. The gate tells it once for each statement of an agent, with -1 if it counts none. */
    default void changed(long rows) {}

    /** A warning or other message of the database. */
    default void notice(String text) {}

    /** A notice that the statement may not have done quite what it says, such as that a value was cut to fit. */
    default void warning(String text) {
        notice(text);
    }
}
