package wardsql.api.diagnosis;

import java.util.Locale;

/** What can be asked of a server's state. All but {@link #FACTS} can show what others do, and so need level {@code read}. */
public enum Topic {
    /** The version and the connection's settings, as names and values. */
    FACTS,
    /** The statements that have taken most time. */
    TOP_QUERIES,
    WAITS,
    /** Statements and open transactions that have lasted a second or more, oldest first. */
    LONG_RUNNING,
    BLOCKING,
    CACHE,
    /** Indexes that the server has not used. */
    INDEXES;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
