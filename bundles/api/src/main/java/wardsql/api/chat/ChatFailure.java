package wardsql.api.chat;

import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** Why a turn failed. Its message says so plainly, and what to do. */
public final class ChatFailure extends Failure {
    private static final long serialVersionUID = 1L;

    private final Kind kind;

    /** The causes that the user can tell apart. */
    public enum Kind {
        NOT_INSTALLED,
        TOO_OLD,
        LOGGED_OUT,
        RATE_LIMITED,
        CRASHED,
        /** The CLI no longer has the conversation that it was to resume. */
        FORGOTTEN,
        OTHER
    }

    public ChatFailure(Kind kind, String message) {
        super(kind == Kind.RATE_LIMITED ? ErrorCode.LIMIT_REACHED : ErrorCode.CONNECTION_FAILED, message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
