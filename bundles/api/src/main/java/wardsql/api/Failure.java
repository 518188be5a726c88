package wardsql.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** An expected way to fail. The message is shown as it is: it names the cause and the next step, and no secret. */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ErrorCode code;

    public Failure(ErrorCode code, String message) {
        this(code, message, null);
    }

    public Failure(ErrorCode code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    /** Writes a stack trace to the diagnostic log, and gives the failure that the user sees in its place. */
    public static Failure unexpected(Throwable fault) {
        System.getLogger("wardsql").log(System.Logger.Level.ERROR, "An unexpected fault", fault);
        return new Failure(
                ErrorCode.INTERNAL_ERROR,
                "wardsql or a plugin failed unexpectedly. The details are in diagnostic.log in the data folder.",
                fault);
    }

    public ErrorCode code() {
        return code;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
