package wardsql.sql;

import static java.util.Objects.requireNonNull;

import wardsql.api.engine.Effect;

/** Text that cannot be split into tokens. The message names the fault and its position, with no full stop. */
public final class UnreadableSqlException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int offset;

    UnreadableSqlException(String fault, int offset) {
        super(fault + " at position " + (offset + 1));
        this.offset = offset;
    }

    /** Where the token that cannot be read starts. */
    public int offset() {
        return offset;
    }

    public Effect effect() {
        return new Effect(Effect.Kind.UNREADABLE, requireNonNull(getMessage()));
    }
}
