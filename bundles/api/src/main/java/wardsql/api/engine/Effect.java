package wardsql.api.engine;

import java.util.List;

/**
 * Something that a statement does besides reading. Policy words the refusal from these parts.
 *
 * @param construct the SQL that has the effect, such as {@code FOR UPDATE} or {@code nextval()}
 * @param via the objects that lead to the construct, outermost first, such as {@code view public.next_job}
 */
public record Effect(Kind kind, String construct, List<String> via) {
    /** What is done. */
    public enum Kind {
        /** Changes rows, or the definition of an object. */
        WRITE,
        SECOND_STATEMENT,
        /** Is a statement of some other kind than a query, or no statement at all. */
        NOT_A_QUERY,
        LOCK,
        SEQUENCE,
        /** Changes the session or its transaction. */
        SESSION,
        /** Changes the server, or acts on other sessions. */
        SERVER,
        /** Reaches files, programs or other servers. */
        OUTSIDE,
        CREDENTIALS,
        /** Shows table data although the statement is only planned. It is all that level {@code read} allows. */
        TABLE_DATA,
        /** Names a table of another database on the same server. */
        OTHER_DATABASE,
        /** Runs SQL that is built as a string. */
        DYNAMIC_SQL,
        /** Runs code that cannot be read, or is not known to be harmless. */
        UNKNOWN,
        /** Is text that cannot be lexed. The construct says what is wrong, such as {@code An unclosed quote}. */
        UNREADABLE
    }

    public Effect(Kind kind, String construct) {
        this(kind, construct, List.of());
    }

    public Effect reachedVia(List<String> objects) {
        return new Effect(kind, construct, objects);
    }
}
