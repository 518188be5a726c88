package wardsql.sql;

import static java.util.Objects.requireNonNull;

import wardsql.api.engine.Effect;

/** Text that cannot be split into tokens. The message names the fault and its position, with no full stop. */
public final class UnreadableSqlException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String fault;
    private final int offset;

    UnreadableSqlException(String fault, int offset) {
        super(fault + " at position " + (offset + 1));
        this.fault = fault;
        this.offset = offset;
    }

    /** The message without the position. */
    public String fault() {
        return fault;
    }

    /** Whether a quote or comment runs on to the end of the text. */
    public boolean isUnclosed() {
        return fault.startsWith("An unclosed");
    }

    /** Where the token that cannot be read starts. */
    public int offset() {
        return offset;
    }

    public Effect effect() {
        return new Effect(Effect.Kind.UNREADABLE, requireNonNull(getMessage()));
    }
}
