package wardsql.api;

import java.util.Locale;

/** What agents may do on a connection. Each level includes those before it. */
public enum Level {
    /** Nothing; the connection is invisible. */
    NONE,
    /** Read the catalog, but no table data. */
    SCHEMA,
    /** Also run statements that have no side effect. */
    READ,
    /** Also write, after the owner approves each write. */
    CONFIRM,
    /** Also write unasked, within the connection's profile. */
    WRITE;

    public boolean includes(Level other) {
        return compareTo(other) >= 0;
    }

    /** The name in files, commands and replies. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
