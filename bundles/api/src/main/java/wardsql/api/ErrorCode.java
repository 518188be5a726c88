package wardsql.api;

import java.util.Locale;

/** Why a request failed. */
public enum ErrorCode {
    /** No connection of that name is shared with the caller, whether or not one exists. */
    NOT_EXPOSED,
    NOT_ALLOWED,
    SECRET_REQUIRED,
    /** The owner did not consent. */
    DENIED,
    TIMEOUT,
    CANCELLED,
    EXPIRED,
    CONFLICT,
    LIMIT_REACHED,
    INVALID_ARGUMENT,
    SQL_ERROR,
    CONNECTION_FAILED,
    /** A fault of wardsql or a plugin, or stored data that cannot be read or written. */
    INTERNAL_ERROR;

    /** The name in replies and the activity log. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
