package wardsql.api.engine;

import java.util.List;
import java.util.Optional;
import wardsql.api.Risk;

/**
 * Something that a statement does besides reading. Policy words the refusal from these parts.
 *
 * @param construct the SQL that has the effect, such as {@code FOR UPDATE} or {@code nextval()}
 * @param via the objects that lead to the construct, outermost first, such as {@code view public.next_job}
 */
public record Effect(Kind kind, String construct, List<String> via) {
    private static final int LONGEST_ROUTE = 4;

    /** What is done. */
    public enum Kind {
        /** Changes rows; or in a read, anything in the database. */
        WRITE,
        /** Creates or alters an object. */
        DEFINITION,
        /** Is an UPDATE or DELETE that nothing narrows. */
        NO_WHERE,
        TRUNCATE,
        DROP,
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
        UNREADABLE;

        /** What follows a construct's name in a sentence. */
        public String does() {
            return switch (this) {
                case WRITE -> "changes the database";
                case DEFINITION -> "changes the schema";
                case NO_WHERE -> "has no WHERE that narrows it";
                case TRUNCATE -> "removes every row";
                case DROP -> "removes an object and what it holds";
                case SECOND_STATEMENT -> "starts a second statement";
                case NOT_A_QUERY -> "is not a query";
                case LOCK -> "takes locks that block others";
                case SEQUENCE -> "moves a sequence";
                case SESSION -> "changes the session or its transaction";
                case SERVER -> "acts on the server, its roles or other sessions";
                case OUTSIDE -> "reaches files, programs or other servers";
                case TABLE_DATA -> "could reveal table data while the statement is planned";
                case CREDENTIALS -> "can reveal credentials";
                case OTHER_DATABASE -> "is in another database";
                case DYNAMIC_SQL -> "runs SQL that cannot be checked beforehand";
                case UNKNOWN -> "runs code that is not known to only read";
                case UNREADABLE -> "makes the text unreadable";
            };
        }
    }

    public Effect(Kind kind, String construct) {
        this(kind, construct, List.of());
    }

    /** Its risk as part of a write. One that has none is harmless there, or is never allowed. */
    public Optional<Risk> risk() {
        return switch (kind) {
            case WRITE, LOCK, SEQUENCE -> Optional.of(Risk.WRITE);
            case DEFINITION -> Optional.of(Risk.DEFINITION);
            case NO_WHERE -> Optional.of(Risk.NO_WHERE);
            case TRUNCATE -> Optional.of(Risk.TRUNCATE);
            case DROP -> Optional.of(Risk.DROP);
            case SERVER, OUTSIDE -> Optional.of(Risk.OUTSIDE);
            case SESSION, DYNAMIC_SQL, UNKNOWN, NOT_A_QUERY, SECOND_STATEMENT -> Optional.of(Risk.UNKNOWN);
            case CREDENTIALS, OTHER_DATABASE, UNREADABLE, TABLE_DATA -> Optional.empty();
        };
    }

    /** The objects that lead to it, shortened; or empty. */
    public String route() {
        return via.size() <= LONGEST_ROUTE ? String.join(" > ", via) : via.get(0) + " > … > " + via.get(via.size() - 1);
    }

    public Effect reachedVia(List<String> objects) {
        return new Effect(kind, construct, objects);
    }
}
