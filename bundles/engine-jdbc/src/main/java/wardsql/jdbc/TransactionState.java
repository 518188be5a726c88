package wardsql.jdbc;

/** What a database says of a session's transaction. */
public enum TransactionState {
    /** It cannot be asked, so the driver's auto-commit and the statements' words are believed. */
    UNKNOWN,
    NONE,
    OPEN,
    /** It can only be rolled back. */
    FAILED
}
